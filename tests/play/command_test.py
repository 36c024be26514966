import json

from support import harness


class Batch(harness.Case):
    def test_a_line_of_json_for_each_line(self):
        replies = self.play("bachet", lines=["take 4", "", "ВЗЯТЬ 1\r", "hint", "undo", "redo"])
        self.assertEqual(len(replies), 7)
        start, refused, blank, taken, hint, undone, redone = replies
        self.assertEqual(
            [start[key] for key in ("over", "turn", "moves", "results", "error")],
            [False, 0, ["take 1", "take 2", "take 3"], None, None],
        )
        self.assertIn("1…3", refused["error"])
        self.assertEqual((refused["scene"], blank["error"]), (start["scene"], None))
        self.assertEqual([move["seat"] for move in taken["played"]], [0, 1])
        self.assertIn(hint["hint"], hint["moves"])
        self.assertEqual((undone["scene"], redone["scene"]), (start["scene"], taken["scene"]))

    def test_machines_finish_before_the_first_line(self):
        (reply,) = self.play("bachet", "--seat=all=best", "--set", "heap=12")
        self.assertEqual((reply["over"], reply["results"]), (True, ["loss", "win"]))

    def test_the_person_moves_to_a_seat_that_was_not_chosen(self):
        (reply,) = self.play("bachet", "--seat", "0=example")
        self.assertEqual((reply["over"], reply["turn"]), (False, 1))
        (reply,) = self.play("bachet", "--seat", "0=example", "--seat", "1=random")
        self.assertTrue(reply["over"])

    def test_a_seat_beyond_the_players_is_refused(self):
        words = ["play", "marathon", "--batch", "--seat", "1=random"]
        self.assertIn("no seat 1", self.eggog(*words, status=1).stderr)
        self.eggog(*words, "--set", "players=2")

    def test_a_shared_game_keeps_secrets_through_undo_and_the_table(self):
        seen, table = {}, self.folder / "log.csv"
        for digit in "01":
            lines = [f"hide {digit}", "undo", "redo", "hint", "show 0", "show", f"csv {table}"]
            replies = self.play("even-odd", "--seat=all=human", "--seed=1", lines=lines)
            seen[digit] = replies, table.read_text(encoding="utf-8")
        self.assertEqual(seen["0"], seen["1"])

    def test_the_reply_to_undo_hides_the_card_from_both(self):
        words = ["bluff-drawn", "--seat=all=human", "--seed=1"]
        replies = self.play(*words, lines=["claim 1", "undo", "redo", "restart"])
        shown = [(reply["turn"], '"card-back"' in json.dumps(reply)) for reply in replies]
        self.assertEqual(shown, [(0, False), (1, True), (0, True), (1, True), (0, True)])

    def test_a_restart_reports_the_opening_move_again(self):
        start, _, again = self.play("bachet", "--seat", "0=best", lines=["take 1", "restart"])
        self.assertEqual(again, start)

    def test_a_seat_can_be_handed_over(self):
        replies = self.play("bachet", lines=["auto", "seat 0 best"])
        self.assertEqual((replies[1]["over"], replies[2]["results"]), (False, ["win", "loss"]))

    def test_undo_does_not_throw_again(self):
        replies = self.play("dice", "--set", "faces=100", lines=["throw", "undo"] * 3)
        self.assertEqual(len({json.dumps(reply["played"]) for reply in replies[1::2]}), 1)

    def test_a_hidden_card_changes_no_reply(self):
        seen = {}
        for card in "01":
            save = self.write(
                "card.save",
                "eggog-save 1\ngame bluff-drawn rules 1\nseed 5\nseat 0 best\nseat 1 human\n"
                f"move chance draw {card}\nmove 0 claim 1\nend\n",
            )
            seen[card] = self.play("--resume", save, lines=["hint", "show 1", "rules"])
        self.assertEqual(seen["0"], seen["1"])

    def test_a_failing_listing_loses(self):
        for code, cause in [("51 00", "no answer"), ("00 23", "error at step"), ("07 50", "7.")]:
            listing = self.write("bad.txt", "54 " * 50 + code.replace("51 00", "51 50"))
            reply = self.play("bachet", "--seat", f"0=listing:{listing}")[0]
            self.assertEqual(reply["results"], ["loss", "win"])
            self.assertIn(cause, reply["error"])

    def test_the_gauges_make_a_table(self):
        table = self.folder / "game.csv"
        self.play("bachet", "--seat", "1=human", lines=["2", "3", f"csv {table}"])
        self.assertEqual(table.read_text(), "step,move,left\n0,,13\n1,take 2,11\n2,take 3,8\n")


class Saves(harness.Case):
    def saved(self):
        path = self.folder / "my game.save"
        words = ["bachet", "--set", "heap=30", "--seed", "7", "--seat", "1=example"]
        self.play(*words, lines=["take 1", f"save {path}"])
        return path, self.play(*words, lines=["take 1", "take 2"])[-1]

    def test_a_game_goes_on_with_its_listing(self):
        path, unbroken = self.saved()
        for encoding, ending in [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8-sig", "\r")]:
            copy = self.write("copy", path.read_text().replace("\n", ending).encode(encoding))
            self.assertEqual(self.play("--resume", copy, lines=["take 2"])[-1], unbroken)

    def test_a_damaged_save_names_its_line(self):
        text = self.saved()[0].read_text()
        step, first = (text[: text.index(part)].count("\n") + 1 for part in ("pmk 00", "move 0"))
        for old, new, cause in [
            ("eggog-save 2", "eggog-save 3", ":1: this save has format version 3"),
            ("rules 1", "rules 9", ":2: this save follows rules 9"),
            ("heap 30", "heap 0", ":3: “Matches” takes 2…200, not '0'"),
            ("seed 7", "seed x", ":6: “Seed of chance” takes"),
            ("seed 7", "seed 7\nseed 8", ":7: line 6 has given this already"),
            ("seed 7", "", f":{first}: no line above gives the seed"),
            ("seat 0 human", "seat 0 exec:true", ":7: only the command line"),
            ("pmk 00 69", "pmk 00 65", f":{step}: "),
            ("move 0 take 1", "move 0 take 9", f":{first}: “Matches” takes 1…3, not '9'"),
            ("move 1", "move 0", f":{first + 1}: this move is not for '0'"),
            ("end\n", "", f":{first + 1}: the save is cut short"),
            (text, "", ":1: this is not a saved game"),
        ]:
            path = self.write("bad.save", text.replace(old, new))
            done = self.eggog("play", "--resume", path, "--batch", status=1)
            self.assertIn(f"bad.save{cause}", done.stderr)

    def test_a_save_holds_its_data(self):
        matrix, path = self.write("m.csv", "Title\n1;-2\n\n-3;4,5\n"), self.folder / "save"
        last = self.play("matrix-games", "--data", matrix, "--save", path, lines=["row 2"])[-1]
        matrix.unlink()
        self.assertEqual(self.play("--resume", path)[0]["scene"], last["scene"])

    def test_data_has_one_limit_in_a_file_and_in_a_save(self):
        rows = ["1 2", "3 4", *["# " + "x" * 1000] * 1100]
        data = self.write("m.txt", "\n".join(rows))
        lines = ["eggog-save 1", "game matrix-games rules 1", *(f"data {row}" for row in rows)]
        save = self.write("m.save", "\n".join([*lines, "end"]))
        for words in (["matrix-games", "--data", data], ["--resume", save]):
            self.assertIn("limit is 1 MB", self.eggog("play", *words, status=1).stderr)

    def test_a_typed_path_may_begin_at_home(self):
        saved = self.play("bachet", lines=["take 1", "save ~/game.save"])[-1]
        self.assertTrue((self.folder / "game.save").exists())
        self.assertEqual(self.play("--resume=~/game.save")[0]["scene"], saved["scene"])

    def test_a_save_that_cannot_be_written_is_reported(self):
        replies = self.play("bachet", lines=[f"save {self.folder}/absent/x"], status=1)
        self.assertIn("cannot write", replies[1]["error"])


class Options(harness.Case):
    def test_bad_input_says_what_would_do(self):
        for words, cause in [
            (["bachett"], "the nearest is 'bachet'"),
            (["bachet", "--set", "heap=1"], "2…200"),
            (["bachet", "--set", "hap=3"], "heap, most, last"),
            (["bachet", "--seat", "2=best"], "0…1"),
            (["bachet", "--seat", "1=clever"], "human, random, easy"),
            (["bachet", "--seat", "1=book"], "eggog import"),
            (["bachet", "--seat", "1=listing:absent.pmk"], "absent.pmk: cannot read"),
            (["bachet", "--physics", "example"], "--seat"),
            (["bachet", "--data", "LICENSE"], "takes no data"),
        ]:
            self.assertIn(cause, self.eggog("play", *words, "--batch", status=1).stderr)

    def test_wrong_usage(self):
        for words in (["play"], ["play", "bachet", "--x"], ["play", "--set"], ["fly"], ["--lang"]):
            self.assertIn("--help", self.eggog(*words, status=2).stderr)

    def test_the_catalogue(self):
        games = {game["id"]: game for game in self.json("games")}
        entry = [games["bachet"][key] for key in ("title", "kind", "seats", "programs")]
        self.assertEqual(entry, ["Bachet's game", "game", 2, [17]])
        self.assertIn("Игра Баше", self.eggog("games", "bachet", "--lang=ru").stdout)


harness.main()
