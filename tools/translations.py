#!/usr/bin/env python3
"""The Russian catalogues of po/ru/.

translations.py compile OUTPUT.c   write them as a sorted C table
translations.py check              list missing, unused, conflicting and malformed entries
translations.py missing FILE...    print the untranslated strings of some files, ready for a .po
"""
import ast
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = ["N_", "NC_:1c,2", "tr:2", "trn:2,3"]
WEB_KEYWORDS = ["N_", "NC_:1c,2", "tr:1", "trn:1,2"]
CONVERSION = re.compile(r"%(?:\d+\$)?[-+0#]*[\d*]*(?:\.[\d*]+)?(?:ll|l|z)?[cdefgsuxX]|\{[a-z]+\}")
RUSSIAN_PLURALS = 3


@dataclass
class Entry:
    key: str  # the English text, after its context and "\4" if it has one
    plural: str
    forms: list[str]
    place: str
    source: str


def parse(text: str, name: str) -> list[Entry]:
    entries = []
    for block in re.split(r"\n\s*\n|\n(?=msgctxt )", text):
        fields: dict[str, str] = {}
        field, place = "", name
        for line in block.splitlines():
            if line.startswith("#: "):
                place = line[3:]
            elif line.startswith("msg"):
                field, value = line.split(" ", 1)
                if field in fields:
                    sys.exit(f"{name}: an empty line must stand before: {line}")
                fields[field] = ast.literal_eval(value)
            elif line.startswith('"'):
                fields[field] += ast.literal_eval(line)
        if fields.get("msgid"):
            context = fields["msgctxt"] + "\4" if "msgctxt" in fields else ""
            forms = [value for field, value in fields.items() if field.startswith("msgstr")]
            plural = fields.get("msgid_plural", "")
            entries.append(Entry(context + fields["msgid"], plural, forms, place, block))
    return entries


def translated() -> list[Entry]:
    paths = sorted((ROOT / "po" / "ru").glob("*.po"))
    return [e for path in paths for e in parse(path.read_text("utf-8"), f"po/ru/{path.name}")]


def marked(paths: list[Path]) -> list[Entry]:
    """The strings that the C and JavaScript files among `paths` mark for translation."""
    entries = []
    for endings, keywords in (((".c", ".h"), KEYWORDS), ((".js",), WEB_KEYWORDS)):
        files = [str(path) for path in paths if path.suffix in endings]
        if files:
            command = ["xgettext", "--from-code=UTF-8", "--no-wrap", "-o", "-", "-k"]
            command += [f"-k{keyword}" for keyword in keywords]
            entries += parse(subprocess.check_output(command + files, encoding="utf-8"), "")
    return entries


def literal(text: str) -> str:
    plain = set(range(32, 127)) - set(b'"\\?')
    return '"' + "".join(chr(b) if b in plain else f"\\{b:03o}" for b in text.encode()) + '"'


def compile_table(output: Path) -> None:
    entries = {entry.key.encode(): entry for entry in translated() if all(entry.forms)}
    rows = "".join(
        f"    {{{literal(entry.key)}, {literal(chr(0).join(entry.forms))}}},\n"
        for _, entry in sorted(entries.items())
    )
    output.write_text(
        '#include "base/lang.h"\n'
        f"const Translation RUSSIAN[] = {{\n{rows}}};\n"
        f"const size_t RUSSIAN_COUNT = {len(entries)};\n"
    )


def conversions(text: str) -> list[str]:
    """What a format takes, in the order of its arguments."""
    found = CONVERSION.findall(text.replace("%%", ""))
    if any("$" in one or "{" in one for one in found):
        found.sort()
    return [re.sub(r"\d+\$", "", one) for one in found]


def is_in_file(key: str) -> bool:
    """Whether it is a phrase of the file or folder that its context names: base/reword.h."""
    place, _, phrase = key.rpartition("\4")
    paths = ROOT.glob(place + "*" * place.endswith("/")) if "/" in place else []
    return any(path.is_file() and phrase in path.read_text("utf-8") for path in paths)


def faults(entry: Entry, first: Entry, used: set[str]) -> list[str]:
    wanted = conversions(entry.plural or entry.key)
    checks = {
        "unused": entry.key not in used and not is_in_file(entry.key),
        "not translated": not all(entry.forms),
        f"translated differently in {first.place} (agree, or use NC_)": entry.forms != first.forms,
        "wrong number of forms": len(entry.forms) != (RUSSIAN_PLURALS if entry.plural else 1),
        "the conversions differ": any(conversions(form) != wanted for form in entry.forms),
    }
    return [fault for fault, failed in checks.items() if failed]


def check() -> int:
    strings = marked([path for top in ("src", "web") for path in sorted((ROOT / top).rglob("*"))])
    used = {entry.key for entry in strings}
    known: dict[str, Entry] = {}
    problems = []
    for entry in translated():
        first = known.setdefault(entry.key, entry)
        problems += [f"{entry.place}: {f}: {entry.key!r}" for f in faults(entry, first, used)]
    problems += [f"{e.place}: no translation: {e.key!r}" for e in strings if e.key not in known]
    for problem in problems:
        print(problem.replace(f"{ROOT}/", ""))
    return 1 if problems else 0


def print_missing(paths: list[Path]) -> None:
    known = {entry.key for entry in translated()}
    for entry in marked(paths):
        if entry.key not in known:
            print(re.sub(r"(?m)^#.*\n", "", entry.source).strip(), end="\n\n")


def main() -> int:
    match sys.argv[1:]:
        case ["compile", output]:
            compile_table(Path(output))
        case ["check"]:
            return check()
        case ["missing", *files]:
            print_missing([Path(file) for file in files])
        case _:
            sys.exit(__doc__)
    return 0


if __name__ == "__main__":
    sys.exit(main())
