#!/usr/bin/env python3
"""Time rowferry-cli, beside the fastest other way where there is one, and print a table for each group of cases.

Each run is a whole process on freshly prepared tables, and the figure is the median of the runs.
"""
import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
from cases import GROUPS, Case  # noqa: E402
from targets import TARGETS, Target  # noqa: E402

BUILD = Path(__file__).resolve().parents[2] / "build"
PROGRAMS = BUILD / "release/bin"
FILES = BUILD / "bench"


@dataclass
class Run:
    seconds: float
    mebibytes: int
    output: str


def timed(command: str, state: Path) -> Run:
    os.sync()
    environment = os.environ | {"XDG_DATA_HOME": str(state), "XDG_CONFIG_HOME": str(state)}
    started = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "--format=%M", "bash", "-o", "pipefail", "-c", command], env=environment, text=True, capture_output=True)
    seconds = time.perf_counter() - started
    if done.returncode not in (0, 3):
        sys.exit(f"{command}\nfailed: {done.stdout[-500:]}{done.stderr[-500:]}")
    return Run(seconds, int(done.stderr.split()[-1]) // 1024, done.stdout)


class Measurement:
    def __init__(self, case: Case, target: Target, seed: int) -> None:
        self.case, self.target, self.seed = case, target, seed
        self.file = case.source.file(FILES, seed)
        self.table = case.table or case.source.table

    def prepare(self) -> None:
        self.target.reset()
        if preload := self.case.preload:
            self.target.run(self.target.expert_sql(preload.table, preload.file(FILES, self.seed)))
        self.target.settle(preloaded=bool(preload))

    def row_count(self) -> int:
        return int(self.target.run(f"SELECT COUNT(*) FROM {self.table};"))

    def ours(self, state: Path) -> Run:
        def cli(*words: object) -> Run:
            return timed(shlex.join(map(str, [PROGRAMS / "rowferry-cli", *words, "--json"])), state)

        self.prepare()
        if self.case.command == "inspect":
            return cli("inspect", self.file)
        run = cli("import", self.file, "--db", self.target.urls[self.case.link], "--table", self.table, *shlex.split(self.case.options))
        summary = json.loads(run.output)
        if summary["read"] != self.case.source.rows or summary["rejected"] > summary["read"] / 5:
            sys.exit(f"{self.case.name} did not do its work: {summary}")
        return cli("undo", summary["id"]) if self.case.command == "undo" else run

    def theirs(self, state: Path) -> Run:
        self.prepare()
        client = shlex.join(self.target.client)
        if self.case.peer == "expert":
            sql = self.target.expert_sql(self.table, self.file, self.case.source.delimiter)
            return timed(f"printf %s {shlex.quote(sql)} | {client}", state)
        into = f"{client} '.import --csv --skip 1 /dev/stdin {self.table}'"
        return timed(self.case.peer.format(file=self.file, database=self.target.client[-1], into=into), state)

    def table_row(self, runs: int) -> str:
        has_peer = self.case.peer == "expert" or bool(self.case.peer and shutil.which(self.case.peer.split()[0]))
        ours, theirs = [], []
        for _ in range(runs):
            with tempfile.TemporaryDirectory(dir=FILES) as state:
                if has_peer:
                    theirs.append(self.theirs(Path(state)).seconds)
                    expected = self.row_count()
                ours.append(self.ours(Path(state)))
                if has_peer and not self.case.source.spoil and self.row_count() != expected:
                    sys.exit(f"{self.case.name}: Rowferry and its peer leave different numbers of rows")
        seconds = statistics.median(run.seconds for run in ours)
        peer = f"{self.case.peer.split()[0]} is not installed | " if self.case.peer else " | "
        if theirs:
            peer = f"{statistics.median(theirs):.2f} | {statistics.median(theirs) / seconds:.2f}x"
        return f"| {self.target.name} | {self.case.name} | {seconds:.2f} | {max(run.mebibytes for run in ours)} | {peer} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)} or window; all by default")
    parser.add_argument("--db", action="append", choices=TARGETS)
    parser.add_argument("--only", default="", help="the cases whose name holds this")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.groups) - {*GROUPS, "window"}:
        parser.error(f"no such group: {', '.join(unknown)}")

    FILES.mkdir(parents=True, exist_ok=True)
    for group in args.groups or [*GROUPS, "window"]:
        print(f"\n## {group}\n", flush=True)
        if group == "window":
            subprocess.run([PROGRAMS / "bench_window", "-silent"], check=True)
            continue
        print("| Database | Case | Seconds | Peak MiB | Peer's seconds | Ratio |\n|---|---|--:|--:|--:|--:|")
        for database in args.db or TARGETS:
            cases = [case for case in GROUPS[group] if database in case.databases and args.only in case.name]
            if not cases:
                continue
            target = TARGETS[database](FILES, PROGRAMS)
            try:
                for case in cases:
                    print(Measurement(case, target, args.seed).table_row(args.runs), flush=True)
            finally:
                target.close()


if __name__ == "__main__":
    main()
