"""What is measured."""
from dataclasses import dataclass, replace

from inputs import Input

EVERY_DATABASE = ("sqlite", "postgresql", "mariadb")
SERVERS = EVERY_DATABASE[1:]


@dataclass(frozen=True)
class Case:
    name: str
    source: Input
    options: str = ""
    table: str = ""  # The source's own, unless given.
    preload: Input | None = None
    # "expert" is the database's own loader. Anything else is a shell command, with {file}, {database} and {into}.
    peer: str = ""
    databases: tuple[str, ...] = ("sqlite",)
    link: str = "near"
    command: str = "import"  # Or "inspect", or "undo", which times the undo of the import.


SHIPMENTS, ADDRESSES, ARTICLES = Input("shipments"), Input("addresses"), Input("articles")
LOOKUP = "--key name,group_id --map group=group_id --lookup group_id=article_groups.name"
UPSERT = f"--mode upsert {LOOKUP} --create-missing group_id"

APPEND = Case("append", SHIPMENTS, peer="expert", databases=EVERY_DATABASE)
DEDUPE = Case("dedupe", ADDRESSES, "--mode skip-existing", peer="expert", databases=EVERY_DATABASE)
UPSERT_NEW = Case("upsert, all new", ARTICLES, UPSERT, peer="expert", databases=EVERY_DATABASE)
UPSERT_CHANGED = replace(UPSERT_NEW, name="upsert, all changed", preload=replace(ARTICLES, variant=1))


def variant(case: Case, name: str, options: str = "", **changes: object) -> Case:
    """The same work done another way, to be read beside the case itself."""
    return replace(case, **{"name": name, "options": f"{case.options} {options}", "peer": "", **changes})


def shape(name: str, source: Input, options: str = "", table: str = "") -> Case:
    return Case(name, source, options, table, peer="expert")


GROUPS: dict[str, list[Case]] = {
    "peers": [
        APPEND,
        DEDUPE,
        UPSERT_NEW,
        UPSERT_CHANGED,
        replace(UPSERT_NEW, name="upsert, none changed", preload=ARTICLES),
        Case("new table", SHIPMENTS, "--create", "fresh", peer="sqlite3 {database} '.import --csv {file} fresh'"),
        Case(".xlsx", replace(SHIPMENTS, ending="xlsx"), peer="qsv excel --quiet {file} | {into}"),
        Case("JSON Lines", replace(SHIPMENTS, ending="jsonl"), peer="duckdb -c \"COPY (FROM '{file}') TO '/dev/stdout' (FORMAT csv)\" | {into}"),
        Case("inspect", SHIPMENTS, command="inspect", peer="duckdb -c \"SELECT max(COLUMNS(*)) FROM '{file}'\""),
    ],
    "shapes": [
        shape("one column, 5M rows", Input("numbers", 5_000_000)),
        shape("300 columns, 50k rows", Input("wide", 50_000)),
        shape("long quoted text, 50k rows", Input("essays", 50_000)),
        shape("tabs", replace(SHIPMENTS, delimiter="\t")),
        shape("Windows-1252, semicolons, 1.234,50, 31.12.2024", Input("continental", delimiter=";", encoding="cp1252"), "--encoding windows-1252", "shipments"),
        shape("a tenth of the rows bad", replace(SHIPMENTS, spoil=(10, 5, "some"))),
        Case("gzip", replace(SHIPMENTS, ending="csv.gz"), peer="gzip -dc {file} | {into}"),
        Case("UTF-16", replace(SHIPMENTS, encoding="utf-16"), peer="iconv -f utf-16 -t utf-8 {file} | {into}"),
        Case("JSON array", replace(SHIPMENTS, ending="json")),
        Case("XML", replace(SHIPMENTS, ending="xml")),
        Case(".ods", replace(SHIPMENTS, ending="ods")),
    ],
    "features": [
        variant(APPEND, "rules and transforms", "--rule email=email --rule 'postcode=pattern:[0-9]+' --rule charge=min:0 --transform town=upper", databases=("sqlite",)),
        variant(APPEND, "the rule unique", "--rule id=unique", databases=("sqlite",)),
        Case("lookup among 1M names", Input("mentions"), "--map email=address_id --lookup address_id=addresses.email", preload=ADDRESSES, databases=EVERY_DATABASE),
        variant(UPSERT_CHANGED, "1,000 rows into 1M", source=replace(ARTICLES, rows=1000)),
        Case("update, key without an index", replace(SHIPMENTS, variant=1), "--mode update --key email,customer", preload=replace(SHIPMENTS, variant=1, spoil=(1, 9, "Nowhere")), databases=EVERY_DATABASE),
        Case("delete", SHIPMENTS, "--mode delete", preload=SHIPMENTS, databases=EVERY_DATABASE),
        variant(APPEND, "replace", "--mode replace", preload=SHIPMENTS),
        variant(APPEND, "append, 1% refused by a check", source=replace(SHIPMENTS, spoil=(100, 5, 0))),
        variant(APPEND, "append, 1% refused as duplicates", source=replace(SHIPMENTS, spoil=(100, 0, 1))),
        variant(APPEND, "append, 10% refused by a check", source=replace(SHIPMENTS, spoil=(10, 5, 0))),
        Case("update by id", replace(SHIPMENTS, variant=1), "--mode update", preload=SHIPMENTS, databases=EVERY_DATABASE),
        Case("update by id, 1% refused by a check", replace(SHIPMENTS, variant=1, spoil=(100, 5, 0)), "--mode update", preload=SHIPMENTS, databases=EVERY_DATABASE),
        variant(APPEND, "append, --portable", "--portable"),
        variant(APPEND, "append, ODBC", databases=("postgresql",), link="odbc"),
        variant(APPEND, "append, 20 ms away", databases=SERVERS, link="far"),
        variant(UPSERT_CHANGED, "upsert, all changed, 20 ms away", databases=SERVERS, link="far"),
    ],
    "undo": [
        variant(case, f"{case.name}, {what}", "--undoable", command=command)
        for case in (APPEND, UPSERT_CHANGED)
        for what, command in (("undoable", "import"), ("undone", "undo"))
    ],
    "scale": [
        Case("100 rows", replace(SHIPMENTS, rows=100), databases=EVERY_DATABASE),
        Case("10M rows", replace(SHIPMENTS, rows=10_000_000)),
        Case("10M rows, a tenth bad", replace(SHIPMENTS, rows=10_000_000, spoil=(10, 5, "some"))),
        Case("10M rows of JSON", replace(SHIPMENTS, rows=10_000_000, ending="json")),
        Case("10M rows of XML", replace(SHIPMENTS, rows=10_000_000, ending="xml")),
    ],
}
