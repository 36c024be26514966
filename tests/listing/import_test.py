"""eggog import on the book and the article, and on other copies of them."""
import html
import random
import re

from support import harness

BOOK = harness.SHARED / "seeds" / "000_26ecf0753fe9401f.txt"
ARTICLE = harness.SHARED / "seeds" / "001_964c2f7471379908.txt"
RESTORED = harness.SHARED / "book" / "programs"


def essence(path):
    text = path.read_text(encoding="utf-8")
    return re.findall(r"(?m)^(?:\d\d \w\w .*|# model: .*|# angle: .*)$", text)


def cut(text, number):
    """The book from a program's heading to its instructions."""
    return re.search(rf"(?ms)^Программа {number}\. .*?^Инструкция", text)[0]


class Refusals(harness.Case):
    def test_another_text_is_refused(self):
        done = self.eggog("import", self.write("a.txt", "Программа 17. Концерт\n"), status=1)
        self.assertIn("a.txt: no program of", done.stderr)
        self.assertFalse((self.folder / "data").exists())

    def test_the_instructions_come_with_the_program(self):
        text = (
            "Программа 35. Таймер\nП1 ИП1 1 + П1 БП 01\n41 61 01 10 41 51 01\n"
            "Инструкция. Ввести число секунд и на-\n7\nжать С/П.\nДальше идёт рассказ.\n"
        )
        for page in ("utf-8", "cp1251", "koi8-r", "cp866"):
            self.eggog(
                "import", self.write("a.txt", text.encode(page)), "--into", self.folder / page
            )
            written = (self.folder / page / "35-timer.doubtful.pmk").read_text(encoding="utf-8")
            self.assertIn("# Инструкция. Ввести число секунд и нажать С/П.\n00 ", written)

    def test_a_table_that_is_not_the_books_is_doubtful(self):
        text = "Программа 35. Таймер\nП1 ИП1 1 + П1 БП 01\n41 61 01 10 41 51 01\nИнструкция.\n"
        done = self.eggog("import", self.write("a.txt", text), "--into", self.folder / "out")
        self.assertRegex(done.stdout, "35-timer +7 +doubtful +steps found: 7, expected: 10")
        written = self.folder / "out" / "35-timer.doubtful.pmk"
        self.assertEqual(list(written.parent.iterdir()), [written])
        self.assertEqual(self.json("list", written)["code"], "41 61 01 10 41 51 01")


@harness.needs_shared
class Import(harness.Case):
    def run_import(self, content):
        """The report by name, once each file that is not doubtful is found to be right."""
        into = self.folder / f"out{len(list(self.folder.iterdir()))}"
        report = self.json("import", self.write("text", content), "--into", into)
        for program in report["programs"]:
            name = f"{program['name']}.pmk"
            if program["status"] != "doubtful":
                self.assertEqual(essence(into / name), essence(RESTORED / name), name)
        return {program["name"]: program for program in report["programs"]}

    def count_good(self, content):
        return sum(row["status"] != "doubtful" for row in self.run_import(content).values())

    def test_the_book_in_any_form_gives_every_program(self):
        text = BOOK.read_text(encoding="utf-8")
        copies = {
            "as it is": text,
            "UTF-16 with spaces": text.replace("\t", " ").replace("\n", "\r\n").encode("utf-16"),
            "CP1251": text.encode("cp1251", "replace"),
            "spaced out": "Предисловие\n" * 99 + text.expandtabs().replace("\n", "\n\n"),
            "HTML": "<br>\n".join(html.escape(text).splitlines()),
            "no headings": text.replace("Программа", "Пример"),
            "Markdown": text.replace("\t", " | ").replace("\nПрограмма", "\n## Программа"),
        }
        for name, content in copies.items():
            with self.subTest(name):
                self.assertEqual(self.count_good(content), 61)

    def test_the_article_gives_both_forms_of_its_game(self):
        report = self.run_import(ARTICLE.read_bytes())
        self.assertEqual(
            {name: row["status"] for name, row in report.items()},
            {"wolves-and-goat": "exact", "wolves-and-goat-mk61": "exact"},
        )

    def test_the_article_may_have_lost_its_signs_to_an_old_encoding(self):
        text = ARTICLE.read_text(encoding="utf-8")
        self.assertEqual(self.count_good(text.encode("cp1251", "replace")), 2)

    def test_tables_may_be_run_into_paragraphs(self):
        text = BOOK.read_text(encoding="utf-8")
        parts = " ".join(cut(text, number) for number in (4, 17, 40, 55))
        self.assertEqual(self.count_good(" ".join(parts.split())), 4)

    def test_repairs_are_named(self):
        text = BOOK.read_text(encoding="utf-8")
        timer = cut(text, 35)
        self.assertEqual(self.run_import(timer)["35-timer"]["status"], "exact")
        changed = self.run_import(timer.replace("ИП9", "ИП8").replace("69", "68"))["35-timer"]
        self.assertEqual((changed["status"], changed["steps"]), ("repaired", [1]))
        self.assertIn("misprint at 21 34", self.run_import(cut(text, 56))["56-rocket"]["details"])

    def test_a_row_may_lose_one_of_its_lines(self):
        lines = cut(BOOK.read_text(encoding="utf-8"), 17).splitlines()
        for lost in (1, 2, 7, 8):
            report = self.run_import("\n".join(lines[:lost] + lines[lost + 1 :]))
            self.assertEqual(report["17-bachet"]["status"], "repaired", lost)

    def test_a_worse_scan_is_never_taken_for_right_when_wrong(self):
        dice = random.Random(1)
        text = BOOK.read_text(encoding="utf-8")
        spoilt = re.sub(
            r"(?<=\t)[^\t\n]+(?=\t)",
            lambda cell: dice.choice(["", "~", "77"]) if dice.random() < 0.02 else cell[0],
            text,
        )
        self.assertGreaterEqual(self.count_good(spoilt), 55)

    def test_an_earlier_import_gains_its_instructions(self):
        self.eggog("import", BOOK)
        path = self.folder / "data" / "eggog" / "programs" / "11-loyd-mate-in-3.pmk"
        whole = path.read_text(encoding="utf-8")
        self.assertRegex(whole, r"(?s)# Инструкция.*в регистре Y\.\n00 ")
        self.assertNotIn("магарадж", whole)
        path.write_text(re.sub(r"(?ms)^# Инструкция.*?^(?=00 )", "", whole), encoding="utf-8")
        self.eggog("import", BOOK)
        self.assertEqual(path.read_text(encoding="utf-8"), whole)

    def test_a_changed_file_is_kept(self):
        self.eggog("import", ARTICLE)
        path = self.folder / "data" / "eggog" / "programs" / "wolves-and-goat.pmk"
        self.assertEqual(self.eggog("import", ARTICLE, "--lang", "ru").stderr, "")
        mine = path.read_bytes() + b"# my note\n"
        path.write_bytes(mine)
        self.assertIn("was kept", self.eggog("import", ARTICLE).stderr)
        self.assertEqual(path.read_bytes(), mine)


harness.main()
