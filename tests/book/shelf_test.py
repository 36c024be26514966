"""A collection onto the shelf, through the real program."""
from support import harness

SQUARE = "00 ИП1\n01 ИП2\n02 +\n03 ИП3\n04 *\n05 С/П\n"
ABOUT = """# The **sum**

See [the club](https://example.org/club).

- 2 (apples) хП1; 1 В↑ 2 + хП2; число от 0 до 1 хПС;
  10 хП3.

**Начало:** В/О, С/П. Later, 7 хП1 changes the apples.
"""


class Shelf(harness.Case):
    def collect(self, files):
        (self.folder / "games" / "more").mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            self.write("games/" + name, content)
        return self.folder / "games"

    def test_instructions_join_and_their_keys_are_only_offered(self):
        self.eggog("import", self.collect({"sum.txt": SQUARE, "sum.md": ABOUT}))
        (card,) = self.json("shelf", "APPLES", "club")
        self.assertEqual((card["name"], card["title"], card["steps"]), ("sum", "The sum", 6))
        self.assertRegex(card["keys"], r"^2 П1 1 ↑ 2 \+ П2 0\.\d+ ПC 10 П3 В/О С/П$")
        self.assertEqual(self.eggog("run", card["path"]).stdout.strip(), "0.")
        self.assertEqual(
            self.eggog("run", card["path"], "--keys", card["keys"]).stdout.strip(), "50."
        )
        before, after = self.play("sum", lines=["prepare"])
        self.assertIn("seem to ask for these keys", str(before["scene"]))
        self.assertIn(" 50.", str(after["scene"]))
        self.assertEqual(self.json("shelf", "pears"), [])

    def test_a_name_does_for_a_file(self):
        self.eggog("import", self.collect({"sum.txt": SQUARE}))
        keys = ("--keys", "2 П1 3 П2 4 П3 В/О С/П")
        self.assertEqual(self.eggog("run", "sum", *keys).stdout.strip(), "20.")
        self.assertIn("ИП3", self.eggog("list", "sum").stdout)
        self.assertIn("R3", self.eggog("chart", "sum").stdout)
        self.assertEqual(self.json("shrink", "sum", "--steps", "100000")["before"], 6)

    def test_what_is_asked_in_words_is_left_to_the_player(self):
        about = "| `R1` | `2.5` |\nR2 = 4\nчисло игроков хП3\nВ/О С/П\n"
        self.eggog("import", self.collect({"sum.pmk": SQUARE, "sum.txt": about}))
        self.assertEqual(self.json("shelf")[0]["keys"], "2.5 П1 4 П2")
        self.assertIn("число игроков П3", str(self.play("sum")[0]["scene"]))

    def test_a_manifest_html_and_files_that_are_left(self):
        files = {
            "manifest.csv": "program,description,title\nmore/a.txt,about.html,Named\n",
            "more/a.txt": SQUARE,
            "about.html": "<head><title>T</title></head><script>x()</script><p>Add &amp; win</p>",
            "a.txt": SQUARE.replace("+", "-"),
            "bad.txt": SQUARE.replace("03 ИП3\n", ""),
            "alone.md": "# Nothing\n",
            "a.md": "Привет".encode("cp1251"),
        }
        report = self.json("import", self.collect(files))
        left = {entry["source"].rsplit("/", 1)[1]: entry["reason"] for entry in report["left"]}
        self.assertEqual(set(left), {"bad.txt", "alone.md", "a.md"})
        self.assertIn("--encoding", left["a.md"])
        self.assertEqual({card["name"] for card in self.json("shelf")}, {"a", "a-2"})
        (named,) = self.json("shelf", "named", "add & win")
        self.assertNotIn("x()", self.eggog("list", named["path"]).stdout)

    def test_a_second_import_keeps_the_users_changes(self):
        folder = self.collect({"sum.txt": SQUARE})
        self.eggog("import", folder)
        kept = self.folder / "data" / "eggog" / "shelf" / "sum.pmk"
        kept.write_text(kept.read_text().replace("title: sum", "title: Mine"))
        self.eggog("import", folder)
        self.assertEqual([card["title"] for card in self.json("shelf")], ["Mine"])


harness.main()
