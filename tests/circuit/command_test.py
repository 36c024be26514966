"""`eggog circuit`, and its exports under the tools that they are for."""
import re
import subprocess
from xml.etree import ElementTree

from support import harness


class Press(harness.Case):
    def lamps(self, *words):
        result = self.json("circuit", "press", *words)
        return [name for name in ("crosses", "noughts", "draw") if result[name] is True]

    def test_lamps(self):
        self.assertEqual(self.lamps(5), [])
        self.assertEqual(self.lamps(1, 4, 2, 5, 3), ["crosses"])
        self.assertEqual(self.lamps(1, 4, 2, 5, 9, 6), ["noughts"])
        self.assertEqual(self.lamps(1, 2, 3, 5, 4, 6, 8, 7, 9), ["draw"])
        self.assertEqual(self.lamps("1,4 2,5,3", "reset"), [])
        self.assertEqual(self.lamps("--size=15", "--row=3", 225, 1, 209, 2, 193), ["crosses"])

    def test_buttons_come_from_standard_input_in_either_alphabet(self):
        result = self.json("circuit", "press", "-", stdin="\ufeffХ5\r\nо1\r\n")
        self.assertEqual(result["board"], "O...X....")

    def test_an_ignored_press_names_its_gate(self):
        presses = self.json("circuit", "press", "o1", 1, 1, 4, 2, 5, 3, 6)["presses"]
        stopped = [(p["stopped_by"], p["because"]) for p in presses if p["stopped_by"]]
        self.assertEqual(stopped, [("setY1", "T"), ("setY1", "X1"), ("setY6", "W1")])

    def test_a_trace_follows_the_bits(self):
        trace = self.eggog("circuit", "press", 6, "--trace").stdout
        self.assertEqual(re.findall(r"on the wire: (\d)", trace), list("0110"))

    def test_bad_input_is_refused_with_the_range(self):
        for words, part in [
            (["press", 10], "1 to 9"),
            (["press", 0], "1 to 9"),
            (["press", "five"], "1 to 9"),
            (["press", "9" * 30], "1 to 9"),
            (["press", 1, "--size", 16], "15"),
            (["press", 1, "--size", 4, "--row", 5], "4"),
            (["table", "nonesuch"], "decoder"),
        ]:
            done = self.eggog("circuit", *words, status=1)
            self.assertIn(part, done.stderr)
            self.assertEqual(done.stdout, "")
        for words in [], ["jump"], ["export"], ["export", "--to", "pdf"]:
            self.eggog("circuit", *words, status=2)
        done = self.eggog("circuit", "press", "5", "--to", "vcd", status=2)
        self.assertIn("--to goes with export", done.stderr)


class Table(harness.Case):
    def test_the_first_decoder_under_the_name_that_the_paper_gives(self):
        (block,) = self.json("circuit", "table", "дш11")["blocks"]
        self.assertEqual(block["formulas"][2], "reqX3 = busX1·busX2·¬busX3·¬busX4")
        rows = block["tables"][0]["rows"]
        self.assertEqual(len(rows), 16)
        lit = {inputs: outputs for inputs, outputs in rows if "1" in outputs}
        self.assertEqual(lit, {"1000": "100", "0100": "010", "1100": "001"})

    def test_blocks_have_the_names_that_one_would_guess(self):
        for word, first in ("draw", "judge"), ("win", "judge"), ("ВТ", "cells-1"):
            self.assertEqual(self.json("circuit", "table", word)["blocks"][0]["id"], first)

    def test_a_signal(self):
        self.assertIn("282 of 512", self.eggog("circuit", "table", "W1").stdout)
        self.assertIn("FR = ¬W1·¬W2·f", self.eggog("circuit", "table", "fr").stdout)

    def test_every_block_of_a_small_and_a_large_board(self):
        for size in 2, 15:
            listed = self.json("circuit", "table", "--size", size)
            self.assertEqual(listed["gates"]["rs"], 2 * size * size)
            blocks = self.json("circuit", "table", "all", "--size", size)["blocks"]
            self.assertEqual([b["id"] for b in blocks], [b["id"] for b in listed["blocks"]])
            self.assertTrue(all(block["formulas"] and block["tables"] for block in blocks))


class Export(harness.Case):
    def export(self, *words):
        return self.eggog("circuit", "export", "--to", *words).stdout

    def icarus(self, verilog):
        program = self.folder / "device"
        source = self.write("device.v", verilog)
        built = subprocess.run(["iverilog", "-Wall", "-o", program, source], capture_output=True)
        self.assertEqual((built.returncode, built.stderr), (0, b""))
        return subprocess.run(["vvp", program], capture_output=True, text=True, check=True).stdout

    def test_icarus_gives_the_same_lamps(self):
        for board in ["--size=3"], ["--size=5", "--row=4"], ["--size=5"]:
            log = self.icarus(self.export("verilog", *board))
            self.assertIn("PASS: 401 presses", log)
            presses = re.findall(r"^(\w+) T=. W1=(.) W2=(.) FR=(.)$", log, re.M)
            ends = {tuple(lamps): i for i, (_, *lamps) in enumerate(presses)}
            self.assertGreaterEqual(len(ends), 3)
            for lamps, i in ends.items():
                buttons = [press[0] for press in presses[: i + 1]]
                ours = self.json("circuit", "press", *buttons, *board)
                shown = tuple(str(int(ours[name])) for name in ("crosses", "noughts", "draw"))
                self.assertEqual(lamps, shown)

    def test_the_bench_catches_a_wrong_gate(self):
        verilog = self.export("verilog", 1, 4, 2, 5, 3)
        self.assertIn("PASS: 6 presses", self.icarus(verilog))
        self.assertIn("FAIL", self.icarus(verilog.replace("and g_lineX1 ", "or g_lineX1 ")))

    def test_the_trace_shows_the_lamp_light_on_the_last_edge(self):
        trace = self.export("vcd", 1, 4, 2, 5, 3)
        self.assertIn("$scope module console_x $end", trace)
        self.assertNotRegex(trace, r"\$scope module \w*[^\w ]")
        code = re.search(r"\$var wire 1 (\w+) W1 ", trace)[1]
        before, _ = trace.split(f"\n1{code}\n")
        self.assertEqual(before.count("\n1c\n"), 1 + 5 * 7)

    def test_the_graph_declares_each_gate(self):
        graph = self.export("dot")
        nodes = set(re.findall(r"(\w+) \[label", graph))
        edges = re.findall(r"(\w+) -> (\w+)", graph)
        self.assertEqual({name for edge in edges for name in edge}, nodes)
        self.assertIn(("setX5", "X5"), edges)

    def test_the_diagram_shows_the_game(self):
        for lang in "en", "ru":
            svg = ElementTree.fromstring(self.export("svg", 5, 1, "--lang", lang))
            self.assertEqual(svg.get("viewBox"), f"0 0 {svg.get('width')} {svg.get('height')}")
            lit = {light[0].text for light in svg.findall(".//*[@class='light on']")}
            self.assertEqual(lit, {"X5 = 1", "Y1 = 1"})


harness.main()
