import re
import signal
import subprocess

from support import harness

PROGRAMS = harness.SHARED / "book" / "programs"
LIBRARY = harness.ROOT / "examples" / "library"
SUM = "ИП1 НОП П3 ИП3 ИП2 + 0 + С/П\n"
QUICK = ["--steps", "5000000"]


class Shrink(harness.Case):
    def test_it_prints_the_listing_and_says_what_was_kept(self):
        done = self.eggog("shrink", self.write("sum.pmk", SUM), *QUICK)
        self.assertIn("# pmk:", done.stdout)
        self.assertNotIn("НОП", done.stdout)
        self.assertIn("01: НОП  →  01: —  (nothing that is kept depends on it)", done.stderr)
        self.assertIn("Proved for all ordinary numbers.", done.stderr)
        self.assertIn("try --keeps X", done.stderr)

    def test_keeps_stands_in_for_an_interface(self):
        source, out = self.write("sum.pmk", SUM), self.folder / "out.pmk"
        result = self.json("shrink", source, "--keeps", "x,R3", "-o", out, *QUICK)
        self.assertEqual((result["before"], result["after"]), (9, 5))
        self.assertEqual(result["evidence"], "proved")
        self.assertEqual(out.read_text("utf-8"), result["listing"])
        self.assertLess(result["seconds_after"], result["seconds_before"])
        shown = self.eggog("run", out, "--keys", "3 П1 4 П2 В/О С/П ИП3 *").stdout
        self.assertIn("21", shown)

    def test_no_name_or_number_outlives_its_use(self):
        names = "# register: R1 given\n# register: R3 copy\n# R9: 7\n"
        source = self.write("sum.pmk", f"# pmk: 2\n{names}{SUM}")
        listing = self.json("shrink", source, "--keeps", "X", "--preload", *QUICK)["listing"]
        self.assertIn("ИП given", listing)
        self.assertNotRegex(listing, "copy|R9")

    def test_threads_change_nothing(self):
        words = ["shrink", harness.ROOT / "examples" / "collatz.pmk", "--tested", *QUICK]
        self.assertEqual(self.json(*words), self.json(*words, "--threads", "3"))

    def test_refusals_name_their_cause(self):
        source = self.write("sum.pmk", SUM)
        done = self.eggog("shrink", source, "--keeps", "X,Q", status=1)
        self.assertIn("'Q' cannot be kept", done.stderr)
        late = self.write("late.pmk", '# pmk: 2\n# stop: if pc > 3 "Late"\n' + SUM)
        self.assertIn("computes with pc", self.eggog("shrink", late, status=1).stderr)
        whole = self.write("whole.pmk", "# model: mk61\nИП1 [x] С/П\n")
        done = self.eggog("shrink", whole, "--model", "b3-34", status=1)
        self.assertIn("eggog port", done.stderr)

    def test_a_program_that_keeps_time_is_left_alone(self):
        text = "# pmk: 2\n# move: time press В/О С/П wait 9 С/П\nНОП НОП КИП4 БП 00\n"
        result = self.json("shrink", self.write("clock.pmk", text))
        self.assertEqual(result["after"], 5)
        self.assertIn("running time", result["account"])

    def test_it_says_what_it_cannot_prove_and_what_it_drops(self):
        result = self.json("shrink", self.write("any.pmk", "П7 НОП КБП7 С/П\n"), *QUICK)
        self.assertIn("No proof can follow this program", result["account"])
        text = "# pmk: 2\n# move: go press В/О С/П\nИП1 С/П БП 00 ИП2 С/П\n"
        result = self.json("shrink", self.write("two.pmk", text), *QUICK)
        self.assertIn("Nothing in the interface leads to step 04", result["account"])

    def test_a_file_that_cannot_be_written_loses_nothing(self):
        out = self.folder / "no" / "out.pmk"
        done = self.eggog("shrink", self.write("sum.pmk", SUM), "-o", out, *QUICK, status=1)
        self.assertIn("ИП2", done.stdout)

    def test_ctrl_c_gives_the_best_so_far(self):
        words = [harness.EGGOG, "shrink", self.write("sum.pmk", SUM), "--steps", "20000000000"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(words, encoding="utf-8", env=self.env, **pipes) as process:
            while "9 → 8" not in (line := process.stderr.readline()):
                self.assertIn("shrinking:", line)
            process.send_signal(signal.SIGINT)
            listing, account = process.communicate()
        self.assertEqual(process.returncode, 130)
        self.assertIn("07 50 С/П", listing)
        self.assertIn("Proved", account)

    def shrink_game(self, game, source, *settings, steps=20000000):
        """Shrinks a game's listing, and holds the result's audits to the original's."""
        out = self.folder / "out.pmk"
        result = self.json("shrink", source, "-o", out, "--steps", steps)
        self.assertLess(result["after"], result["before"])
        self.assertIn(f"In the game {game} it plays as the original", result["account"])
        self.eggog("test", out)
        for words in settings or [""]:
            old, new = (
                self.json("audit", game, path, *words.split(), status=None)
                for path in (source, out)
            )
            for key in ("lines", "wins", "draws", "losses", "faults", "slips", "gauges"):
                self.assertEqual(old.get(key), new.get(key), (words, key))
        return result

    @harness.needs_shared
    def test_a_game_is_checked_on_every_line(self):
        result = self.shrink_game("tic-tac-toe", PROGRAMS / "14-tic-tac-toe.pmk", steps=30000000)
        self.assertEqual(result["evidence"], "exhaustive")
        self.assertIn("in every line with the usual parameters", result["account"])
        self.assertLessEqual(result["after"], 51)

    @harness.needs_shared
    def test_the_games_entries_move_or_stay(self):
        for name in ["16-musketeers", "17-bachet", "19-lone-queen", "37-obstacle-race"]:
            with self.subTest(name):
                self.shrink_game(name[3:], PROGRAMS / f"{name}.pmk")

    @harness.needs_shared
    def test_a_result_is_not_taken_for_another_program_of_its_length(self):
        self.shrink_game("generator", PROGRAMS / "26-biased-coin.pmk", "--set draw=coin")

    def test_a_game_may_ask_for_more_than_the_interface(self):
        text = (LIBRARY / "bachet.pmk").read_text("utf-8").replace("2..99 = 13", "13..13")
        text = text.replace("2..9 = 3", "3..3").replace("\nturn:", "\nturn: НОП")
        text = re.sub(r"(# (example|then):.*\n)+", "# example: pass => X = 1\n", text)
        settings = ["", "--seat 1", "--set heap=21 --set most=4", "--set heap=6 --seat 1"]
        self.shrink_game("bachet", self.write("narrow.pmk", text), *settings)
        alone = self.write("alone.pmk", re.sub(r"# about:.*\n", "", text))
        self.assertNotIn("In the game", self.json("shrink", alone, *QUICK)["account"])

    def test_a_listing_that_its_game_stops_by_hand_is_left_alone(self):
        result = self.json("shrink", LIBRARY / "code-breaking.0.pmk")
        self.assertEqual(result["after"], result["before"])
        self.assertIn("running time", result["account"])


harness.main()
