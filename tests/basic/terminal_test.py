"""eggog basic in a terminal: the screen, the keys, and that nothing typed is lost."""
import os
import signal

from support import harness
from support.terminal import Terminal, needs_tmux


@needs_tmux
class Screen(harness.Case):
    def test_reversi_is_drawn_and_played(self):
        screen = Terminal(self, "basic", "reversi")
        screen.wait("Play a friend")
        screen.type("2")
        screen.wait("Black to move", "▀")
        screen.keys("Right", "q")
        screen.wait("White to move", "Black 4")
        self.assertIn("48;5;34m", screen.text(colours=True))
        screen.keys("Escape")
        screen.wait("Press any key")
        screen.keys("x")
        screen.wait("Black 4", "exit 0", "restored")

    def test_a_reply_a_break_and_going_on(self):
        text = 'LOCATE 5, 9: INPUT "Name"; N$\nPRINT "Hi, "; N$\nK$ = INPUT$(1): PRINT K$; "!"\n'
        screen = Terminal(self, "basic")
        screen.wait(">")
        screen.type(f'LOAD "{self.write("hi.bas", text)}"\rRUN\r')
        self.assertEqual(screen.find("Name?"), (8, 4))
        screen.type("Аняя\x7f\r")
        screen.wait("Hi, Аня\n")
        screen.keys("C-c")
        screen.wait("stopped at line 3\n>")
        screen.type("CONT\r")
        screen.until(lambda shown: "stopped" not in shown)
        screen.type("z")
        screen.wait("z!\n>")


@needs_tmux
class Prompt(harness.Case):
    def test_save_asks_before_it_replaces_another_file(self):
        path = self.write("game.bas", "10 REM OLD\n")
        screen = Terminal(self, "basic")
        screen.wait(">")
        screen.type("10 REM NEW\rSAVE game\r")
        screen.wait("Replace it?")
        screen.type("n\r")
        screen.wait("not saved")
        self.assertEqual(path.read_text(), "10 REM OLD\n")
        screen.type("SAVE game\ry\r20 END\rSAVE game\rBYE\r")
        screen.wait("exit 0")
        self.assertEqual(path.read_text(), "10 REM NEW\n20 END\n")
        self.assertIn("10 REM OLD\n", self.texts())

    def texts(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return "".join(path.read_text() for path in files)

    def test_what_is_typed_outlives_new_and_a_kill(self):
        screen = Terminal(self, "basic")
        screen.wait(">")
        screen.type("10 REM FIRST\rNEW\r10 REM SECOND\r?6*7\r")
        screen.wait("42")
        shell = screen.tmux("display", "-p", "#{pane_pid}").strip()
        with open(f"/proc/{shell}/task/{shell}/children") as children:
            os.kill(int(children.read()), signal.SIGKILL)
        self.assertIn("10 REM FIRST\n", self.texts())
        self.assertIn("10 REM SECOND\n", self.texts())
        Terminal(self, "basic").wait("The program that you typed last")

    def test_editing_works_after_ctrl_z_and_fg(self):
        screen = Terminal(self, "--version")
        screen.tmux("new-window", "env", "PS1=shell:", "bash", "--norc")
        screen.wait("shell:")
        screen.type(f"{harness.EGGOG} basic\r")
        screen.wait("BYE leaves")
        screen.type("?1")
        screen.wait("> ?1")
        screen.keys("C-z")
        screen.wait("Stopped")
        screen.type("fg\r")
        screen.until(lambda shown: shown.rstrip().endswith("> ?1"))
        screen.keys("Left", "7", "Enter")
        screen.wait(" 71\n")


harness.main()
