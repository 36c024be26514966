"""What a released eggog stored or printed must keep working. tools/fixtures.py adds fixtures."""
import json
import shlex

from support import harness

FIXTURES = harness.ROOT / "tests" / "fixtures"


class Promises(harness.Case):
    def assert_extends(self, new, old, place, must_equal):
        """`new` has all that `old` has; its values are the same, or at least of the same kind."""
        if isinstance(old, dict):
            for key, value in old.items():
                self.assertIn(key, new, place)
                self.assert_extends(new[key], value, f"{place}.{key}", must_equal)
        elif isinstance(old, list) and must_equal:
            for pair in zip(new, old, strict=True):
                self.assert_extends(*pair, f"{place}[]", True)
        elif isinstance(old, list):
            self.assertIsInstance(new, list, place)
            if old and new:
                self.assert_extends(new[0], old[0], f"{place}[0]", False)
        elif must_equal:
            self.assertEqual(new, old, place)
        elif old is not None:
            self.assertEqual(isinstance(new, str), isinstance(old, str), place)

    def test_every_game_has_a_save(self):
        saved = {path.name.split(".")[0] for path in (FIXTURES / "saves").glob("*.save")}
        self.assertLessEqual({game["id"] for game in self.json("games")}, saved)

    def test_saves_replay_to_the_same_end(self):
        for save in sorted((FIXTURES / "saves").glob("*.save")):
            (reply,) = self.play("--resume", save, status=0)
            reply["gauges"] = {p["id"]: p["value"] for p in reply["scene"] if p["kind"] == "gauge"}
            recorded = json.loads(save.with_suffix(".json").read_text())
            self.assert_extends(reply, recorded, save.name, True)

    def test_json_only_gains_fields(self):
        for line in (FIXTURES / "json" / "commands.txt").read_text("utf-8").splitlines():
            if line.startswith("#"):
                continue
            name, fields, command = (part.strip() for part in line.split("|"))
            recorded = json.loads((FIXTURES / "json" / f"{name}.json").read_text("utf-8"))
            output = json.loads(self.eggog(*shlex.split(command), status=None).stdout)
            self.assert_extends(output, recorded, name, False)
            self.assert_extends(output, {key: recorded[key] for key in fields.split()}, name, True)

    def test_listings_of_version_2_pass_their_examples(self):
        reports = self.json("test", *(FIXTURES / "pmk").glob("*-2.pmk"))
        self.assertEqual([r["passed"] and r["examples"] > 0 for r in reports], [True] * 3)

    def test_a_ticket_of_version_1(self):
        ticket = FIXTURES / "tickets" / "rivers.1.txt"
        words = ["examiner", "--data", ticket, "--set", "tutor=yes"]
        replies = self.play(*words, lines=["2428", "3530", "2"])
        self.assertIn("That is the Ural.", json.dumps(replies[1]))
        self.assertEqual(replies[2]["moves"], ["answer 1", "answer 2", "answer 3"])
        self.assertIn("2 of 2", replies[3]["message"])


harness.main()
