"""The screens ask before they replace anything, and show nobody another's secret."""
from support import harness
from support.terminal import Terminal, needs_tmux

FACTORIAL = harness.ROOT / "examples" / "factorial.pmk"


@needs_tmux
class Keeping(harness.Case):
    def leave(self, screen):
        screen.type("q")
        return screen.wait("exit 0")

    def type_a_program(self):
        screen = Terminal(self, "calc")
        screen.wait("МК-61")
        screen.type(":put 0 ИП7 Fsin С/П\r")
        screen.wait("00 67 ИП7")
        return screen

    def test_a_game_with_no_file_is_kept_and_says_where(self):
        screen = Terminal(self, "play", "bachet", "--seat=1=human", size=(160, 24))
        screen.wait("To move: Player 1")
        screen.type("take 2\r")
        screen.wait("To move: Player 2")
        screen.type("n")
        screen.wait("Press it again")
        screen.type("ntake 3\r")
        kept = self.folder / "data/eggog/games/bachet.save"
        self.assertIn(f"eggog play --resume {kept}", self.leave(screen))
        self.assertIn("move 0 take 3", kept.read_text())
        self.assertIn("move 0 take 2", self.eggog("history", "--restore=1", "-o", "-").stdout)

    def test_each_game_from_a_file_is_kept_apart(self):
        for title in ("Ту/да, up", "Back"):
            rules = f"eggog-game 1\nkind heaps\ntitle {title}\nheaps 9\ntake 1 3 4\n"
            screen = Terminal(self, "play", self.write("mine.game", rules), "--seat=1=human")
            screen.wait("To move: Player 1")
            screen.type("take 3\r")
            screen.wait("To move: Player 2")
            self.leave(screen)
        names = {path.name for path in (self.folder / "data/eggog/games").iterdir()}
        self.assertEqual(names, {"own-Ту-да-up.save", "own-Back.save"})

    def test_a_file_is_replaced_only_on_a_yes(self):
        path = self.write("mine", "my text")
        screen = Terminal(self, "play", "bachet", "--save", "mine")
        screen.wait("Replace mine?")
        screen.type("\rn")
        screen.wait("exit 0", "left as it was")
        for words, start in ((["play", "bachet"], "Your move"), (["calc"], "МК-61")):
            path.write_text("my text")
            screen = Terminal(self, *words)
            screen.wait(start)
            screen.type(":save mine\r")
            screen.wait("Replace mine?")
            screen.type("n")
            screen.until(lambda text: "Replace" not in text)
            self.assertEqual(path.read_text(), "my text")
            screen.type(":save mine\ry")
            screen.wait("The earlier mine")
            self.assertNotEqual(path.read_text(), "my text")

    def test_a_listing_replaces_a_typed_program_only_on_a_yes_and_once_touched(self):
        kept = self.folder / "data/eggog/calculator.pmk"
        screen = self.type_a_program()
        screen.type(":open factorial\r")
        screen.wait("Replace the program")
        screen.type("n")
        screen.wait("00 67 ИП7")
        self.leave(screen)
        typed = kept.read_text()
        for keys, is_replaced in (("y", False), ("y5", True)):
            screen = Terminal(self, "calc", FACTORIAL)
            screen.wait("Replace the program")
            screen.type(keys)
            self.leave(screen)
            self.assertEqual(kept.read_text() != typed, is_replaced)
        self.assertEqual(self.eggog("history", "--restore=1", "-o", "-").stdout, typed)

    def test_a_second_calculator_undoes_nothing(self):
        untouched, touched = Terminal(self, "calc"), Terminal(self, "calc")
        untouched.wait("МК-61")
        touched.wait("МК-61")
        self.leave(self.type_a_program())
        self.leave(untouched)
        self.assertIn("00 67 ИП7", (self.folder / "data/eggog/calculator.pmk").read_text())
        touched.type("5")
        touched.wait("The earlier calculator.pmk is kept")
        self.assertIn("00 67 ИП7", self.eggog("history", "--restore=1", "-o", "-").stdout)


@needs_tmux
class Secrets(harness.Case):
    def test_no_extra_key_lifts_the_cover(self):
        screen = Terminal(self, "play", "bluff-drawn", "--seat", "all=human")
        self.assertNotIn("This round", screen.wait("Bluffer: press 1"))
        screen.type("1")
        screen.wait("This round")
        screen.type("\r\r")
        screen.wait("Judge: press 2")
        screen.keys("Left", "Enter", "Space", "1", "Escape")
        screen.wait("exit 0")  # only under the cover does Esc leave with the game as it was
        save = (self.folder / "data/eggog/games/bluff-drawn.save").read_text()
        self.assertRegex(save, r"move 0 claim \d\nend")

    def test_plain_lines_wait_for_a_word(self):
        screen = Terminal(self, "play", "bluff-drawn", "--seat", "all=human", "--plain")
        screen.wait("Bluffer: type ok")
        screen.type("ok\rclaim 1\r\r")
        text = screen.until(lambda text: text.count("Judge: type ok") == 2)
        self.assertNotIn("This round", text)

    def test_the_guessers_screen_is_the_same_whatever_was_hidden(self):
        seen = []
        for keys in ([], ["Tab"] * 5):
            screen = Terminal(self, "play", "code-breaking", "--set=form=english", "--seat=0=human")
            screen.wait("press 1")
            screen.keys("1", *keys, "Enter")
            screen.wait("press 2")
            screen.type("2:x\r")
            screen.until(lambda text: "that is not a move" in text)
            seen.append(screen.text(colours=True))
        self.assertEqual(*seen)

    def test_a_double_tap_answers_one_question(self):
        ticket = self.write("t.txt", "First? | 1 | a | b\nSecond? | 1 | a | b\n")
        screen = Terminal(self, "play", "examiner", "--data", ticket, "--save", "exam")
        screen.wait("First?")
        screen.type("\r\rq")
        screen.wait("exit 0")
        self.assertEqual((self.folder / "exam").read_text().count("move 0"), 1)


harness.main()
