#!/usr/bin/env python3
"""The shrinker on the book's programs and on compiled BASIC, from ../shared.

By default each search gets a small budget, and the whole takes a few minutes. With --steps 0 each
gets the usual one, which takes over half an hour."""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
EGGOG = os.environ.get("EGGOG", str(ROOT / "build" / "eggog"))
FRESH = ROOT / "build" / "shrink_fresh"
SHARED = ROOT.parent / "shared"
PROGRAMS = sorted(
    p for p in (SHARED / "book" / "programs").glob("[0-9]*.pmk") if "mk61" not in p.name
)
TWELVE = [p for p in PROGRAMS if int(p.name[:2]) in (1, 2, 14, 17, 18, 21, 22, 38, 39, 51, 53, 55)]
COLUMNS = {
    "b3-34": ["--model", "b3-34"],
    "mk61": ["--model", "mk61"],
    "preload": ["--model", "mk61", "--preload"],
}
TARGETS = {"b3-34": 620, "mk61": 580, "preload": 495}


def shrink(path: Path, flags: list[str]) -> dict[str, Any]:
    """The answer of `eggog shrink`, with its CPU time as "cpu"."""
    command = [EGGOG, "shrink", str(path), "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        result: dict[str, Any] = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return result | {"cpu": usage.ru_utime + usage.ru_stime}


def count_wrong(path: Path, result: dict[str, Any], plays: int) -> int:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".pmk") as file:
        file.write(result["listing"])
        file.flush()
        command = [str(FRESH), str(path), file.name, str(plays)]
        return int(subprocess.run(command, capture_output=True, check=True).stdout)


def measure(title: str, paths: list[Path], flags: list[str], plays: int) -> None:
    results = [shrink(path, flags) for path in paths]
    pairs = [(path, r) for path, r in zip(paths, results) if r["after"] < r["before"]]
    wrong = [path.name[:2] for path, r in pairs if plays and count_wrong(path, r, plays)]
    before, after, cpu, candidates = (
        sum(r[key] for r in results) for key in ("before", "after", "cpu", "candidates")
    )
    print(f"{title}: {before} steps to {after}")
    print("  " + " ".join(f"{path.name[:2]}:{r['after']}{r['evidence'][0]}" for path, r in pairs))
    print(f"  {candidates / cpu:,.0f} candidates a second; longest search", end=" ")
    print(f"{max(r['cpu'] for r in results):.1f} s of CPU")
    if plays:
        print(f"  wrong on some of {plays:,} fresh plays: {' '.join(wrong) or 'none'}", flush=True)


def measure_compiler() -> None:
    check = SHARED / "compile" / "check"
    command = [sys.executable, str(check), "--eggog", EGGOG, str(check.parent)]
    subprocess.run([*command, "--", "--assume-positive", "--shrink"], check=True)


def main() -> None:
    parts = ["tested", "default", "book", "compiler"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000_000, help="the budget of each search")
    parser.add_argument("--plays", type=int, default=10_000, help="fresh plays for each result")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts[:2])
    parser.add_argument("--columns", nargs="+", choices=list(COLUMNS), default=list(COLUMNS))
    options = parser.parse_args()
    if not PROGRAMS:
        print("skipped: ../shared is absent")
        return
    subprocess.run(["make", "build/shrink_fresh"], cwd=ROOT, check=True, capture_output=True)
    budget = ["--steps", str(options.steps)] if options.steps else []
    print("After each length: p is proved, e exhaustive, t tested.")
    for column in options.columns:
        flags = COLUMNS[column] + budget
        if "tested" in options.parts:
            title = f"twelve, {column}, --tested (target {TARGETS[column]})"
            measure(title, TWELVE, [*flags, "--tested"], options.plays)
        if "default" in options.parts:
            measure(f"twelve, {column}", TWELVE, flags, options.plays)
    if "book" in options.parts:
        measure("all 60, b3-34", PROGRAMS, COLUMNS["b3-34"] + budget, options.plays)
    if "compiler" in options.parts:
        measure_compiler()


if __name__ == "__main__":
    main()
