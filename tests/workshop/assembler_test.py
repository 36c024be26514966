"""Formulas in the place of steps, and the advice of eggog list."""
import math

from support import harness

HEADER = "# pmk: 2\n# register: R1 height\n# register: R2 speed\n# R1: 3\n# R2: -2\n# R3: 0.5\n"


class AssemblerTest(harness.Case):
    def test_formulas_give_their_values(self):
        for formula, value in [
            ("height + speed * 2", -1),
            ("1 - 2 - 3", -4),
            ("-5 * -3 - -2e1", 35),
            ("height / (speed - R3 * (1 + height))", -0.75),
            ("-speed^2 + speed^3 + speed^4", 4),
            ("1 + 2^R3 * 10^2", 1 + 100 * math.sqrt(2)),
            ("sqrt(abs(speed) × 8) ÷ 0,5 ; a remark", 8),
            ("1/height + sin(pi / 2)", 4 / 3),
            ("0.00012345678 * 1000", 0.12345678),
        ]:
            with self.subTest(formula):
                path = self.write("a.pmk", f"{HEADER}7\ngo: = {formula}\nС/П\n")
                x, y = map(float, self.eggog("run", path, "--show", "X,Y").stdout.split())
                self.assertAlmostEqual(x, value, delta=abs(value) * 1e-6)
                self.assertEqual(y, 7)

    def test_a_formula_may_be_the_first_step(self):
        path = self.write("a.pmk", f"{HEADER}= height * 2\nС/П\n")
        self.assertEqual(self.eggog("list", path, "--to", "hex").stdout, "61 02 12 50\n")

    def test_a_faulty_formula_is_named(self):
        deep = "R1"
        for _ in range(4):
            deep = f"({deep} - {deep})"
        for formula, message in [
            ("height +", "a number or a name at its end"),
            ("2 height", "a sign such as + or * before 'height'"),
            ("(1 + 2", "')'"),
            ("heigth", "'heigth' is not a register"),
            ("1e999", "not a number"),
            (deep, "four levels"),
            ("(" * 500, "too long"),
        ]:
            path = self.write("a.pmk", f"{HEADER}П1\n= {formula}\nС/П\n")
            error = self.eggog("list", path, status=1).stderr
            self.assertIn("a.pmk:8:", error)
            self.assertIn(message, error)

    def advice(self, steps, *flags):
        lines = self.eggog("list", self.write("a.pmk", "# pmk: 2\n" + steps), *flags).stderr
        return [line.split("advice: ")[1] for line in lines.splitlines() if "advice: " in line]

    def test_advice(self):
        for steps, advice in [
            ("top: С/П БП top ИП1 ИП2\n", "nothing leads to steps 03–04"),
            ("ИП1 БП on\non: С/П\n", "step 01 jumps to the very next step"),
            ("top: x=0 far С/П\nfar: БП top\n", "could go straight to 00"),
            ("top: x=0 on БП top\non: С/П\n", "the opposite test with the address 00"),
        ]:
            with self.subTest(steps):
                (line,) = self.advice(steps)
                self.assertIn(advice, line)

    def test_no_false_alarm(self):
        for steps in [
            "top: КПП7 С/П БП top\nИП1 В/О\n",
            "# entry: more 03\ntop: С/П БП top\nИП1 БП top\n",
            "ПП sub\ntop: С/П БП top\n.org 50\nsub: ИП1 В/О\n",
            "# For more, press БП 03 С/П.\ntop: С/П БП top\nИП1 БП top\n",
            "1 БП on\non: 2 С/П\n",
            "С/П БП 00 ИП1 ИП2\n",
        ]:
            self.assertEqual(self.advice(steps), [], steps)
        self.assertEqual(len(self.advice("С/П БП 00 ИП1 ИП2\n", "--advice")), 1)
        for path in harness.ROOT.glob("examples/workshop/*.pmk"):
            self.assertNotIn("advice", self.eggog("list", path, "--advice").stderr)


harness.main()
