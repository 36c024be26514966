"""Files that eggog replaces, and the history that keeps them."""
import random
import resource
import shutil
import stat
import subprocess
import unittest

from support import harness

EXPORT = ["circuit", "export", "--to", "dot", "-o"]


class Keeper(harness.Case):
    def versions(self, *name):
        """The texts in the history, oldest first."""
        return [
            self.eggog("history", "--restore", version["version"], "-o", "-").stdout
            for version in self.json("history", *name)
        ]

    def test_a_replaced_file_comes_back(self):
        path = self.write("notes.txt", "my notes\n")
        self.assertIn("eggog history --restore 1", self.eggog(*EXPORT, path).stderr)
        self.assertEqual(self.eggog(*EXPORT, path).stderr, "")  # the same text again
        exported = path.read_text()
        self.assertRegex(self.eggog("history", "notes").stdout, r"1 .* 9 .*notes.txt\n +my notes")
        self.assertEqual(self.json("history", "other"), [])
        self.eggog("history", "--restore", 1)
        self.assertEqual(path.read_text(), "my notes\n")
        self.assertEqual(self.versions(path), ["my notes\n", exported])
        self.assertIn("no version 9", self.eggog("history", "--restore", 9, status=1).stderr)

    def test_a_history_of_version_1(self):
        shutil.copytree(harness.ROOT / "tests/fixtures/history", self.folder / "data/eggog/history")
        self.assertEqual(self.json("history")[0]["path"], "/home/user/game.save")
        self.assertEqual(self.versions(), ["the old text\n"])

    def test_the_oldest_versions_go_past_the_bound(self):
        folder = self.folder / "data/eggog/history"
        folder.mkdir(parents=True)
        for number in range(1, 8):
            with open(folder / f"{number}-{number:016x}", "wb") as sparse:
                sparse.truncate(16 << 20)
        self.eggog(*EXPORT, self.write("a", "new"))
        self.assertEqual(sorted(path.name[0] for path in folder.iterdir()), list("2345678"))

    def test_what_the_history_cannot_take_stays_beside_the_file(self):
        large = self.write("large", bytes(17 << 20))
        self.assertIn("large.~1~", self.eggog(*EXPORT, large).stderr)
        self.assertEqual((self.folder / "large.~1~").stat().st_size, 17 << 20)
        self.env["XDG_DATA_HOME"] = str(large)  # no folder can be made there
        self.eggog(*EXPORT, self.write("small", "mine"))
        self.assertEqual((self.folder / "small.~1~").read_text(), "mine")

    def test_yesterdays_command_wipes_no_game(self):
        path = self.folder / "game.save"
        words = ["bachet", "--seat", "0=best", "--save", path]
        self.play(*words, lines=["take 1", "take 2", "undo", "take 3"])
        yesterday = path.read_text()
        self.assertEqual(self.versions(), [])
        done = self.eggog("play", *words, "--batch", stdin="hint\ntake 9\n")
        self.assertIn("left as it was", done.stderr)
        self.assertEqual(path.read_text(), yesterday)
        self.play(*words, lines=["take 2"])
        self.assertEqual(self.versions(), [yesterday])

    def test_a_restart_and_an_undo_of_yesterdays_moves_keep_a_copy(self):
        path = self.folder / "game.save"
        self.play("bachet", "--seat=1=human", "--save", path, lines=["3", "restart", "1", "2"])
        self.play("--resume", path, "--save", path, lines=["3", "undo"])
        self.assertEqual(len(self.versions()), 1)
        self.play("--resume", path, "--save", path, lines=["undo", "undo"])
        first, second = self.versions()
        self.assertIn("move 0 take 3\nend", first)
        self.assertIn("move 0 take 1\nmove 1 take 2\nend", second)

    def test_saving_again_and_again_by_hand_makes_no_copies(self):
        path = self.write("game.save", "mine")
        self.play("bachet", lines=[f"save {path}", "take 1", f"save {path}"] * 2)
        self.assertEqual(self.versions(), ["mine"])

    def test_a_save_never_replaces_what_the_game_reads(self):
        matrix, listing = self.write("m.csv", "1,2\n3,4\n"), self.write("p.txt", "01 50")
        for words in (
            ["matrix-games", "--data", matrix, "--save", self.folder / "." / "m.csv"],
            ["bachet", "--seat", f"1=listing:{listing}", "--save", listing],
        ):
            self.assertIn("would replace", self.eggog("play", *words, status=2).stderr)

    def test_the_panels_save_keeps_the_old_text(self):
        path = self.write("mine.pmk", "by hand")
        self.eggog("calc", stdin=f"save {path}\n")
        self.assertEqual(self.versions(), ["by hand"])

    def test_a_save_that_fails_is_a_failure(self):
        for mode in ("--batch", "--plain"):
            absent = self.folder / "absent" / "x"
            self.eggog("play", "bachet", mode, stdin=f"save {absent}\ntake 1\n", status=1)
            self.eggog("play", "bachet", mode, "--save", absent, status=1)

    def test_standard_output_is_appended_to(self):
        log = self.write("log", "earlier\n")
        with log.open("a") as stream:
            subprocess.run([harness.EGGOG, *EXPORT, "/dev/stdout"], stdout=stream, env=self.env)
        self.assertTrue(log.read_text().startswith("earlier\ndigraph"))

    def test_a_dangling_link_stays_a_link(self):
        link = self.folder / "link"
        link.symlink_to("target")
        self.eggog(*EXPORT, link)
        self.assertTrue(link.is_symlink())
        self.assertIn("digraph", (self.folder / "target").read_text())

    def test_the_data_folder_is_the_users_alone(self):
        self.eggog(*EXPORT, self.write("a", "mine"))
        for path in [self.folder / "data", *(self.folder / "data").rglob("*")]:
            self.assertEqual(stat.S_IMODE(path.stat().st_mode) & 0o077, 0, path)

    def test_two_calculators_write_blocks_of_one_eeprom(self):
        def start():
            words = [harness.EGGOG, "calc", "--model", "mk52"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = self.enterContext(subprocess.Popen(words, text=True, env=self.env, **pipes))
            return lambda line: (
                print(line, file=process.stdin, flush=True),
                process.stdout.readline(),
            )[1]

        first, second = start(), start()
        for send, number in ((first, 111), (second, 222)):
            send(f"{number} П0")
            send("eeprom data")
            send("eeprom write")
        for send, address in ((first, 1000007), (second, 1003207)):
            self.assertIn("Moved into", send(f"{address} А↑ ↑↓"))
        lines = "eeprom data\n1000007 А↑ ↑↓\nИП0\n1003207 А↑ ↑↓\nИП0\n"
        self.assertRegex(
            self.eggog("calc", "--model=mk52", stdin=lines).stdout, r"(?s)111\..*222\."
        )

    def test_a_second_unreadable_file_does_not_replace_the_first(self):
        path = self.folder / "data/eggog/mk52.eeprom"
        path.parent.mkdir(parents=True)
        for text in ("first", "second"):
            path.write_text(text)
            self.assertIn("set aside", self.eggog("calc").stderr)
        self.assertEqual(path.with_suffix(".eeprom.unread").read_text(), "second")
        self.assertEqual(self.versions(), ["first"])

    def test_running_out_of_memory_is_told(self):
        def run(*words):
            return subprocess.run(
                [harness.EGGOG, *map(str, words)],
                capture_output=True,
                text=True,
                env=self.env,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (8 << 20, 8 << 20)),
            )

        if run("--version").returncode != 0:
            raise unittest.SkipTest("a sanitizer needs more memory than that")
        rng = random.Random(1)
        rows = [[str(rng.randrange(10**35)) for _ in range(100)] for _ in range(100)]
        matrix = self.write("m.txt", "\n".join(map(" ".join, rows)))
        for words in (
            ["list", self.write("long.txt", "01 " * (5 << 20))],
            ["solve", "matrix", matrix],
        ):
            done = run(*words)
            self.assertEqual((done.returncode, done.stdout), (1, ""), words)
            self.assertIn("out of memory", done.stderr)


harness.main()
