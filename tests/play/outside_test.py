"""Outside programs as players, and series of games."""
import json
import shlex
import sys

from support import harness

PLAYER = harness.ROOT / "examples" / "players" / "reversi.py"


def python(*words):
    return "exec:" + shlex.join([sys.executable, "-S", *map(str, words)])


class Outside(harness.Case):
    def test_the_example_beats_random_moves(self):
        words = ["reversi", "--seat", f"0={python(PLAYER)}", "--seat=1=random", "--seed=1"]
        score = self.json("play", *words, "--games=12")
        ours, theirs = score["seats"]
        self.assertEqual((score["games"], score["different"], score["faults"]), (12, 12, 0))
        self.assertEqual((ours["player"], ours["wins"]), ("exec", theirs["losses"]))
        self.assertGreater(ours["wins"], 6)

    def test_it_sees_its_own_turns_and_no_secret(self):
        log = self.folder / "log"
        seat = f"1=exec:while read -r line; do printf '%s\\n' \"$line\" >> {log}; echo 11111; done"
        words = ["code-breaking", "--set=tries=2", "--seat=0=human", "--seat", seat]
        self.assertEqual(self.play(*words, lines=["hide 90817"])[-1]["results"], ["win", "loss"])
        first, second = map(json.loads, log.read_text().splitlines())
        self.assertEqual((first["turn"], first["played"]), (1, [{"seat": 0, "move": "hide"}]))
        self.assertEqual((first["ranges"][0]["verb"], second["played"]), ("guess", []))
        self.assertNotIn("90817", log.read_text())

    def test_one_that_misbehaves_forfeits(self):
        for command, limit, cause in [
            ("sleep 100", 0.05, "no answer in 0.05 s"),
            ("true", 60, "ended with no answer"),
            ("echo take 9", 60, "answered 'take 9'"),
            ("echo undo", 60, "answered 'undo'"),
            ("yes | tr -d '\\n'", 60, "longer than 1000 bytes"),
        ]:
            (reply,) = self.play("bachet", f"--seat=0=exec:{command}", f"--time-limit={limit}")
            self.assertEqual(reply["results"], ["loss", "win"])
            self.assertIn(cause, reply["error"])

    def test_only_the_command_line_names_one(self):
        path, seat = self.folder / "game.save", "--seat=1=exec:while read -r x; do echo 1; done"
        replies = self.play("bachet", seat, "--save", path, lines=["seat 0 exec:true", "take 2"])
        self.assertIn("only the command line", replies[1]["error"])
        self.assertIn("seat 1 human\nmove 0 take 2\nmove 1 take 1\n", path.read_text())
        self.assertEqual(self.play("--resume", path, seat, lines=["take 3"])[-1]["turn"], 0)

    def test_a_series_counts_each_seed_as_a_single_game_does(self):
        words = ["tic-tac-toe", "--seat=all=random"]
        results = [self.play(*words, f"--seed={5 + i}")[0]["results"][0] for i in range(8)]
        first = self.json("play", *words, "--seed=5", "--games=8")["seats"][0]
        counts = [results.count(result) for result in ("win", "draw", "loss")]
        self.assertEqual([first["wins"], first["draws"], first["losses"]], counts)
        table = self.eggog("play", *words, "--seed=5", "--games=8").stdout
        self.assertRegex(table, r"Random +{} +{} +{}\n".format(*counts))

    def test_options_that_do_not_suit_a_series(self):
        for words in (["--seat=0=human"], ["--save=x"], ["--batch"], ["--time-limit=1"]):
            self.eggog("play", "bachet", "--games=2", *words, status=2)
        self.eggog("play", "bachet", "--games=0", status=1)


harness.main()
