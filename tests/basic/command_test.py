"""eggog basic: files, pipes, exit statuses, Ctrl-C and the examples."""
import math
import re
import signal
import subprocess

from support import harness


class Command(harness.Case):
    def test_any_encoding_and_line_ending(self):
        text = "10 PRINT'ПРИВЕТ, ДОРОГОЙ ЧИТАТЕЛЬ'\r\n20 END\r\n"
        for encoding in "utf-8-sig", "utf-16", "cp1251", "koi8-r", "cp866":
            with self.subTest(encoding):
                path = self.write("hello.bas", text.encode(encoding))
                named = [] if encoding.startswith("utf") else ["--encoding", encoding]
                done = self.eggog("basic", path, *named)
                self.assertEqual(done.stdout, "ПРИВЕТ, ДОРОГОЙ ЧИТАТЕЛЬ\n")

    def test_a_syntax_error_is_shown_before_the_run(self):
        path = self.write("bad.bas", '10 PRINT "A"\n20 PRONT 1\n30 END\n')
        done = self.eggog("basic", path, status=1)
        self.assertEqual(done.stdout, "")
        self.assertEqual(
            done.stderr, f"{path}:2: line 20: there is no such statement\n  20 PRONT 1\n     ^\n"
        )
        self.assertIn("строка 20", self.eggog("basic", path, "--lang=ru", status=1).stderr)

    def test_wrong_usage_and_missing_files(self):
        self.assertIn("cobol", self.eggog("basic", "--dialect=cobol", status=2).stderr)
        self.assertIn("none.bas: cannot read", self.eggog("basic", "none.bas", status=1).stderr)

    def test_an_empty_file_is_no_program(self):
        self.assertIn("no BASIC", self.eggog("basic", self.write("a.bas", "\n"), status=1).stderr)

    def test_the_seed_fixes_rnd(self):
        for text in "10 PRINT RND(1):END\n", "10 PRINT RND\n20 END\n":
            path = self.write("dice.bas", text)
            runs = [self.eggog("basic", path, "--seed", seed).stdout for seed in (5, 5, 6)]
            self.assertEqual(runs[0], runs[1])
            self.assertNotEqual(runs[0], runs[2])

    def test_save_and_load(self):
        path = self.folder / "моя игра.bas"
        self.eggog("basic", stdin=f'20 PRINT "Б"\n10 PRINT "А"\nSAVE "{path}"\n')
        self.assertEqual(path.read_text(), '10 PRINT "А"\n20 PRINT "Б"\n')
        stem = path.with_suffix("")
        done = self.eggog("basic", stdin=f"LOAD {stem}\nLOAD none\nRUN\nBYE\nRUN\n", status=1)
        self.assertEqual(done.stdout, "А\nБ\n")

    def test_save_adds_the_extension(self):
        self.eggog("basic", stdin=f'10 END\nSAVE "{self.folder}/lesson"\n')
        self.assertEqual((self.folder / "lesson.bas").read_text(), "10 END\n")

    def test_only_the_strict_dialect_repeats_rnd(self):
        path = self.write("dice.bas", "10 PRINT RND;RND\n20 END\n")
        for options, count in ([], 2), (["--dialect=minimal"], 1):
            runs = {self.eggog("basic", path, *options).stdout for _ in range(2)}
            self.assertEqual(len(runs), count)

    def test_a_pipe_gives_keys_and_spares_pauses(self):
        text = "T = TIMER: SLEEP 900: PRINT TIMER - T > 899 OR TIMER < T\n"
        text += 'DO: K$ = INKEY$: IF K$ > "" THEN PRINT ASC(K$);\nLOOP\n'
        done = self.eggog("basic", self.write("keys.bas", text), stdin="ab\n\n", status=1)
        self.assertEqual(done.stdout, "-1 \n 97  98  13 ")
        self.assertIn("the input ended while INKEY$ waited", done.stderr)

    def test_save_with_no_program_leaves_the_file(self):
        path = self.write("game.bas", "10 END\n")
        self.assertIn("no program", self.eggog("basic", stdin=f'SAVE "{path}"\n', status=1).stderr)
        self.assertEqual((self.folder / "game.bas").read_text(), "10 END\n")

    def test_the_end_of_input_ends_the_run(self):
        done = self.eggog("basic", self.write("ask.bas", "10 INPUT A:GOTO 10\n"), status=1)
        self.assertIn("line 10: the input ended", done.stderr)

    def test_ctrl_c_breaks_an_endless_run(self):
        path = self.write("loop.bas", "10 PRINT 1\n20 GOTO 20\n")
        with subprocess.Popen(
            [harness.EGGOG, "basic", path],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=self.env,
        ) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.stderr.read(), "stopped at line 20\n")
            self.assertEqual(process.wait(), 130)


class Examples(harness.Case):
    def play(self, name, replies, status=0):
        stdin = "".join(f"{reply}\n" for reply in replies)
        return self.eggog("basic", name, "--seed=1", stdin=stdin, status=status).stdout

    def test_bachet_punishes_a_timid_player(self):
        self.assertIn("I WIN", self.play("bachet", [0] + [1] * 30))

    def test_bulls_can_be_guessed(self):
        secret = re.search(r"IT WAS (\d{4})", self.play("bulls", ["0123"] * 10))[1]
        screen = self.play("bulls", ["1123", secret[::-1], secret])
        self.assertRegex(screen, r"(?s)PLEASE.*BULLS 0 +COWS 4.*YOU WIN")

    def test_an_example_speaks_the_readers_language(self):
        done = self.eggog("basic", "lander", "--lang=ru", stdin="0\n" * 20, status=None)
        self.assertRegex(done.stdout, "[А-Я]{4}")
        self.assertNotRegex(done.stdout, "[A-Z]{3}")

    def test_the_lander_can_land(self):
        self.assertIn("CRATER", self.play("lander", [0] * 20))
        self.assertIn("SOFT LANDING", self.play("lander", [0, 0, 0, 0, 6, 20, 20, 20, 16]))

    def test_reversi_ends_as_its_ranking_says(self):
        text = (harness.ROOT / "examples" / "basic" / "reversi.bas").read_text()
        alone = self.write("alone.bas", text.replace("IF Side = BLACK OR Rival = 2", "IF 0"))
        screen = self.eggog("basic", alone, stdin="1").stdout
        self.assertEqual(screen.split()[-6:], "Black 19 White 45 White wins".split())

    def test_the_plotter_zooms(self):
        self.assertRegex(self.play("plotter", ["+q"]), r"(?s)-6\.00 to +6\.00.*-4\.00 to +4\.00")

    def test_the_cannon_can_hit(self):
        distance = int(re.search(r"\d+", self.play("pushka", []))[0])
        angle = math.degrees(math.asin(distance / 10000)) / 2
        typed = f"LOAD pushka\nRUN\n70 LET A = 45\nRUN\n70 LET A = {angle:.2f}\nRUN\n"
        screen = self.eggog("basic", "--seed=1", stdin=typed).stdout
        self.assertRegex(screen, r"ПЕРЕЛЁТ.*\nПОПАДАНИЕ! ВЫСТРЕЛОВ: 2")


harness.main()
