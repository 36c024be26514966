"""Program steps a second of CPU time on three workloads, beside a peer measured in the same run.

The peer is ../shared/anchors/floor.c, an interpreter on hardware doubles, built with clang; or the
command in PEER, which is run as `PEER N REPEATS HEX…` and prints steps a second as its first word.

The fourth workload is real programs: the recorded plays of the book's listings in ../shared.
"""
import json
import os
import resource
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
FLOOR = ROOT.parent / "shared" / "anchors" / "floor.c"
PLAYS = ROOT.parent / "shared" / "book" / "cases"
EGGOG = os.environ.get("EGGOG", str(ROOT / "build" / "eggog"))
ROUNDS = 5
SECONDS_A_ROUND = 0.2


class Workload(NamedTuple):
    name: str
    code: str
    loops: int
    answer: str


WORKLOADS = [
    Workload(
        "loop", "40 0D 4A 06 44 03 41 60 B4 64 4B DB 6A 10 4A 5B 07 5D 03 50", 3000, "1.3504500e+07"
    ),
    Workload(
        "arith",
        "40 0D 4A 00 0A 03 42 01 62 11 62 12 61 12 42 62 01 10 13 6A 10 4A 5D 07 50",
        5000,
        "1.7313806e+03",
    ),
    Workload(
        "trans",
        "40 0D 4A 60 21 1C 16 60 18 1D 1B 14 24 17 19 1E 15 6A 10 4A 5D 03 50",
        1000,
        "1.0923787e+03",
    ),
]


def timed(command: list[str], stdin: str = "") -> tuple[str, float]:
    """A command's output, and the seconds of CPU that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_eggog(workload: Workload, repeats: int) -> tuple[float, float]:
    """Steps a second, and seconds."""
    script = f"reset mk61\ncode {workload.code}\nkeys 3.9 П1\n"
    script += f"keys {workload.loops} В/О С/П\nshow X steps\n" * repeats
    output, seconds = timed([EGGOG, "calc", "--batch"], script)
    rows = [line.split("\t") for line in output.splitlines()]
    if [x for x, _ in rows] != [workload.answer] * repeats:
        sys.exit(f"{workload.name}: X is not {workload.answer}")
    return sum(int(steps) for _, steps in rows) / seconds, seconds


def run_peer(peer: list[str], workload: Workload, repeats: int) -> tuple[float, float]:
    output, seconds = timed([*peer, str(workload.loops), str(repeats), *workload.code.split()])
    return float(output.split()[0]), seconds


def find_peer(folder: str) -> list[str]:
    if os.environ.get("PEER"):
        return shlex.split(os.environ["PEER"])
    if not FLOOR.exists() or not shutil.which("clang"):
        print("No peer: that takes clang and ../shared, or PEER=command.")
        return []
    subprocess.run(["clang", "-O2", str(FLOOR), "-lm", "-o", f"{folder}/floor"], check=True)
    return [f"{folder}/floor"]


def repeats_for(seconds_of_one: float) -> int:
    return max(1, round(SECONDS_A_ROUND / seconds_of_one))


def compare(workload: Workload, peer: list[str]) -> None:
    repeats = repeats_for(run_eggog(workload, 20)[1] / 20)
    peer_repeats = repeats_for(run_peer(peer, workload, 1)[1]) if peer else 0
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(run_eggog(workload, repeats)[0])
        if peer:
            theirs.append(run_peer(peer, workload, peer_repeats)[0])
    line = f"{workload.name:8}{statistics.median(ours):14,.0f}"
    if peer:
        ratio = statistics.median(a / b for a, b in zip(ours, theirs))
        line += f"{statistics.median(theirs):14,.0f}{ratio:12,.2f}"
    print(line, flush=True)


def time_plays() -> None:
    script = ""
    for path in sorted(PLAYS.glob("*.jsonl")):
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            script += f"reset {case['model']}\nangle {case['angle']}\ncode {case['code']}\n"
            script += "".join(f"keys {step['keys']}\n" for step in case["steps"])
    if not script:
        print("No plays: they are in ../shared.")
        return
    subprocess.run(["make", "build/machine_plays"], cwd=ROOT, capture_output=True, check=True)
    output, _ = timed([str(ROOT / "build" / "machine_plays")], script)
    runs, steps, plain, speed, short_ns = map(float, output.split())
    print(f"{'plays':8}{speed:14,.0f}  {runs:,.0f} runs of {steps / runs:.0f} steps on average")
    print(f"Steps of the plays that fall back to step.c: {plain / steps:.2%}")
    print(f"A run of 50 steps from a copied machine: {short_ns:.0f} ns")


def start_up_ms() -> float:
    command = [EGGOG, "run", str(ROOT / "examples" / "factorial.pmk")]
    return 1000 * statistics.median(timed(command)[1] for _ in range(21))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        peer = find_peer(folder)
        print(f"The machine: steps a second of CPU time, median of {ROUNDS}")
        print(f"{'':8}{'eggog':>14}" + (f"{'peer':>14}{'ratio':>12}" if peer else ""))
        for workload in WORKLOADS:
            compare(workload, peer)
    time_plays()
    print(f"eggog run, from start to exit: {start_up_ms():.1f} ms of CPU time")


if __name__ == "__main__":
    main()
