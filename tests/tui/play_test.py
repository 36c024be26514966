"""The game screen and the menu, played through tmux."""
import re

from support import harness
from support.terminal import Terminal, needs_tmux


def left(count):
    return lambda text: re.search(rf"Matches left +{count}\b", text) and "Your move" in text


@needs_tmux
class GameScreen(harness.Case):
    def test_keys_play_a_game_to_its_end(self):
        save = self.folder / "game.save"
        screen = Terminal(self, "play", "bachet", "--set", "heap=7", "--save", save)
        screen.wait("Your move", "▸ Take 1", "q quit")
        screen.keys("Left", "Left")
        screen.wait("▸ Take 3")
        screen.keys("Enter")
        screen.until(left("[123]"))
        self.assertIn("move 0 take 3", save.read_text())
        screen.keys("h")
        screen.wait("Hint: Take")
        screen.keys("Enter")
        screen.wait("You win")
        screen.keys("[")
        screen.wait("After move 2 of 3")
        screen.keys("p")
        screen.wait("You win")
        screen.keys("q")
        screen.wait("exit 0", "restored")

    def test_typed_moves_refusals_and_undo(self):
        screen = Terminal(self, "play", "bachet", "--seat", "1=human")
        screen.wait("To move: Player 1")
        screen.type("take 9\r")
        screen.wait("1…3", "To move: Player 1")
        screen.type("take 2\r")
        screen.wait("To move: Player 2")
        screen.keys("u")
        screen.wait("To move: Player 1", "r redo")
        screen.type("rs\r")
        screen.wait("Written to bachet.save")
        self.assertIn("take 2", (self.folder / "bachet.save").read_text())
        screen.type("take 1\r")
        screen.keys("Escape")
        screen.wait("exit 0")

    def test_clicks_move_a_piece_before_and_after_a_resize(self):
        screen = Terminal(self, "play", "wolves-and-goat", "--seat", "all=human")
        screen.click_on("[G]")
        screen.click_on("[•]")
        screen.wait("To move: Wolves")
        screen.resize(20, 5)
        screen.until(lambda text: len(text.splitlines()) == 5)
        screen.resize(120, 40)
        screen.wait("all as text", "█")
        screen.click_on("undo")
        screen.wait("To move: Goat")

    def test_a_clock_runs_and_its_flag_falls(self):
        screen = Terminal(self, "play", "chess-clock", "--set", "minutes=60")
        screen.wait("▸ Start")
        screen.keys("Enter")
        screen.wait("▸ Move made")
        screen.type(":tick 3599700\r")
        screen.wait("White's flag has fallen")

    def test_a_stepped_game_steps_runs_and_pauses(self):
        screen = Terminal(self, "play", "dice")
        screen.wait("x 10 steps")
        screen.keys("x", "Enter")
        screen.until(lambda text: re.search(r"Throws +11\b", text))
        screen.keys("Space", ">", ">", ">")
        screen.wait("Running ×8")
        screen.until(lambda text: int(re.search(r"Throws +(\d+)|$", text)[1] or 0) > 15)
        screen.keys("Space")
        screen.wait("Space run")

    def test_a_field_takes_arrows_and_an_exact_number(self):
        save = self.folder / "game.save"
        screen = Terminal(self, "play", "examiner", "--save", save)
        screen.wait("▸Answer")
        screen.keys("Right")
        screen.until(lambda text: re.search(r"▸Answer.* [1-9]", text))
        screen.type("9,5\r")
        screen.wait("2. What")
        self.assertRegex(save.read_text(), r"move 0 \w+ 9\.5\n")

    def test_no_colour_and_control_c(self):
        screen = Terminal(self, "play", "wolves-and-goat", env={"NO_COLOR": "1"})
        screen.wait("Your move")
        self.assertNotRegex(screen.text(colours=True), r"\x1b\[(\d+;)*[34][0-8]")
        screen.keys("C-c")
        screen.wait("exit 130", "restored")

    def test_a_dumb_terminal_gets_plain_lines(self):
        screen = Terminal(self, "play", "bachet", env={"TERM": "dumb"})
        screen.wait("Moves: take 1, take 2, take 3")


@needs_tmux
class Menu(harness.Case):
    def test_a_game_is_found_set_up_and_played(self):
        screen = Terminal(self)
        screen.wait("Games of strategy")
        screen.type("/bachet\r\r")
        screen.wait("Start the game")
        screen.keys("Down")
        screen.type("999\r")
        screen.wait("2…200")
        screen.type("20\r")
        screen.keys("Right", "Enter")
        screen.until(left(21))
        screen.type("take 1\r")
        screen.until(left("1[789]"))
        screen.keys("q")
        screen.wait("Games of strategy")
        screen.keys("End", "Enter")
        screen.wait("games/bachet.save")
        screen.keys("Enter")
        screen.until(left("1[789]"))
        screen.keys("q")
        screen.wait("The machines")
        screen.keys("F2")
        screen.wait("выход")
        screen.type("й")
        screen.wait("exit 0", "restored")

    def test_a_save_opens_and_a_missing_one_is_named(self):
        self.play("bachet", "--seat", "1=human", lines=["take 2", f"save {self.folder}/a.save"])
        screen = Terminal(self, size=(130, 40))
        screen.wait("Games of strategy")
        screen.keys("End", "Enter")
        screen.type("b.save\r")
        screen.wait("b.save: ")
        screen.type("\ra.save\r")
        screen.wait("To move: Player 2")


class PlainLines(harness.Case):
    def test_a_pipe_plays_to_the_end(self):
        lines = f"help\ntake 9\ntake 1\nhint\nauto\ncsv {self.folder}/a.csv\nquit\nundo\n"
        done = self.eggog("play", "bachet", "--set", "heap=5", stdin=lines)
        self.assertIn("1…3", done.stderr)
        for part in ("||||| (5)", "save FILE", "Player 2: Take", "Hint: Take"):
            self.assertIn(part, done.stdout)
        self.assertRegex(done.stdout, r"You win\nWritten to .*a\.csv\.\n$")
        self.assertEqual(len((self.folder / "a.csv").read_text().splitlines()), 5)


harness.main()
