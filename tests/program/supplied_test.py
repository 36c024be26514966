"""The interfaces that eggog supplies, on the programs that they are for."""
from support import harness


@harness.needs_shared
class Book(harness.Case):
    def programs(self):
        for text in sorted((harness.SHARED / "seeds").glob("00[01]_*")):
            self.eggog("import", text, "--into", self.folder / "book")
        programs = sorted((self.folder / "book").glob("*.pmk"))
        self.assertEqual(len(programs), 63)
        return programs

    def test_every_imported_program_passes_its_examples(self):
        for report in self.json("test", *self.programs()):
            self.assertTrue(report["supplied"] and report["passed"], report)

    def test_run_starts_each_as_the_book_says(self):
        shown = {}
        for program in self.programs():
            shown[program.stem] = self.eggog("run", program).stdout.strip()
            self.assertNotIn("ГГ", shown[program.stem], program)
        self.assertEqual(shown["36-marathon"], "12.33")
        self.assertEqual(shown["wolves-and-goat"], "42.")


@harness.needs_shared
class Classics(harness.Case):
    def test_each_copy_in_the_corpus_opens_with_its_instruments(self):
        corpus = harness.SHARED / "corpus"
        names = "*/lunolet*", "*/LUNOLET*", "*/*wumpus*", "*/fox-*", "*/treasure-*", "*/bash-*"
        copies = [path for name in names for path in corpus.glob(name)]
        self.assertGreater(len(copies), 10)
        for report in self.json("test", *copies):
            self.assertTrue(report["supplied"] and report["passed"], report)

    def test_the_shelf_finds_a_classic_by_the_name_of_its_game(self):
        copy = harness.SHARED / "corpus" / "m61" / "lunolet-1.m61"
        folder = self.folder / "mine"
        folder.mkdir()
        (folder / "x.txt").write_text(self.eggog("list", copy, "--to", "hex").stdout)
        self.eggog("import", folder)
        for word in "лунолет", "Lunolet":
            self.assertEqual([card["game"] for card in self.json("shelf", word)], ["Lunolet-1"])


harness.main()
