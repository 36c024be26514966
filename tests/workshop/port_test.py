"""eggog port, held to results that its own comparison has no part in."""
from support import harness

NUMBERS = "0 0.5 0.99999999 1 1.0000001 7.25 99.999999 12345678 9999999.9 3e9 1e-20".split()


class PortTest(harness.Case):
    def port(self, text, model, *flags):
        source = self.write("source.pmk", text)
        result = self.json("port", source, "--model", model, *flags)
        self.assertGreater(result["checked"], 0)
        return source, self.write("port.pmk", result["listing"]), result

    def shown(self, path, lines, fields="X,Y"):
        keys = [word for line in lines for word in ("--keys", line)]
        return self.eggog("run", path, *keys, "--show", fields).stdout

    def agree(self, text, model, lines, *flags, fields="X,Y"):
        source, port, result = self.port(text, model, *flags)
        self.assertEqual(self.shown(port, lines, fields), self.shown(source, lines, fields))
        return result

    def refusal(self, text, model):
        output = self.folder / "out.pmk"
        done = self.eggog(
            "port", self.write("a.pmk", text), "--model", model, "-o", output, status=1
        )
        self.assertFalse(output.exists())
        return done.stderr

    def test_functions_for_the_old_models(self):
        signed = NUMBERS + [f"{number} /-/" for number in NUMBERS[1:]]
        for function in ["|x|", "ЗН", "[x]", "{x}", "[x] Вх {x}", "{x} XY {x} XY {x}"]:
            with self.subTest(function):
                text = f"# pmk: 1\n# model: mk61\n{function} 0 + С/П\n"
                self.agree(text, "b3-34", [f"3.5 ↑ {number} В/О С/П" for number in signed])

    def test_a_promise_saves_steps(self):
        text = "# pmk: 1\n[x] С/П\n"
        lines = [f"4 ↑ {number} В/О С/П" for number in NUMBERS]
        promised = self.agree(text, "b3-34", lines, "--assume-positive")
        self.assertLess(promised["after"], self.port(text, "b3-34")[2]["after"])

    def test_max(self):
        lines = [
            f"{y} ↑ {x} В/О С/П" for y in ("0", "2", "5 /-/") for x in ("0", "2", "3", "7 /-/")
        ]
        self.agree("# pmk: 1\nmax С/П\n", "b3-34", lines)

    def test_chance_is_even_enough(self):
        _, port, result = self.port("# pmk: 1\nСЧ С/П БП 00\n", "b3-34")
        numbers = [float(line) for line in self.shown(port, ["С/П"] * 200, "X").split()]
        self.assertIn("СЧ is now a generator", result["changes"])
        self.assertEqual(len(set(numbers)), 200)
        for quarter in range(4):
            self.assertGreater(sum(int(number * 4) == quarter for number in numbers), 30)

    def test_the_arrow_keeps_every_address(self):
        steps = "3 П0 0 КИП↑ + L0 03 С/П ИП3 КП↑ С/П"
        lines = ["5 П1 6 П2 8 П3 В/О С/П", "2 П0 БП 08 С/П"]
        result = self.agree(f"# pmk: 1\n# model: b3-34\n{steps}\n", "mk61", lines, fields="X,R2")
        self.assertIn("07 50 С/П", result["listing"])

    def test_the_arrow_cuts_a_fraction(self):
        text = "# pmk: 1\n# model: b3-34\n4 / 1 + П0 КИП↑ Сх ИП0 С/П\n"
        self.agree(text, "mk61", ["9 В/О С/П", "3 В/О С/П"], fields="X")

    def test_an_error_stays_an_error(self):
        _, port, _ = self.port("# pmk: 1\n# model: b3-34\n00 01 1\n01 34 [x]\n02 50 С/П\n", "mk52")
        self.assertIn("EГГ0Г", self.eggog("run", port, status=None).stdout)

    def test_labels_and_the_interface_move(self):
        text = """# pmk: 2
# model: mk61
# register: RE total
# R7: show
# field: n -9..9
# setup: 1 ПE БП 08 С/П
# move: add N press N БП @add С/П
# stop: if pc = 7 and RE > 5 win
# example: add -3 => total = 5
# then: add 2 => won
add: |x| ИП total + П total КБП7
show: ИП total С/П С/П
ИП total 2 × П total КБП7
"""
        _, port, result = self.port(text, "b3-34")
        self.eggog("test", port)
        self.assertIn("# R7: show", result["listing"])
        self.assertIn("What was in RE is now in RD", result["changes"])
        self.assertIn("01 → 03", result["changes"])

    def test_what_cannot_be_ported_is_named(self):
        self.assertIn("nothing can stand for ∧", self.refusal("ИП1 ИП2 ∧ С/П\n", "b3-34"))
        self.assertIn("holds 98", self.refusal("ИП1 " * 90 + "[x] С/П\n", "b3-34"))
        old = "# pmk: 1\n# model: b3-34\n"
        self.assertIn("'# R7: 50'", self.refusal(old + "КПП7 КИП↑ С/П\n", "mk61"))
        self.assertIn("step 03", self.refusal(old + "1 5 П7 КИП7 С/П\n", "mk61"))
        self.eggog("port", self.folder / "a.pmk", status=2)

    @harness.needs_shared
    def test_wolves_and_goat_gets_the_same_audit(self):
        source = harness.SHARED / "book/programs/wolves-and-goat.pmk"
        port = self.folder / "port.pmk"
        self.eggog("port", source, "--model", "mk61", "-o", port)
        before, after = (
            self.json("audit", "wolves-and-goat", path, status=1) for path in (source, port)
        )
        for count in ["lines", "wins", "draws", "losses", "faults", "slips", "proved"]:
            self.assertEqual(after[count], before[count], count)


harness.main()
