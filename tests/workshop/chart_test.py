"""eggog chart."""
import xml.etree.ElementTree as xml

from support import harness

SVG = "{http://www.w3.org/2000/svg}"


class ChartTest(harness.Case):
    def graph(self, text, name="program.pmk"):
        """Each block's words, with the words of the blocks that its ways lead to."""
        dot = self.eggog("chart", self.write(name, text), "--to", "dot").stdout
        words, ways = {}, {}
        for line in dot.splitlines():
            first, second, third = (line.split() + ["", ""])[:3]
            label = line.rpartition('label="')[2].rpartition('"')[0].replace("\\n", " | ")
            if second.startswith("[shape"):
                words[first] = label.replace('\\"', '"')
            elif second == "->":
                ways.setdefault(first, {})[label] = third.rstrip(";")
        return {
            words[block]: {way: words[to] for way, to in ways.get(block, {}).items()}
            for block in words
        }

    def test_steps_become_formulas(self):
        for steps, formula in [
            ("ИП1 ИП2 + ИП3 × П4", "R4 ← (R1 + R2) × R3"),
            ("ИП1 ИП2 ИП3 - - П4", "R4 ← R1 − (R2 − R3)"),
            ("ИП1 ИП2 XY / x^2 П4", "R4 ← (R2 / R1)²"),
            ("1 , 5 ВП 3 /-/ ↑ 2 + П4", "R4 ← 1.5e−3 + 2"),
            ("ИП1 sin Вх / П4", "R4 ← sin(R1) / R1"),
            ("ИП1 ИП2 П1 XY П2", "t1 ← R1 | R1 ← R2 | R2 ← t1"),
            ("ИП1 1 + П1 2 × П2", "R1 ← R1 + 1 | R2 ← R1 × 2"),
            ("КИП4 КП7", "R4 ← R4 + 1 | R(R7) ← R(R4)"),
            ("П1 КИП1 КИП7", "R1 ← X | R1 ← [R1] − 1 | R7 ← [R7]"),
            ("СЧ ↑ × П4", "t1 ← СЧ | R4 ← t1 × t1"),
        ]:
            with self.subTest(steps):
                self.assertIn(formula, self.graph(f"# pmk: 1\n{steps} ИП9 С/П\n"))

    def test_a_test_has_its_ways(self):
        graph = self.graph("# pmk: 1\nИП1 5 - x<0 07 1 С/П 2 С/П\n")
        self.assertEqual(graph["R1 < 5"], {"yes": "stop, show 1", "no": "stop, show 2"})

    def test_indirect_calls_are_resolved(self):
        steps = "КПП7 С/П БП 00 ИП1 x^2 П1 В/О\n"
        for header in ["# R7: 4\n", "# keys: 4 П7 В/О С/П\n", "# setup: 4 П7\n"]:
            graph = self.graph(f"# pmk: 2\n{header}{steps}")
            self.assertIn("call 04", graph)
            self.assertEqual(graph["subroutine 04"], {"": "R1 ← R1² | X ← R1"})
        graph = self.graph("# pmk: 1\n" + steps)
        self.assertIn("call the address in R7", graph)
        self.assertIn("unknown way in: 04", graph)

    def test_a_return_with_no_call_goes_to_01(self):
        graph = self.graph("# pmk: 1\nП1 ИП1 С/П В/О\n")
        self.assertEqual(graph["stop, show R1"], {"": "stop, show R1"})

    def test_basic_keeps_the_sense_of_each_test(self):
        for text in [
            "10 IF A<1 THEN 40\n20 PRINT 2\n30 STOP\n40 PRINT 1\n50 END\n",
            "10 IF A<1 GOTO 40\n20 PRINT 2:STOP\n40 PRINT 1\n",
            "10 IFA<1THENPRINT 1:END\n20 PRINT 2\n",
            "10 IF A<1 THEN 40 ELSE PRINT 2\n20 END\n40 PRINT 1\n",
            "IF A<1 THEN\nPRINT 1\nELSE\nPRINT 2\nEND IF\n",
            "IF B THEN\nEND\nELSEIF A<1 THEN\nPRINT 1\nEND\nEND IF\nPRINT 2\n",
            "WHILE A<1\nPRINT 1\nWEND\nPRINT 2\n",
            "DO UNTIL A<1\nPRINT 2\nLOOP\nPRINT 1\n",
            "DO\nPRINT 1\nLOOP WHILE A<1\nPRINT 2\n",
            "DO\nPRINT 2\nLOOP UNTIL A<1\nPRINT 1\n",
        ]:
            with self.subTest(text):
                graph = self.graph(text, "program.bas")
                self.assertEqual(graph["A<1"], {"yes": "PRINT 1", "no": "PRINT 2"})

    def test_basic_loops_choices_and_procedures(self):
        graph = self.graph(
            "10 FOR I=1 TO 3: GOSUB 50: NEXT\n20 ON I GOTO 30,99\n30 END\n50 A=1: RETURN\n", "a.bas"
        )
        self.assertEqual(graph["NEXT"], {"more": "GOSUB 50", "done": "I = 1"})
        self.assertEqual(graph["I = 2"], {"yes": "error: there is no line 99", "no": "END"})
        self.assertEqual(graph["subroutine 50"], {"": "A=1"})
        graph = self.graph(
            "FOR i = 1 TO 2\nhello i\nNEXT\nSUB hello (n)\nPRINT n\nEND SUB\n", "b.bas"
        )
        self.assertEqual(graph["FOR i = 1 TO 2"], {"more": "hello i", "done": "end"})
        self.assertIn("subroutine HELLO", graph)

    def test_a_users_text_stays_text(self):
        path = self.write("a.bas", '10 PRINT "<b>&\x1b[2J\\"\n')
        picture = xml.fromstring(self.eggog("chart", path, "--to", "svg").stdout)
        words = [text.text for text in picture.iter(SVG + "text")]
        self.assertIn('PRINT "<b>&\ufffd[2J\\"', words)
        self.assertNotIn("\x1b", self.eggog("chart", path).stdout)

    def test_the_ending_names_the_format_and_the_source_is_safe(self):
        path = self.write("a.pmk", "# pmk: 1\nП1 С/П\n")
        self.eggog("chart", path, "-o", self.folder / "a.dot")
        self.assertTrue((self.folder / "a.dot").read_text().startswith("digraph"))
        self.eggog("chart", path, "-o", path, status=2)
        self.eggog("chart", path, "--to", "png", status=2)

    def draws(self, paths):
        self.assertTrue(paths)
        for path in paths:
            picture = xml.fromstring(self.eggog("chart", path, "--to", "svg").stdout)
            self.assertGreater(len(picture.findall(f".//{SVG}g[@class='block']")), 1, path)

    def test_our_examples(self):
        self.draws(
            [*harness.ROOT.glob("examples/**/*.pmk"), *harness.ROOT.glob("examples/*/*.bas")]
        )

    @harness.needs_shared
    def test_the_books_programs(self):
        self.draws(list(harness.SHARED.glob("book/programs/*.pmk")))


harness.main()
