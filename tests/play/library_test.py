"""Our own listings: their rows in docs/findings.md, and what no audit there reaches."""
import math
import random
import re
import subprocess
import sys

from support import harness

LIBRARY = harness.ROOT / "examples" / "library"
ROW = re.compile(r"^\| (\w+) \| `(\S+) example(.*?)` \| (\d+) \| (\d+) \|(.*)", re.M)
ROWS = ROW.findall((harness.ROOT / "docs" / "findings.md").read_text(encoding="utf-8"))
TOO_SLOW = "code-breaking"  # its audits take many seconds, so it is played instead


class Library(harness.Case):
    def audit(self, game, source, options):
        result = self.json("audit", game, source, *options.split())
        self.assertEqual((result["faults"], result["slips"], result["findings"]), (0, 0, []))
        return result

    def test_the_findings_hold(self):
        self.assertEqual(
            {row[1] for row in ROWS}, {path.name.split(".")[0] for path in LIBRARY.glob("*.pmk")}
        )
        for _, game, options, book, ours, rest in ROWS:
            if game == TOO_SLOW:
                continue
            with self.subTest(game):
                result = self.audit(game, "example", options)
                text = (LIBRARY / f"{game}.pmk").read_text(encoding="utf-8")
                self.assertEqual(result["steps"], int(ours))
                self.assertEqual(bool(re.search(r"^# R.:", text, re.M)), game == "maharajah")
                self.assertEqual(result["proved"], "gauges" not in result)
                self.assertLessEqual(result["steps"], int(book))
                if "wins every line" in rest:
                    self.assertEqual(result["wins"], result["lines"])

    def test_each_passes_its_examples_and_speaks_both_languages(self):
        for path in LIBRARY.glob("*.pmk"):
            with self.subTest(path.name):
                self.assertIn("no ЕГГОГ and no hang", self.eggog("test", path).stdout)
                self.assertRegex(
                    path.read_text(encoding="utf-8"), r"(?s)\n# [A-ZВ].*\n# [А-Я].*# name:"
                )

    def test_each_source_builds_a_listing_that_plays_alike(self):
        tool = harness.ROOT / "tools" / "library.py"
        names = [path.stem for path in LIBRARY.glob("*.bas")]
        subprocess.run(
            [sys.executable, tool, "--eggog", harness.EGGOG, "--into", self.folder, *names],
            check=True,
        )
        self.assertTrue(names)
        for _, game, options, *_ in ROWS:
            built = self.folder / f"{game}.pmk"
            if game not in names:
                continue
            with self.subTest(game):
                self.eggog("test", built)
                if game != TOO_SLOW:
                    new, old = (self.audit(game, each, options) for each in (built, "example"))
                    self.assertEqual((new["lines"], new["wins"]), (old["lines"], old["wins"]))

    def test_the_goat_wins_from_the_corners_when_the_wolves_begin(self):
        for start in ["a1", "g1"]:
            options = f"--set goat={start} --set first=wolves"
            result = self.audit("wolves-and-goat", "example", options)
            self.assertEqual(result["wins"], result["lines"])

    def test_one_listing_breaks_the_code_of_the_other(self):
        for seed in range(5):
            (reply,) = self.play("code-breaking", "--seat", "all=example", "--seed", seed)
            self.assertEqual(reply["results"], ["loss", "win"])

    def test_the_guesser_finds_codes_of_any_digits(self):
        for code in ["00000", "99999", "09098", "90000", "00009", "12345"]:
            words = ["code-breaking", "--seat", "0=human", "--seat", "1=example"]
            reply = self.play(*words, lines=[f"hide {code}"])[-1]
            self.assertEqual(reply["results"], ["loss", "win"], code)

    def test_wythoff_is_exact_up_to_a_million(self):
        def lower(k):
            return (k + math.isqrt(5 * k * k)) // 2

        def is_special(a, b):
            return min(a, b) == lower(abs(a - b))

        rng = random.Random(1)
        hardest = [121393, 196418, 317811]  # k·φ is all but whole
        orders = [k + d for k in hardest for d in (-1, 0, 1)] + rng.sample(range(9, 380000), 40)
        heaps = [
            (a, min(b, 1000000))
            for k in orders
            for a in (lower(k) - 1, lower(k), lower(k) + 1, lower(k) + k)
            for b in (a + k - 1, a + k, a + k + 1)
        ]
        keys = [word for a, b in heaps for word in ("--keys", f"{a} ↑ {b} В/О С/П")]
        answers = self.eggog("run", LIBRARY / "wythoff.pmk", "--show", "X,Y", *keys).stdout
        self.assertEqual(len(answers.splitlines()), len(heaps))
        for (a, b), line in zip(heaps, answers.splitlines()):
            x, y = sorted(round(float(word)) for word in line.split())
            is_legal = x + y < a + b and (a in (x, y) or (y - x == b - a and x >= 0))
            self.assertTrue(is_legal and is_special(x, y) != is_special(a, b), (a, b, x, y))


harness.main()
