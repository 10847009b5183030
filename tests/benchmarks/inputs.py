"""Seeded tables of made-up data, and the files that hold them."""
import csv
import gzip
import json
import random
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import IO
from xml.sax.saxutils import escape

Cell = str | int | float | bool | None
Row = list[Cell]

WORDS = "amber birch cedar dune ember fjord grove heath iris juniper kelp larch moss nettle olive pine crème løk 松 and".split()
TOWNS = ["Bergen", "Córdoba", "Gdańsk", "Leeds", "Malmö", "Nîmes", "Porto", "Turin"]
DAYS = [(date(2021, 1, 1) + timedelta(days)).isoformat() for days in range(1500)]


def scrambled(number: int) -> str:
    """Different for each number, and in no order."""
    return f"{number * 0x9E3779B97F4A7C15 % 2**40:010x}"


def prose(rng: random.Random, words: int) -> str:
    return " ".join(rng.choices(WORDS, k=words)) + rng.choices(["", ", sealed", ', 3" deep', "\nfragile"], [70, 25, 4, 1])[0]


def shipment(rng: random.Random, number: int) -> Row:
    day, pick = rng.randrange(1400), rng.randrange
    return [
        number + 1, pick(1, 900_000), f"{rng.choice(WORDS[:16])}.{pick(10**6)}@example.org",
        f"{DAYS[day]} {pick(24):02}:{pick(60):02}:{pick(60):02}", DAYS[day + pick(14)] if pick(10) else None,
        pick(1, 50), pick(50, 10**6) / 100, pick(10**7) / 10**5, pick(4) == 0, rng.choice(TOWNS), f"{pick(10**5):05}",
        prose(rng, pick(5, 18)) if pick(5) < 2 else None,
    ]


def continental(rng: random.Random, number: int) -> Row:
    row = shipment(rng, number)
    for index in (3, 4):
        if moment := str(row[index] or ""):
            row[index] = f"{moment[8:10]}.{moment[5:7]}.{moment[:4]}{moment[10:]}"
    row[6] = f"{row[6]:,.2f}".translate(str.maketrans(",.", ".,"))
    row[7] = f"{row[7]:.5f}".replace(".", ",")
    row[11] = row[11] and str(row[11]).replace("松", "pin")
    row[9] = str(row[9]).replace("ń", "n")
    return row


def address(rng: random.Random, number: int) -> Row:
    person = rng.randrange(number + 1) if rng.randrange(20) == 0 else number
    return [f"{WORDS[person % 16]}{scrambled(person)}@example.org"]


def article(rng: random.Random, number: int) -> Row:
    """Every seed gives the same names and groups, with other values."""
    return [f"{WORDS[number % 16]} {scrambled(number)}", f"group {number * 7 % 503}", prose(rng, rng.randrange(5, 18)),
            rng.randrange(50, 10**5) / 100, rng.randrange(900)]


def mention(rng: random.Random, number: int) -> Row:
    person = rng.randrange(10**6)
    return [number, f"{WORDS[person % 16]}{scrambled(person)}@example.org"]


SHIPMENT = "id customer email sent_at arrived_on parcels charge weight express town postcode remark".split()
TABLES: dict[str, tuple[list[str], Callable[[random.Random, int], Row]]] = {
    "shipments": (SHIPMENT, shipment),
    "continental": (SHIPMENT, continental),
    "addresses": (["email"], address),
    "articles": (["name", "group", "description", "price", "stock"], article),
    "mentions": (["n", "email"], mention),
    "numbers": (["n"], lambda rng, _: [rng.randrange(10**9)]),
    "wide": ([f"c{index}" for index in range(300)], lambda rng, _: [rng.randrange(10**5) if index % 3 else rng.choice(WORDS) for index in range(300)]),
    "essays": (["n", "essay"], lambda rng, number: [number, prose(rng, 200) + ', "quoted",\n' + prose(rng, 200)]),
}


@dataclass(frozen=True)
class Input:
    table: str
    rows: int = 1_000_000
    ending: str = "csv"
    variant: int = 0  # Added to the seed.
    delimiter: str = ","
    encoding: str = "utf-8"
    spoil: tuple[int, int, Cell] | None = None  # In every so many rows, this column gets this value.

    def file(self, folder: Path, seed: int) -> Path:
        path = folder / f"{self.table}-{self.rows}-{zipfile.crc32(f'{self}{seed}'.encode()):x}.{self.ending}"
        if not path.exists():
            partial = folder / "partial"
            WRITERS[self.ending](self, partial, TABLES[self.table][0], self.generate(seed))
            partial.rename(path)
        return path

    def generate(self, seed: int) -> Iterator[Row]:
        rng, make = random.Random(seed + self.variant), TABLES[self.table][1]
        spoiler = random.Random(f"spoil {seed}")
        for number in range(self.rows):
            row = make(rng, number)
            if self.spoil and spoiler.randrange(self.spoil[0]) == 0:
                row[self.spoil[1]] = self.spoil[2]
            yield row


def spelled(cell: Cell) -> str:
    return "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)


def text_file(source: Input, path: Path) -> IO[str]:
    if source.ending.endswith(".gz"):
        return gzip.open(path, "wt", 6, source.encoding, newline="")
    return path.open("w", encoding=source.encoding, newline="")


def as_csv(source: Input, path: Path, header: list[str], rows: Iterable[Row]) -> None:
    with text_file(source, path) as file:
        table = csv.writer(file, delimiter=source.delimiter, lineterminator="\n")
        table.writerow(header)
        table.writerows(map(spelled, row) for row in rows)


def as_json(source: Input, path: Path, header: list[str], rows: Iterable[Row]) -> None:
    array = source.ending == "json"
    with text_file(source, path) as file:
        for number, row in enumerate(rows):
            file.write(("," if number else "[") * array + json.dumps(dict(zip(header, row)), ensure_ascii=False) + "\n")
        file.write("]" * array)


def as_xml(source: Input, path: Path, header: list[str], rows: Iterable[Row]) -> None:
    with text_file(source, path) as file:
        file.write("<list>\n")
        file.writelines("<item>" + "".join(f"<{name}>{escape(spelled(cell))}</{name}>" for name, cell in zip(header, row)) + "</item>\n" for row in rows)
        file.write("</list>\n")


def as_package(path: Path, parts: dict[str, Iterable[str]]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, pieces in parts.items():
            with package.open(name, "w") as part:
                for piece in pieces:
                    part.write(piece.encode())


def with_header(header: list[str], rows: Iterable[Row]) -> Iterator[Row]:
    yield list(header)
    yield from rows


def as_xlsx(_: Input, path: Path, header: list[str], rows: Iterable[Row]) -> None:
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    sheet_space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    shared: dict[str, int] = {}

    def sheet() -> Iterator[str]:
        yield f"<worksheet {sheet_space}><sheetData>"
        for line, row in enumerate(with_header(header, rows), 1):
            cells = ""
            for letter, cell in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", row):
                if isinstance(cell, str):
                    cells += f'<c r="{letter}{line}" t="s"><v>{shared.setdefault(cell, len(shared))}</v></c>'
                elif cell is not None:
                    cells += f'<c r="{letter}{line}" t="{"b" if isinstance(cell, bool) else "n"}"><v>{cell + 0}</v></c>'
            yield f'<row r="{line}">{cells}</row>'
        yield "</sheetData></worksheet>"

    def strings() -> Iterator[str]:
        yield f"<sst {sheet_space}>"
        yield from (f"<si><t>{escape(text)}</t></si>" for text in shared)
        yield "</sst>"

    def links(*kinds_and_parts: tuple[str, str]) -> list[str]:
        return ['<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">',
                *(f'<Relationship Id="{kind}" Type="{office}/{kind}" Target="{part}"/>' for kind, part in kinds_and_parts),
                "</Relationships>"]

    as_package(path, {
        "[Content_Types].xml": ['<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'],
        "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
        "xl/_rels/workbook.xml.rels": links(("worksheet", "worksheets/sheet1.xml"), ("sharedStrings", "sharedStrings.xml")),
        "xl/workbook.xml": [f'<workbook {sheet_space} xmlns:r="{office}"><sheets><sheet name="Data" sheetId="1" r:id="worksheet"/></sheets></workbook>'],
        "xl/worksheets/sheet1.xml": sheet(),
        "xl/sharedStrings.xml": strings(),
    })


def as_ods(_: Input, path: Path, header: list[str], rows: Iterable[Row]) -> None:
    def cell_xml(cell: Cell) -> str:
        if cell is None:
            return "<table:table-cell/>"
        kind = f'"float" office:value="{cell}"' if type(cell) in (int, float) else '"string"'
        lines = escape(spelled(cell)).replace("\n", "</text:p><text:p>")
        return f"<table:table-cell office:value-type={kind}><text:p>{lines}</text:p></table:table-cell>"

    def content() -> Iterator[str]:
        spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text"))
        yield f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Data">'
        yield from (f"<table:table-row>{''.join(map(cell_xml, row))}</table:table-row>" for row in with_header(header, rows))
        yield "</table:table></office:spreadsheet></office:body></office:document-content>"

    as_package(path, {"mimetype": ["application/vnd.oasis.opendocument.spreadsheet"], "content.xml": content()})


WRITERS = {"csv": as_csv, "csv.gz": as_csv, "json": as_json, "jsonl": as_json, "xml": as_xml, "xlsx": as_xlsx, "ods": as_ods}
