"""The game that docs/interface.md builds, through the real program."""
import re

from support import harness


def fox():
    manual = (harness.ROOT / "docs" / "interface.md").read_text().split("## The fields")[0]
    bare, *groups = re.findall(r"```\n(.*?)```", manual, re.S)
    version, title, steps = bare.splitlines(keepends=True)
    return [version + title + "".join(groups[:n]) + steps for n in range(len(groups) + 1)]


class Manual(harness.Case):
    def test_each_stage_plays(self):
        for stage in fox():
            replies = self.play(self.write("fox.pmk", stage), lines=["keys 1 ↑ 2 С/П"])
            self.assertIsNone(replies[-1]["error"], stage)

    def test_examples_decide_the_status(self):
        self.assertTrue(self.json("test", self.write("fox.pmk", fox()[-1]))[0]["passed"])
        wrong = self.write("fox.pmk", fox()[-1].replace("X = 5", "X = 6"))
        report = self.eggog("test", wrong, status=1).stdout
        self.assertIn("fox.pmk:15: ", report)
        self.assertIn("X = 5; the display shows 5.", report)
        self.eggog("test", self.write("fox.pmk", fox()[-2]), status=1)

    def test_a_save_needs_no_file(self):
        file, save = self.write("fox.pmk", fox()[-1]), self.folder / "fox.save"
        self.play(file, "--save", save, "--seed", 2, lines=["1 1", "pencil 2 2"])
        file.unlink()
        errors = [reply["error"] for reply in self.play("--resume", save, lines=["undo"] * 3)]
        self.assertEqual(errors, [None, None, None, "there is nothing to undo"])


harness.main()
