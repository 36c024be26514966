#!/usr/bin/env python3
"""The length of compiled BASIC against hand-made listings, on ../shared/compile/."""
import os
import re
import resource
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EGGOG = os.environ.get("EGGOG", str(ROOT / "build" / "eggog"))
PROGRAMS = ROOT.parent / "shared" / "compile"


def measure(flags: list[str]) -> None:
    command = [sys.executable, str(PROGRAMS / "check"), "--eggog", EGGOG, str(PROGRAMS), "--"]
    report = subprocess.run(command + flags, capture_output=True, encoding="utf-8").stdout
    slowest = max(map(float, re.findall(r"cpu (\S+) s", report)))
    print(" ".join(["eggog compile", *flags]))
    print(f"{report}slowest compilation: {slowest:.2f} s of CPU\n")


def main() -> None:
    if not (PROGRAMS / "check").exists():
        print("skipped: ../shared is absent")
        return
    measure(["--assume-positive"])
    measure([])
    largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"largest process, the checker's Python included: {largest:.0f} MB")


if __name__ == "__main__":
    main()
