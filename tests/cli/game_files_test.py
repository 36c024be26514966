"""Game files at the command line: play, saves, and the working that `solve` writes."""
import csv
import io
import itertools
import re
import xml.etree.ElementTree as xml

from support import harness

HOSTILE = 'eggog-game 1\ntitle <b>&"\nkind graph\nstart <i>\n<i> -> =1+1 "q\\ Take\nTake -> "q\\\n'


class GameFiles(harness.Case):
    def heaps(self, heaps, rule="take 1 3 4", last="wins"):
        text = f"eggog-game 1\nkind heaps\nheaps {heaps}\n{rule}\nlast {last}\n"
        return self.write("heaps.game", text)

    def test_a_save_holds_its_game(self):
        game, save = self.heaps("20 9"), self.folder / "game.save"
        self.play(game, "--seat", "all=human", "--save", save, lines=["take a 4"])
        game.unlink()
        self.assertEqual(self.json("solve", "--resume", save)["value"], "loss")
        self.assertIn("take b 3", self.play("--resume", save)[0]["moves"])

    def test_a_fault_names_the_file_and_line(self):
        done = self.eggog("play", self.heaps("20 x"), status=1)
        self.assertIn("heaps.game:3: 'x'", done.stderr)
        done = self.eggog("solve", self.write("bare.game", "kind heaps\n"), status=1)
        self.assertIn("begins with the line", done.stderr)

    def test_a_large_game_is_played_and_the_solver_gives_its_size(self):
        game = self.write("big.game", "eggog-game 1\nkind row\nsize 8 8\nrow 5\n")
        self.assertTrue(self.play(game, "--seat", "all=random")[0]["over"])
        done = self.eggog("solve", game, "--table", status=1)
        self.assertRegex(done.stderr, r"at least \d+ positions")

    def test_the_table(self):
        game = self.heaps("20")
        rows = list(csv.DictReader(io.StringIO(self.eggog("solve", game, "--csv", "-").stdout)))
        lost = sorted(int(row["position"]) for row in rows if row["value"] == "loss")
        self.assertEqual(lost, [0, 2, 7, 9, 14, 16])
        self.assertEqual((len(rows), rows[0]["best"]), (21, "take 4"))
        positions = self.json("solve", game, "--table")["positions"]
        for one in positions:
            for move in one["moves"]:
                left = int(one["position"]) - int(move["move"].split()[1])
                self.assertEqual(positions[move["to"]]["position"], str(left))

    def test_the_graph_opens_by_levels(self):
        for levels, count in (1, 4), (2, 16), (9, 765):
            done = self.eggog("solve", "tic-tac-toe", "--graph", "-", "--levels", levels)
            self.assertEqual(len(xml.fromstring(done.stdout).findall(".//*[@data-place]")), count)
            self.assertEqual("--levels opens more" in done.stderr, count < 765)

    def test_names_stay_text(self):
        game, dot = self.write("odd.game", HOSTILE), self.folder / "odd.dot"
        picture = xml.fromstring(self.eggog("solve", game, "--graph", "-", "--lang", "ru").stdout)
        self.assertLessEqual({"<i>", '"q\\', "Take"}, set(picture.itertext()))
        self.assertNotRegex(self.eggog("solve", game, "--sheet", "-").stdout, "<i>|<b>&")
        self.assertIn('"\'=1+1"', self.eggog("solve", game, "--csv", "-").stdout)
        self.eggog("solve", game, "--graph", dot)
        self.assertIn(r'label="\"q\\"', dot.read_text())
        self.eggog("solve", game, "--csv", game, status=2)

    def test_the_sheet_follows_its_seed_and_its_answers_are_right(self):
        def sheet(seed):
            return self.eggog("solve", self.heaps("40"), "--sheet", "-", "--seed", seed).stdout

        self.assertEqual(sheet(3), sheet(3))
        sizes = [
            [int(size) for size in re.findall(r"<figure>.*?>(\d+)<", sheet(seed))]
            for seed in (3, 4)
        ]
        self.assertNotEqual(*sizes)
        answers = re.findall("<li>(Won|Lost)", sheet(3))
        self.assertEqual(answers, ["Lost" if size % 7 in (0, 2) else "Won" for size in sizes[0]])
        self.assertEqual((len(set(sizes[0])), answers.count("Lost")), (9, 4))

    def test_a_compiled_strategy_passes_the_audit(self):
        program = self.folder / "strategy.pmk"
        for rules in [
            ("99",),
            ("21", "take 1 2 4", "loses"),
            ("17", "octal 0.123"),
            ("20 9",),
            ("3 5 7", "take any"),
            ("4 5 3", "take 1 2"),
            ("1 2 4 0 3",),
        ]:
            game = self.heaps(*rules)
            self.eggog("solve", game, "--program", program)
            for seat in 0, 1:
                audit = self.json("audit", game, program, "--seat", seat)
                self.assertEqual((audit["faults"], audit["slips"], audit["proved"]), (0, 0, True))

    def test_the_basic_for_three_heaps_makes_the_nim_sum_zero(self):
        basic = self.folder / "nim.bas"
        self.eggog("solve", self.heaps("3 5 7", "take any"), "--basic", basic)
        for heaps in itertools.product((3, 6), (1, 5), (2, 7)):
            done = self.eggog("basic", basic, stdin="%d,%d,%d\n" % heaps)
            take, which = map(int, re.findall(r"\d+", done.stdout)[-2:])
            a, b, c = (size - take * (i == which - 1) for i, size in enumerate(heaps))
            self.assertTrue(take > 0 and min(a, b, c) >= 0)
            self.assertEqual(a ^ b ^ c == 0, heaps[0] ^ heaps[1] ^ heaps[2] != 0)

    def test_a_present_file_is_a_start_for_ones_own(self):
        for game in "slalom", "learning-maze":
            course = self.write("own.txt", self.eggog("games", game, "--file").stdout)
            self.assertTrue(self.play(game, "--data", course, "--seat", "0=best")[0]["over"])
            self.assertIn("eggog-course 1", self.eggog("games", game).stdout)
        self.assertIn("board PPP", self.eggog("games", "hexapawn", "--file").stdout)


harness.main()
