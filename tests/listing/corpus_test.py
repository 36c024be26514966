"""The reader on hobbyists' files, as they are and as people, Windows and spreadsheets save them."""
import csv
import io
import re
import unicodedata

from support import harness

CORPUS = harness.SHARED / "corpus"
SAMPLES = [
    "steps/kon-tiki-lunolet-1.txt",
    "steps/soccer-manager-dolgushin-notebook.txt",
    "rows/determinant_and_permanent.txt",
    "rows/factorial.txt",
    "made/wumpus.numbered.txt",
    "table/ostrov.txt",
    "labels/date-mjd.pmk",
    "labels/queens.pmk",
    "hex/diakonov_3.7.txt",
    "hex/lunar.hex.txt",
    "compiler/lunar.listing.txt",
    "m61/pogonya.m61",
    "latin/LUNOLET-1.MK52",
]
PROSE = (
    "Игра 21\nАвтор: И. Петров, 1987\n\n{}\n\nИнструкция:\n"
    "1. Ввести число 100 в регистр 4.\n2. Нажать В/О С/П, через 5 с ответ.\n"
)
ASCII = {"≥": ">=", "≠": "!=", "×": "*", "÷": "/", "↑": "^", "↔": "<->", "√": "sqrt", "²": "^2"}
ASCII |= {"→": "->", "←": "<-", "−": "-", "–": "-", "π": "pi", "⟳": "круг", "↻": "круг", "′": "'"}


def in_code_page(text, name):
    return "".join(ASCII.get(sign, sign) for sign in text).encode(name, "ignore")


def as_csv(text, delimiter):
    out = io.StringIO()
    rows = (line.split("\t") for line in text.splitlines())
    csv.writer(out, delimiter=delimiter).writerows(
        [re.sub(r"^0(\d)$", r"\1", cell) for cell in row] for row in rows
    )
    return out.getvalue()


def resavings(text):
    yield "a mark and CRLF", ("\ufeff" + text.replace("\n", "\r\n")).encode()
    yield "CR", text.replace("\n", "\r")
    yield "UTF-16", text.encode("utf-16")
    for page in ("cp1251", "koi8-r", "cp866"):
        yield page, in_code_page(text, page)
    yield "decomposed", unicodedata.normalize("NFD", text)
    yield "capitals", text.upper()
    yield "small letters", text.lower()
    yield "Latin look-alikes", text.translate(str.maketrans("АВСЕКМНОХхсео", "ABCEKMHOXxceo"))
    yield "Cyrillic look-alikes", text.translate(str.maketrans("ABCEKMHOXxceo", "АВСЕКМНОХхсео"))
    yield "dashes", text.replace("-", "—")
    yield "a space for each tab", text.replace("\t", " ")
    yield "hard spaces", text.expandtabs().replace(" ", "\u00a0")
    yield "indents and empty lines", "".join(f"  {line} \n\n" for line in text.splitlines())
    yield "title and instructions", PROSE.format(text)
    if "\t" in text and ";" not in text:
        yield "CSV with commas", as_csv(text, ",")
        yield "CSV with semicolons", as_csv(text, ";")


@harness.needs_shared
class Corpus(harness.Case):
    def expected(self):
        with open(CORPUS / "expected.tsv", encoding="utf-8") as table:
            return {row["file"]: row for row in csv.DictReader(table, delimiter="\t")}

    def test_every_file_yields_its_bytes(self):
        for name, row in self.expected().items():
            with self.subTest(name):
                listing = self.json("list", CORPUS / name)
                self.assertEqual((listing["code"], listing["model"]), (row["code"], row["model"]))

    def test_a_file_saved_again_reads_the_same(self):
        expected = self.expected()
        for name in SAMPLES:
            for way, content in resavings((CORPUS / name).read_text(encoding="utf-8")):
                with self.subTest(name, way=way):
                    done = self.eggog("list", self.write("again", content), "--to", "hex")
                    self.assertEqual(done.stdout.strip(), expected[name]["code"])

    def test_registers_come_with_the_program(self):
        script = self.json("list", CORPUS / "m61/lunolet-1.m61")["registers"]
        self.assertEqual((script["R4"], script["RD"]), ("1.6200000e+00", "4.0000000e+02"))
        state = self.json("list", CORPUS / "android/lunolet1.pmk")["registers"]
        self.assertEqual(state["R5"], "2.2500000e+03")

    def test_a_magazines_listing_opens_with_its_prose(self):
        article = self.json("list", harness.SHARED / "seeds" / "001_964c2f7471379908.txt")
        self.assertEqual(
            (article["book"], article["title"]), ("wolves-and-goat", "Поединок с роботом")
        )
        self.assertEqual(article["read"]["format"], "numbered steps")


harness.main()
