#!/usr/bin/env python3
"""BASIC against C and yabasic on ../shared/basic/bench/, and the memory of long runs."""
import os
import platform
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
EGGOG = os.environ.get("EGGOG", str(ROOT / "build" / "eggog"))
PROGRAMS = ROOT.parent / "shared" / "basic" / "bench"
TARGET = 2.5
ROUNDS = 5
STRINGS = """\
10 DIM B$(7)
20 FOR I=1 TO {rounds}
30 A$=RIGHT$(A$+STR$(I)+CHR$(65+(I AND 15)),200): B$(I AND 7)=MID$(A$,5)+"."
40 NEXT I
50 PRINT LEN(A$): INPUT A$
"""


PICTURES = """\
SCREEN 12
FOR I = 1 TO {rounds}
  CIRCLE (I MOD 640, I MOD 480), 9, I MOD 16: LINE -(0, 0), 3
  IF I MOD 1000 = 0 THEN PAINT (320, 240), 5, 3
NEXT
PRINT I: INPUT A$
"""


class Run(NamedTuple):
    output: str
    seconds: float


def measure(command: list[str], typed: str = "") -> Run:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=typed.encode(), capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = sum(after[:2]) - sum(before[:2])
    return Run(done.stdout.decode().strip(), seconds)


def for_yabasic(text: str) -> str:
    return re.sub(r"THEN (\d+)", r"GOTO \1", text).replace("SQR(", "SQRT(")


def build_floor(folder: Path) -> Path:
    options = ["-O2", "-msse4.1"] if platform.machine() == "x86_64" else ["-O2"]
    subprocess.run(
        ["cc", *options, PROGRAMS / "floor.c", "-lm", "-o", folder / "floor"], check=True
    )
    return folder / "floor"


def compare(program: Path, floor: Path) -> float:
    """Prints a row, and returns how many times as long as C the program takes."""
    commands = [[EGGOG, "basic", str(program)], [str(floor), program.stem]]
    rounds = [[measure(command) for command in commands] for _ in range(ROUNDS)]
    own, bare = (min(run.seconds for run in runs) for runs in zip(*rounds))
    row = f"  {program.stem:8} {own:5.3f} s   C {bare:5.3f} s   {own / bare:3.1f} times as long"
    if shutil.which("yabasic"):
        translated = floor.with_name(program.name)
        translated.write_text(for_yabasic(program.read_text()))
        rounds.append([measure(["yabasic", str(translated)])])
        row += f"   {rounds[-1][0].seconds / own:4.1f} times as fast as yabasic"
    checksum = program.with_suffix(".out").read_text().strip()
    if any(run.output != checksum for runs in rounds for run in runs):
        sys.exit(f"{program.name}: a wrong checksum")
    print(row)
    return float(own / bare)


def typing_seconds(count: int) -> float:
    lines = "".join(f"{label} A=1\n" for label in range(count, 0, -1)) + "RENUMBER 1,1\n"
    return min(measure([EGGOG, "basic"], lines).seconds for _ in range(ROUNDS))


def peak_kib(text: str, folder: Path) -> int:
    """Read while the program waits at its last INPUT; rusage would count Python's own peak."""
    program = folder / "long.bas"
    program.write_text(text)
    command = [EGGOG, "basic", str(program)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.communicate(b"\n")
    return int(status.split("VmHWM:")[1].split()[0])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if PROGRAMS.exists():
            print(f"BASIC, CPU time, best of {ROUNDS}; the target is {TARGET} times as long as C")
            floor = build_floor(folder)
            ratios = [compare(program, floor) for program in sorted(PROGRAMS.glob("*.bas"))]
            print(f"  geometric mean {statistics.geometric_mean(ratios):.2f}")
        else:
            print("BASIC speed: skipped, for it needs ../shared")
        ratio = typing_seconds(70_000) / typing_seconds(7_000)
        print(f"BASIC, 70,000 lines typed backwards and renumbered: {ratio:.1f} times 7,000")
        for title, text, most in ("strings", STRINGS, 5_000_000), ("pictures", PICTURES, 100_000):
            print(f"BASIC, peak memory while making {title}")
            for rounds in 10_000, most:
                print(f"  {rounds:9} rounds {peak_kib(text.format(rounds=rounds), folder):6} KiB")


if __name__ == "__main__":
    main()
