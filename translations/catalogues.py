#!/usr/bin/env python3
"""Keeps the .ts files in step with the sources. `./dev translate` runs `update`, and `./dev lint` runs `check`."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ["app", "core", "ui"]
CATALOGUES = sorted(ROOT.glob("translations/rowferry_*.ts"))
ENGLISH = ROOT / "translations/rowferry_en.ts"
LUPDATE = ["/usr/lib/qt6/bin/lupdate", "-silent", "-locations", "none", "-no-obsolete", "-source-language", "en"]
SHARED_CONTEXT = "Rowferry"  # That of Tr::tr.

PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
ACCELERATOR = re.compile(r"&[^\s&]")
OPTION = re.compile(r"(?<![\w-])--[a-z]+(?:-[a-z]+)*")
CPP_TOKEN = re.compile(r'//.*|/\*(?s:.*?)\*/|R"(\w*)\((?s:.*?)\)\1"|\'(?:\\.|[^\'\\\n])\''
                       r'|(?P<literal>(?:u?"(?:\\.|[^"\\\n])*"(?:_s|_L1)?\s*)+)')
SENTENCE = re.compile(r'u?"[A-Z][a-z]*(?: [a-z%][\w%]*,?){2,}.*[.?:…]"')
LABEL = re.compile(r'u?"(?!Rowferry")&?[A-Z]&?[a-z]{2}')
SHOWING_CALL = re.compile(r"\b(?:set(?:Text|ToolTip|WindowTitle|Title|PlaceholderText|Accessible\w+)"
                          r"|add(?:Row|Item|Action|Menu|Button)|Q?Label|\w*Button|QCheckBox|QGroupBox|QAction)\(\s*$")


def source_files():
    for folder in SOURCE_FOLDERS:
        yield from sorted(path for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))


def extract(folder):
    """Writes the sources' strings to a .ts file in the folder."""
    found = Path(folder, "found.ts")
    run = subprocess.run([*LUPDATE, "-I", ".", *SOURCE_FOLDERS, "-ts", found], cwd=ROOT, capture_output=True, text=True)
    # In some functions that return a std:: type, lupdate loses its way and files Tr::tr under "Tr".
    complaints = [line for line in run.stderr.splitlines() if not line.endswith("unknown namespace/class ::std")]
    if run.returncode or complaints:
        sys.exit("\n".join(["lupdate cannot read the sources:", *complaints]))
    text = found.read_text(encoding="utf-8").replace("<name>Tr</name>", f"<name>{SHARED_CONTEXT}</name>")
    found.write_text(text, encoding="utf-8")
    return found


def update():
    with tempfile.TemporaryDirectory() as folder:
        found = extract(folder)
        for catalogue in CATALOGUES:
            only_plurals = ["-pluralonly"] if catalogue == ENGLISH else []
            exact = ["-disable-heuristic", "similartext", "-disable-heuristic", "number"]
            subprocess.run([*LUPDATE, *only_plurals, *exact, found, "-ts", catalogue], check=True)
            unfinished = sum(not is_finished(message) for message in messages_in(catalogue).values())
            print(f"{catalogue.name}: {unfinished} to translate")


def messages_in(catalogue):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment", "")): message
            for context in ElementTree.parse(catalogue).iter("context") for message in context.iter("message")}


def is_plural(message):
    return message.get("numerus") == "yes"


def forms_of(message):
    return [form.text or "" for form in message.iter("numerusform" if is_plural(message) else "translation")]


def is_finished(message):
    return message.find("translation").get("type") is None and all(forms_of(message))


def fault_in(source, translation):
    if set(PLACEHOLDER.findall(source)) != set(PLACEHOLDER.findall(translation)):
        return "has other placeholders"
    if len(ACCELERATOR.findall(source)) != len(ACCELERATOR.findall(translation)):
        return "differs in its & accelerator"
    if set(OPTION.findall(source)) != set(OPTION.findall(translation)):
        return "names other --options"
    if "(s)" in translation:
        return 'has "(s)" in place of a plural form'
    return None


def catalogue_faults(catalogue, found):
    wanted = {key for key, message in found.items() if catalogue != ENGLISH or is_plural(message)}
    held = messages_in(catalogue)
    for key in sorted(wanted | held.keys()):
        source = key[1]
        if key not in held or key not in wanted:
            fault = "is out of date (run ./dev translate)"
        elif not is_finished(held[key]):
            fault = "is not translated"
        else:
            fault = next(filter(None, (fault_in(source, form) for form in forms_of(held[key]))), None)
        if fault:
            yield f"translations/{catalogue.name}: {source!r} {fault}"


def source_faults(found):
    """Strings that no catalogue could translate."""
    texts = {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in source_files()}
    classes = re.findall(r"class (\w+)[^;{]*\{\s*Q_OBJECT", "".join(texts.values()))
    contexts = {SHARED_CONTEXT, *(f"rowferry::{name}" for name in classes)}
    for (context, source, _), message in found.items():
        if context not in contexts:
            yield f"{source!r} is filed under {context}, which is not its context at run time: use Tr::tr"
        if not is_plural(message) and re.search(r"\(s\)|%L?n", source):
            yield f"{source!r} is a plural, but tr() is given no count"
    for path, text in texts.items():
        for token in CPP_TOKEN.finditer(text):
            literal, before = token["literal"], text[max(0, token.start() - 80):token.start()]
            if not literal or re.search(r"\b(?:tr|qWarning|qFatal)\(\s*$", before):
                continue
            if SENTENCE.match(literal) or (SHOWING_CALL.search(before) and LABEL.match(literal)):
                line = text.count("\n", 0, token.start()) + 1
                yield f"{path}:{line}: {literal.strip()} is outside tr()"


def check():
    with tempfile.TemporaryDirectory() as folder:
        found = messages_in(extract(folder))
    faults = [*source_faults(found), *(fault for path in CATALOGUES for fault in catalogue_faults(path, found))]
    if faults:
        sys.exit("\n".join([*faults[:40], f"Faults in the translations: {len(faults)}"]))


if __name__ == "__main__":
    {"update": update, "check": check}[sys.argv[1]]()
