"""The ten games of examples/originals: their examples, their sources, and their bare keys."""
import random
import subprocess
import sys

from support import harness

FOLDER = harness.ROOT / "examples" / "originals"
# The start that the instructions give, and the range of each number of a move.
KEYS = {
    "auction": ("0.2718 ↑ 3 ↑ 60", [(0, 15)]),
    "cave": ("0.2718 ↑ 1", [(2, 8, 2)]),
    "dam": ("0.2718 ↑ 170", [(15, 35)]),
    "gears": ("1986 ↑ 36", [(1, 6)]),
    "golf": ("0.2718 ↑ 11", [(0, 359), (1, 100)]),
    "orbit": ("100", [(0, 3), (0, 1), (10, 30)]),
    "pearls": ("0.2718 ↑ 55", [(0, 1)]),
    "pike": ("0.2718 ↑ 9", [(1, 8), (1, 8)]),
    "sheepdog": ("173562 ↑ 8", [(0, 8), (0, 8)]),
    "staircase": ("5 ↑ 3 ↑ 17 ↑ 8", [(1, 3)]),
}


class Originals(harness.Case):
    def displays(self, path, lines):
        """What the display shows after each line of keys, up to the end of the game."""
        words = [word for line in lines for word in ("--keys", line)]
        shown = self.eggog("run", path, "--show", "X", *words, status=None).stdout.split()
        ends = [i for i, number in enumerate(shown) if float(number) in (555, 222)]
        self.assertTrue(ends, shown)
        return shown[: ends[0] + 1]

    def test_each_is_listed_and_has_a_win_and_a_loss(self):
        self.assertEqual({path.stem for path in FOLDER.iterdir()}, set(KEYS))
        lists = [self.eggog("games", "--lang", lang).stdout for lang in ("en", "ru")]
        for name, (start, _) in KEYS.items():
            with self.subTest(name):
                text = (FOLDER / f"{name}.pmk").read_text(encoding="utf-8")
                self.assertRegex(text, r"(?s)=> won.*=> lost|=> lost.*=> won")
                self.assertIn(start, text.replace("\n# ", " "))
                self.assertRegex(lists[0], rf"\n  {name} +(?!A program of)[A-Z]")
                self.assertRegex(lists[1], rf"\n  {name} +[А-Я]")
                self.assertFalse(self.play(name)[0]["over"])

    def test_each_passes_its_examples_and_never_fails(self):
        for name in KEYS:
            with self.subTest(name):
                said = self.eggog("test", FOLDER / f"{name}.pmk").stdout
                self.assertIn("no ЕГГОГ and no hang", said)

    def test_each_source_builds_a_listing_that_shows_the_same_on_bare_keys(self):
        tool = harness.ROOT / "tools" / "library.py"
        subprocess.run(
            [sys.executable, tool, "--eggog", harness.EGGOG, "--into", self.folder, *KEYS],
            check=True,
        )
        rng = random.Random(1)

        def number(low, high, step=1):
            return str(rng.randrange(low, high + 1, step))

        for name, (start, ranges) in KEYS.items():
            for _ in range(3):
                moves = [" ↑ ".join(number(*each) for each in ranges) + " С/П" for _ in range(60)]
                lines = [f"{start} В/О С/П", *moves]
                with self.subTest(name):
                    new, old = (
                        self.displays(folder / f"{name}.pmk", lines)
                        for folder in (self.folder, FOLDER)
                    )
                    self.assertEqual(new, old)

    def test_a_look_at_a_register_ends_no_game(self):
        for name in KEYS:
            lines = [f"keys ИП{register}" for register in "0123456789ABCDE"]
            with self.subTest(name):
                self.assertFalse(self.play(name, "--seed", 1, lines=lines)[-1]["over"])


harness.main()
