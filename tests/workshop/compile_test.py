"""eggog compile, as a user meets it."""
import subprocess
import sys

from support import harness

GUESS = """\
PRINT "I have a number from 1 to 100."
secret = INT(RND * 100) + 1
DO
  INPUT "Your guess"; guess
  tries = tries + 1
  IF guess < secret THEN
    PRINT "Too low."
  ELSEIF guess > secret THEN
    PRINT "Too high."
  END IF
LOOP UNTIL guess = secret
PRINT "Right, in"; tries; "tries."
"""
MODELS = ("b3-34", "mk61")


class Compile(harness.Case):
    def compiled(self, source, *flags):
        return self.json("compile", "-", *flags, stdin=source)

    def stops(self, source, keys, *flags, show="X"):
        """What the fields hold after each line of keys."""
        listing = self.write("made.pmk", self.compiled(source, *flags)["listing"])
        words = [word for line in keys for word in ("--keys", line)]
        stops = self.json("run", listing, "--show", show, *words)["stops"]
        values = [[float(stop["fields"][name]) for name in show.split(",")] for stop in stops]
        return values if "," in show else [value[0] for value in values]

    def refusal(self, source, *flags):
        done = self.eggog("compile", "-", *flags, stdin=source, status=1)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_the_first_input_is_typed_before_the_start(self):
        source = "10 INPUT A,B,C\n20 PRINT A-B,C,A*C,7\n"
        for model in ("b3-34", "mk54", "mk56", "mk61", "mk52"):
            got = self.stops(source, ["9 ↑ 2 ↑ 3 В/О С/П"], "--model", model, show="X,Y,Z,T")
            self.assertEqual(got, [[7, 3, 27, 7]])

    def test_a_print_shares_its_stop_with_an_input_and_a_second_start_is_afresh(self):
        source = "10 DIM T(2)\n20 INPUT A\n30 T(A)=T(A)+1: S=S+T(A)\n40 PRINT S\n50 GOTO 20\n"
        play = ["В/О С/П", "1 С/П", "1 С/П", "XY 2 С/П"]
        got = self.stops(source, play + play)
        self.assertEqual((got[1:4], got[5:]), ([1, 3, 4], [1, 3, 4]))

    def test_int_floors(self):
        cases = {
            "2.5 /-/": -3,
            "3 /-/": -3,
            "1 /-/ ВП 20 /-/": -1,
            "1 ↑ 3 / 3 *": 0,
            "12 ВП 9": 12e9,
        }
        for model in MODELS:
            keys = [f"{number} В/О С/П" for number in cases]
            got = self.stops("10 INPUT X: PRINT INT(X)\n", keys, "--model", model)
            self.assertEqual(got, list(cases.values()))

    def test_int_is_one_step_where_it_gets_no_negative_number(self):
        self.assertEqual(self.compiled("10 INPUT X: PRINT INT(X*X)\n")["steps"], 3)
        self.assertEqual(
            self.compiled("10 INPUT X: PRINT INT(X)\n", "--assume-positive")["steps"], 2
        )

    def test_whole_powers_are_multiplied(self):
        keys = [f"{pair} В/О С/П" for pair in ("2 ↑ 10", "3 /-/ ↑ 3", "2 /-/ ↑ 2 /-/", "5 ↑ 0")]
        self.assertEqual(self.stops("10 INPUT X,Y: PRINT X^Y\n", keys), [1024, -27, 0.25, 1])

    def test_an_expression_deeper_than_the_stack(self):
        def tree(depth, first):
            if depth == 0:
                return f"(X-{first})"
            return f"({tree(depth - 1, first)}-{tree(depth - 1, first + 2 ** (depth - 1))}*X)"

        formula = tree(4, 1)
        got = self.stops(f"10 INPUT X: PRINT {formula}\n", ["3 В/О С/П"])
        self.assertEqual(got, [eval(formula, {"X": 3})])

    def test_calls_deeper_than_five(self):
        lines = [f"{n}00 S=S+A: GOSUB {n + 1}00: GOSUB {n + 1}00: RETURN" for n in range(1, 7)]
        source = "\n".join(["10 INPUT A: GOSUB 100: PRINT S: END", *lines, "700 S=S+1: RETURN"])
        self.assertEqual(self.stops(source, ["2 В/О С/П"]), [2 * 63 + 64])

    def test_an_array_that_is_read_from_data_costs_no_steps(self):
        source = "10 INPUT M\n20 DIM L(4): FOR I=1 TO 4: READ L(I): NEXT\n30 PRINT L(M)\n"
        source += "40 DATA 31,28,31,30\n"
        self.assertLessEqual(self.compiled(source)["steps"], 4)
        self.assertEqual(self.stops(source, ["2 В/О С/П", "4 В/О С/П"]), [28, 30])

    def test_a_walk_through_an_array_steps_its_pointer(self):
        source = "10 DIM A(5): FOR I=1 TO 5: INPUT A(I): NEXT\n"
        source += "20 FOR I=5 TO 1 STEP -1: S=S*10+A(I): NEXT: PRINT S\n"
        self.assertLessEqual(self.compiled(source)["steps"], 22)
        self.assertIn("КП", self.compiled(source)["listing"])
        keys = ["В/О С/П"] + [f"{digit} С/П" for digit in range(1, 6)]
        self.assertEqual(self.stops(source, keys)[-1], 54321)

    def test_an_array_that_is_used_as_a_stack_needs_no_zeros(self):
        source = "10 DIM S(8)\n20 INPUT X\n30 IF X=0 THEN P=P-1: PRINT S(P+1): GOTO 20\n"
        source += "40 P=P+%d: S(P)=X: GOTO 20\n"
        keys = ["В/О С/П", "5 С/П", "6 С/П", "0 С/П", "0 С/П", "0 С/П"]
        self.assertEqual(self.stops(source % 1, keys + keys)[9:], [6, 5, 0])
        gaps = self.stops(source % 2, ["7 П1 П3 В/О С/П"] + keys[1:])
        self.assertEqual(gaps[3:], [6, 0, 5])
        tight, loose = (self.compiled(source % step)["steps"] for step in (1, 2))
        self.assertLessEqual(tight, loose - 7)

    def test_a_power_has_no_ways_for_numbers_on_which_basic_fails(self):
        source = "10 INPUT X,Y: PRINT X^Y*%s(Y)\n"
        keys = ["3 /-/ ↑ 4 В/О С/П", "2 ↑ 1 /-/ В/О С/П"]
        self.assertEqual(self.stops(source % "SQR", keys[:1]), [162])
        self.assertEqual(self.stops(source % "ABS", keys), [324, 0.5])
        tight, loose = (self.compiled(source % name)["steps"] for name in ("SQR", "ABS"))
        self.assertLess(tight, loose - 3)

    def test_several_remainders_share_one_subroutine(self):
        source = "10 INPUT N: DEF FNR(X)=X-K*INT(X/K)\n20 K=3: A=FNR(N): K=5: B=FNR(N)\n"
        source += "30 K=7: C=FNR(N): K=105: PRINT FNR(70*A+21*B+15*C)\n"
        for model in MODELS:
            flags = "--assume-positive", "--model", model
            self.assertEqual(self.stops(source, ["1000 В/О С/П"], *flags), [1000 % 105])
            self.assertEqual(self.stops(source, ["9 /-/ В/О С/П"], "--model", model), [-9 % 105])
        self.assertLessEqual(self.compiled(source, "--assume-positive")["steps"], 31)

    def test_a_loop_to_one_less_than_a_typed_number(self):
        source = "10 INPUT N\n20 FOR I=1 TO N-1: S=S+2: NEXT\n30 PRINT S\n"
        limits = ["3 /-/", "0", "0.99999999", "1.9999999", "2", "4.5", "10.999999"]
        got = self.stops(source, [f"{limit} В/О С/П" for limit in limits])
        self.assertEqual(got, [0, 0, 0, 0, 2, 6, 18])

    def test_a_dim_that_runs_again_makes_its_array_afresh(self):
        source = (
            "10 INPUT I: GOSUB 20: GOSUB 20: PRINT A(I): END\n20 DIM A(1): A(I)=A(I)+I: RETURN\n"
        )
        self.assertEqual(self.stops(source, ["1 В/О С/П"]), [1])

    def test_a_computed_limit_may_be_too_large_for_a_loop_register(self):
        source = "10 INPUT A\n20 FOR I=1 TO A^5: PRINT A: NEXT\n30 PRINT 0\n"
        self.assertEqual(self.stops(source, ["100 В/О С/П", "С/П", "С/П"]), [100] * 3)

    def test_a_loop_entered_by_a_jump_has_no_limit_or_step_yet(self):
        source = (
            "INPUT A\nIF A > 0 THEN GOTO inside\nFOR J = 1 TO 5 STEP 2\n"
            "inside: PRINT J\nNEXT\nPRINT 99\n"
        )
        keys = ["0 В/О С/П", "С/П", "1 В/О С/П", "С/П"]
        self.assertEqual(self.stops(source, keys), [1, 3, 0, 99])
        printed = self.eggog("basic", self.write("jump.bas", source), stdin="1\n").stdout
        self.assertEqual(printed.split()[-2:], ["0", "99"])

    def test_without_preloads_the_steps_are_all_there_is(self):
        source = "10 INPUT A\n20 A=A*1.234+1.234: IF A<5678 THEN 20\n30 PRINT A\n"
        usual, bare = self.compiled(source), self.compiled(source, "--no-preload")
        self.assertGreater(usual["preloads"], 0)
        self.assertEqual(bare["preloads"], 0)
        self.assertNotRegex(bare["listing"], r"# R.:")
        keys = ["1 В/О С/П"]
        self.assertEqual(self.stops(source, keys, "--no-preload"), self.stops(source, keys))

    def test_rnd_gives_every_fraction_once(self):
        source = "10 F=RND(1)\n20 N=N+1: R=RND(1): S=S+R*1000: IF R<>F THEN 20\n30 PRINT N,S\n"
        for model in MODELS:
            got = self.stops(source, ["В/О С/П"], "--model", model, show="X,Y")
            self.assertEqual(got, [[10000, 4999500]])

    def test_a_game_is_played_with_its_own_words(self):
        listing = self.folder / "guess.pmk"
        self.eggog("compile", self.write("guess.bas", GUESS), "-o", listing)
        text = listing.read_text(encoding="utf-8")
        self.assertIn("# pmk: 2\n# title: guess\n", text)
        self.assertIn("; tries = tries + 1", text)
        self.assertIn("П secret", text)
        guesses = "".join(f"enter {number}\n" for number in range(100, 0, -1))
        shown = self.eggog("play", listing, "--seed", 1, stdin=guesses, status=None).stdout
        self.assertIn("I have a number from 1 to 100.", shown)
        self.assertIn(f"Right, in {shown.count('Too high.') + 1} tries.", shown)

    def test_texts_stay_text(self):
        source = '10 INPUT "a|b {X}";A\n20 PRINT "{R1} | @x }";A\n'
        listing = self.write("odd.pmk", self.compiled(source)["listing"])
        shown = self.eggog("play", listing, stdin="start 5\n", status=None).stdout
        self.assertIn("{R1} ¦ @x } 5", shown)

    def test_each_step_knows_its_line(self):
        result = self.compiled("10 INPUT A\n20 REM\n30 PRINT SIN(A)\n")
        self.assertEqual(result["step_lines"], [3, 3])
        self.assertEqual([line["steps"] for line in result["lines"]], [0, 0, 2])

    def test_what_does_not_fit_is_measured_and_not_written(self):
        lines = [f"{n + 1}0 A=SIN(A)*{n % 7 + 2}.{n}+A: PRINT A" for n in range(1, 71)]
        output = self.folder / "long.pmk"
        said = self.refusal("\n".join(["10 INPUT A", *lines]), "-o", output)
        self.assertRegex(said, r"does not fit the МК-61: steps needed \d\d\d of 105, registers \d+")
        self.assertRegex(said, r"\n +\d+  210 A=SIN")
        self.assertFalse(output.exists())
        self.assertIn("many times too large", self.refusal("PRINT A + 1\n" * 3000))

    def test_what_the_calculator_cannot_do_is_pointed_at(self):
        cases = [
            ('10 A=1: B$="X"', 8, "no strings"),
            ("10 A=1: PRINT 1,2,3,4,5", 8, "four numbers"),
            ("10 INPUT A,B: PRINT A AND B", 22, "no bits"),
            ("10 INPUT A: LOCATE A, 1", 12, "has no LOCATE"),
            ("10 DIM A(20): INPUT I: A(I)=I: PRINT A(I/2)", 3, "need 21 registers"),
            ("10 PRINT (1", 11, "expected"),
        ]
        for source, column, reason in cases:
            said = self.refusal(source)
            self.assertIn(reason, said)
            self.assertTrue(said.endswith(f"  {source}\n  {' ' * column}^\n"), said)
        nested = "PRINT 1; F(2)\nFUNCTION F(X)\nPRINT X\nEND FUNCTION\n"
        self.assertIn(":1: a function that stops", self.refusal(nested))
        recursion = "10 INPUT A: GOSUB 20: PRINT A: END\n20 IF A>9 THEN A=A/2: GOSUB 20\n30 RETURN"
        self.assertIn(":2: a subroutine that calls itself", self.refusal(recursion))

    def test_a_listing_that_could_not_be_checked_says_why(self):
        source = "10 INPUT A\n20 PRINT INT(-1-A*A)\n"
        said = self.eggog("compile", "-", "--assume-positive", stdin=source).stderr
        self.assertRegex(said, ":2: the listing could not be checked.*INT gets a negative number")

    def test_the_source_is_not_overwritten(self):
        source = self.write("one.bas", "10 PRINT 1\n")
        self.eggog("compile", source, "-o", source, status=2)
        self.assertEqual(source.read_text(), "10 PRINT 1\n")

    @harness.needs_shared
    def test_the_books_base_conversion(self):
        source = (harness.SHARED / "basic" / "book" / "radix.bas").read_text(encoding="utf-8")
        back = source.replace("3, 10, 121212", "10, 8, 455")
        for model in MODELS:
            got = [
                self.stops(text, ["В/О С/П"], "--model", model, show="T") for text in (source, back)
            ]
            self.assertEqual(got, [[455], [707]])

    @harness.needs_shared
    def test_some_of_the_benchmark(self):
        folder = harness.SHARED / "compile"
        names = ["gcd", "leap", "prime", "guesser"]
        command = [sys.executable, folder / "check", "--eggog", harness.EGGOG, folder, *names]
        done = subprocess.run([*command, "--", "--assume-positive"], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("4 no longer than by hand", done.stdout)


harness.main()
