"""What is kept when a terminal closes, or a process is stopped or killed."""
import random
import signal
import subprocess
import time

from support import harness
from support.pty_session import Session

FACTORIAL = harness.ROOT / "examples" / "factorial.pmk"
PASTES_ON, PASTES_OFF = "\x1b[?2004h", "\x1b[?2004l"


def text_of(path):
    return path.read_text() if path.exists() else ""


class Signals(harness.Case):
    def test_the_calculator_outlives_its_terminal(self):
        kept = self.folder / "data/eggog/calculator.pmk"
        for digit, number in enumerate((signal.SIGTERM, signal.SIGKILL, signal.SIGHUP), 1):
            session = Session(self, "calc")
            session.wait("МК-61")
            session.type(f"77{digit}s{digit}")
            session.until(lambda: f"R{digit}: 77{digit}" in text_of(kept))
            is_hang_up = number == signal.SIGHUP
            self.assertEqual(session.hang_up() if is_hang_up else session.end(number), -number)
        self.assertRegex(kept.read_text(), "R1: 771\n# R2: 772\n# R3: 773")
        self.assertEqual(self.json("history"), [])

    def test_a_run_is_kept_as_the_signal_finds_it(self):
        session = Session(self, "calc", "--speed", "max")
        session.wait("МК-61")
        session.type(":put 0 КИП4 БП 00\r!")
        session.wait("running")
        self.assertEqual(session.end(signal.SIGTERM), -signal.SIGTERM)
        self.assertIn("mode=running", text_of(self.folder / "data/eggog/calculator.pmk"))

    def test_a_resumed_game_outlives_its_terminal(self):
        path = self.folder / "game.save"
        for mode, prompt in (((), "To move"), (("--plain",), "> ")):
            self.play("bachet", "--seat=1=human", "--seed=1", lines=["take 1", f"save {path}"])
            session = Session(self, "play", "--resume", path, *mode)
            session.wait(prompt)
            session.type("take 3\r")
            session.until(lambda: "move 0 take 1\nmove 1 take 3\n" in path.read_text())
            session.hang_up()
            self.assertEqual(self.play("--resume", path)[0]["turn"], 0)

    def test_a_script_changes_no_file_that_it_only_resumes(self):
        path = self.folder / "game.save"
        self.play("bachet", "--save", path)
        before = path.read_text()
        self.play("--resume", path, lines=["take 1"])
        self.eggog("play", "--resume", path, stdin="take 1\n")
        self.assertEqual(path.read_text(), before)

    def test_control_z_gives_the_terminal_back_and_fg_takes_it_again(self):
        script = '"$0" calc; echo suspended; read line; fg; echo "exit $?"'
        session = Session(self, "-mc", script, harness.EGGOG, program="sh")
        session.wait(PASTES_ON)
        session.wait("МК-61")
        session.type("\x1a")
        self.assertIn(PASTES_OFF, session.wait("suspended"))
        session.type("\n")
        session.wait(PASTES_ON)
        session.type("q")
        self.assertIn(PASTES_OFF, session.wait("exit 0"))


class RandomUser(harness.Case):
    """Does things at random to three files and the calculator, and kills eggog as it writes."""

    def batch(self, *words, lines):
        """A process that has begun, and has been sent its lines."""
        command = [harness.EGGOG, "play", *map(str, words), "--batch"]
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        process = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL, **pipes)
        process.stdout.readline()
        process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        process.stdin.flush()
        return process

    def new_game(self, path):
        words = ["bachet", "--set=heap=200", f"--seed={self.rng.randrange(10**9)}", "--save", path]
        return self.batch(*words, lines=[f"take {self.rng.randint(1, 3)}" for _ in range(4)])

    def write_by_hand(self, path):
        self.owed.discard(text_of(path))  # the user's own doing
        path.write_text(f"my text {self.rng.random()}\n")

    def export(self, path):
        self.eggog("circuit", "export", "--to", "dot", "-o", path)

    def save_calculator(self, path):
        self.eggog("calc", stdin=f"{self.rng.randrange(10**8)} П1\nsave {path}\n")

    def play_two_at_once(self, path):
        games = [self.new_game(path), self.new_game(path)]
        for game in games:
            game.communicate()
            self.marks.add(f"seed {game.args[4].split('=')[1]}\n")

    def kill_a_game(self, path):
        game = self.new_game(path)
        time.sleep(self.rng.random() / 200)
        game.kill()
        game.communicate()

    def restore(self, path):
        versions = self.json("history", path)
        if versions:
            self.eggog("history", "--restore", self.rng.choice(versions)["version"])

    def use_calculator(self, _):
        """Each number has a register to itself, so no later state of the machine drops it."""
        register = "0123456789abcde"[self.sittings % 15]
        is_listing = self.sittings % 15 == 0 or self.rng.random() < 0.4
        self.sittings += 1
        number = str(self.rng.randrange(10**6, 10**7))
        session = Session(self, "calc", *[FACTORIAL] * is_listing)
        session.wait("ЭЛЕКТРОНИКА")
        session.type(f":set R{register} {number}\r")
        kept = self.folder / "data/eggog/calculator.pmk"
        session.until(lambda: number in text_of(kept))
        session.end(self.rng.choice([signal.SIGKILL, signal.SIGTERM, signal.SIGHUP]))
        self.marks.add(number)

    def test_every_text_can_still_be_had(self):
        self.rng, self.owed, self.marks, self.sittings = random.Random(1986), set(), set(), 0
        paths = [self.folder / name for name in ("a", "b.save", "в файл")]
        actions = [self.export, self.save_calculator, self.play_two_at_once, self.restore]
        actions += [self.write_by_hand, self.kill_a_game, self.kill_a_game, self.use_calculator]
        for _ in range(60):
            action, path = self.rng.choice(actions), self.rng.choice(paths)
            if action == self.write_by_hand and path.exists():
                self.export(path)  # so that the user overwrites no marked text
            action(path)
            self.owed |= {text_of(path)} - {""}
        found = {text_of(path) for path in [*paths, self.folder / "data/eggog/calculator.pmk"]}
        for version in self.json("history"):
            found.add(self.eggog("history", "--restore", version["version"], "-o", "-").stdout)
        self.assertGreater(len(self.owed), 15)
        self.assertEqual(self.owed - found, set())
        self.assertEqual([mark for mark in self.marks if mark not in "".join(found)], [])
        for text in found:
            self.assertTrue(not text.startswith("eggog-save") or text.endswith("\nend\n"))
        for path in paths:
            self.export(path)
        self.assertEqual({*self.folder.iterdir()}, {*paths, self.folder / "data"})


harness.main()
