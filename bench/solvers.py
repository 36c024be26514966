#!/usr/bin/env python3
"""Four wolves and the goat, Grundy's game against its definition, a large matrix, and the audits of
programs 13-22. With --published it also computes G(48,399,022), which takes minutes."""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
EGGOG = os.environ.get("EGGOG", str(ROOT / "build" / "eggog"))
PROGRAMS = ROOT.parent / "shared" / "book" / "programs"


class Run(NamedTuple):
    result: Any
    seconds: float
    megabytes: float


def measure(*command: str) -> Run:
    """CPU time and peak memory of a command that prints JSON."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return Run(json.loads(output), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def wolves() -> None:
    words = ["solve", "wolves-and-goat", "--set", "wolves=4", "--json"]
    runs = [measure(EGGOG, *words) for _ in range(5)]
    assert (runs[0].result["positions"], runs[0].result["plies"]) == (895094, 44)
    seconds = statistics.median(run.seconds for run in runs)
    print(f"four wolves: {seconds:.2f} s, {runs[0].megabytes:.0f} MB (target: 1 s, 100 MB)")


def grundy(heap: int) -> Run:
    return measure(EGGOG, "solve", "grundy", "--heap", str(heap), "--json")


def sparse_space() -> None:
    subprocess.run(["make", "build/grundy_plain"], cwd=ROOT, check=True, capture_output=True)
    plain = measure(str(ROOT / "build" / "grundy_plain"), "100000")
    assert plain.result == 101
    sparse = grundy(10**6)
    # The definition's time grows as the square of the heap.
    print(
        f"Grundy's game to 10^6: {sparse.seconds:.2f} s; the definition to 10^5: "
        f"{plain.seconds:.2f} s; ratio {100 * plain.seconds / sparse.seconds:.0f} (target: 40)"
    )


def matrix() -> None:
    rng = random.Random(1)
    rows = (",".join(str(rng.randint(-1000, 1000)) for _ in range(50)) for _ in range(50))
    with tempfile.NamedTemporaryFile("w") as file:
        print(*rows, sep="\n", file=file, flush=True)
        run = measure(EGGOG, "solve", "matrix", file.name, "--json")
    print(f"a 50x50 matrix: {run.seconds:.2f} s (target: 2 s)")


def audits() -> None:
    if not PROGRAMS.exists():
        print("audits: skipped, ../shared is absent")
    for path in sorted(PROGRAMS.glob("[12][0-9]-*.pmk")):
        if 13 <= int(path.name[:2]) <= 22:
            run = measure(EGGOG, "audit", path.stem[3:], str(path), "--json")
            lines, states = run.result["lines"], run.result["states"]
            assert run.result["proved"]
            print(
                f"audit {path.stem:15} proved in {run.seconds:4.2f} s, {run.megabytes:.0f} MB: "
                f"{states} states, {lines:.3g} lines (target: 2 s, 512 MB)"
            )


def main() -> None:
    wolves()
    sparse_space()
    matrix()
    audits()
    if "--published" in sys.argv:
        run = grundy(48_399_022)
        print(f"G(48,399,022) = {run.result['grundy']} in {run.seconds:.0f} s (published: 259)")


if __name__ == "__main__":
    main()
