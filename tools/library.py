#!/usr/bin/env python3
"""Rebuilds our compiled listings from their BASIC.

    tools/library.py [--eggog build/eggog] [--into FOLDER] [NAME…]

It takes each examples/*/NAME.bas that has a NAME.pmk beside it. There the steps and the fields of
the registers are replaced by what the source compiles to, for the listing's model. The rest of the
header, with the instructions and the interface, is written by hand and stays.
"""
import argparse
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILED = re.compile(r"[^#]|# (R[0-9A-E]|register): ")


def build(eggog: str, listing: Path) -> str:
    """The listing's text, made anew."""
    old = listing.read_text(encoding="utf-8")
    (model,) = re.findall(r"^# model: (.*)", old, re.M)
    source = str(listing.with_suffix(".bas"))
    command = [eggog, "compile", source, "--model", model, "--assume-positive"]
    if listing.parent.name == "library":  # measured against the book's, which preload nothing
        command.append("--no-preload")
    made = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    new = [line for line in made.splitlines(True) if COMPILED.match(line)]
    lines = old.splitlines(True)
    # The fields stay where they stood, for an interface below them uses the registers' names.
    first = next((i for i, line in enumerate(lines) if COMPILED.match(line)), len(lines))
    fields = [line for line in new if line.startswith("#")]
    below = [line for line in lines[first:] if not COMPILED.match(line)]
    return "".join(lines[:first] + fields + below + new[len(fields) :])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--eggog", default=str(ROOT / "build" / "eggog"))
    parser.add_argument("--into", type=Path, help="write there, and leave examples/ as it is")
    parser.add_argument("names", nargs="*")
    args = parser.parse_args()
    listings = {
        path.stem: path
        for path in sorted(ROOT.glob("examples/*/*.pmk"))
        if path.with_suffix(".bas").exists()
    }
    for name in args.names or listings:
        if name not in listings:
            parser.error(f"{name} is not one of {', '.join(listings)}")
        listing = listings[name]
        text = build(args.eggog, listing)
        ((args.into or listing.parent) / listing.name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
