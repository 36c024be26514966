"""Results recorded from an emulator of the microcode: a sample here, and all of ../shared."""
import csv
import json
import re
from collections import Counter

from support import harness

RECORDED = harness.ROOT / "tests/calc/recorded"
ERROR = "EГГ0Г"


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def vector_case(row):
    operands = f"{row['y']} ↑ {row['x']}" if row["y"] else row["x"]
    expect = {"display": ERROR} if row["result"] == "error" else {"X": row["result"]}
    step = {"keys": f"{operands} {row['op']}", "expect": expect}
    return {"id": step["keys"], "model": "mk61", "angle": row["angle"] or "r", "steps": [step]}


def odd_case(row):
    """The result is stored as it is, before anything shows it."""
    expect = {"pc": "02", "display": ERROR} if row["result"] == "error" else {"R1": row["result"]}
    return {
        "id": " ".join(row.values()),
        "model": "mk61",
        "angle": row["angle"],
        "code": f"{row['code']} 41 0D 50",
        "set": {"Y": row["y"], "X": row["x"]},
        "steps": [{"keys": "С/П", "expect": expect}],
    }


def agrees(step, fields):
    got = {name: ERROR if value.strip() == ERROR else value for name, value in fields.items()}
    seconds = float(got.pop("seconds"))
    wanted = step.get("seconds", seconds)
    return got == step["expect"] and abs(seconds - wanted) <= max(0.1 * wanted, 0.3)


class Recorded(harness.Case):
    def differences(self, cases):
        """The cases that differ, by name, each with whether the machine was in doubt by then."""
        lines = []
        for case in cases:
            lines += [f"reset {case['model']}", f"angle {case['angle']}"]
            lines += [f"code {case.get('code', '')}"]
            lines += [f"set {name} {value}" for name, value in case.get("set", {}).items()]
            for step in case["steps"]:
                lines += [f"keys {step['keys']}", f"show {' '.join(step['expect'])} seconds"]
        done = self.eggog("calc", "--batch", "--json", stdin="\n".join(lines), status=None)
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(len(replies), len(lines))
        shown = iter(reply for reply in replies if reply["fields"])
        found = {}
        for case in cases:
            for step in case["steps"]:
                reply = next(shown)
                if not agrees(step, reply["fields"]):
                    found.setdefault(case["id"], reply["doubt"] is not None)
        return found

    def assert_only_known_gaps(self, cases, gaps):
        found = self.differences(cases)
        self.assertEqual([name for name, in_doubt in found.items() if not in_doubt], [])
        self.assertEqual(Counter(re.sub(r"-\d+$", "", name) for name in found), Counter(gaps))

    def test_arithmetic(self):
        rows = read_rows(RECORDED / "vectors.tsv")
        self.assertEqual(self.differences([vector_case(row) for row in rows]), {})

    def test_functions_of_odd_numbers(self):
        rows = read_rows(RECORDED / "odd.tsv")
        self.assertEqual(self.differences([odd_case(row) for row in rows]), {})

    def test_keys_programs_and_tricks(self):
        gaps = {"f-number": 7, "exponent-300-799": 2}
        self.assert_only_known_gaps(read_cases(RECORDED / "cases.jsonl"), gaps)

    @harness.needs_shared
    def test_all_that_was_recorded(self):
        folder = harness.SHARED / "calculator"
        cases = [vector_case(row) for row in read_rows(folder / "vectors.tsv")]
        for path in [*harness.SHARED.glob("*/cases/*.jsonl"), *folder.glob("open/*.jsonl")]:
            cases += read_cases(path)
        gaps = {
            "f-number": 20,
            "exponent-300-799": 2,
            "call-at-00": 1,
            "play-myatezhnik": 1,
            "play-beskonechnaya-istoriya": 1,
        }
        self.assert_only_known_gaps(cases, gaps)


harness.main()
