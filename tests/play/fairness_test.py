"""Secrets in batch play, the help that an exam counts, and what undo must not lose."""
from support import harness

FORBID_ALL = "eggog-ticket 1\nforbid all\n"


class Secrets(harness.Case):
    def test_the_reply_to_a_change_of_turn_holds_no_card(self):
        for line in ("undo", "seat 1 human", "seat 0 human", "redo", "restart"):
            words = ["bluff-written", "--seat=all=human", "--seed=1"]
            replies = [self.play(*words, lines=[f"write {n}", "claim 0", line])[-1] for n in "01"]
            self.assertEqual(*replies, line)

    def test_handing_a_seat_over_shows_no_code(self):
        words = ["code-breaking", "--seat=all=human", "--seed=1"]
        for lines in (["seat 0 best"], ["guess 11111", "undo"], ["seat 0 best", "takeover"]):
            replies = self.play(*words, lines=["hide 90817", *lines])
            self.assertNotIn("90817", str(replies[1:]))

    def test_an_empty_line_then_gives_the_mover_their_view(self):
        lines = ["write 1", "claim 0", "undo", ""]
        _, written, _, _, again = self.play("bluff-written", "--seat=all=human", lines=lines)
        self.assertEqual(again["scene"], written["scene"])


class Exams(harness.Case):
    QUESTIONS = "One? | 1\nTwo? | 2\n"

    def exam(self, *lines, head="", words=()):
        ticket = self.write("ticket.txt", head + self.QUESTIONS)
        return self.play("examiner", "--data", ticket, *words, lines=lines)

    def test_the_mark_names_the_help(self):
        for lines, named in [
            (["1", "2"], "out of 5."),
            (["5", "undo", "1", "2"], "Help was used: Undo."),
            (["5", "restart", "hint", "1", "2"], "Help was used: Undo, Hint."),
            (["auto", "2"], "Help was used: Move for me."),
            (["seat 0 best"], "Help was used: Move for me."),
        ]:
            self.assertTrue(self.exam(*lines)[-1]["message"].endswith(named), lines)

    def test_a_save_remembers_the_help(self):
        path = self.folder / "exam.save"
        self.exam("hint", words=["--save", path])
        self.assertIn("used: Hint", self.play("--resume", path, lines=["1", "2"])[-1]["message"])

    def test_a_ticket_forbids_it(self):
        lines = ["undo", "restart", "hint", "auto", "seat 0 best"]
        replies = self.exam("5", *lines, "2", head=FORBID_ALL)
        for reply in replies[2:-1]:
            self.assertIn("forbids", reply["error"])
            self.assertIsNone(reply["hint"])
        self.assertRegex(replies[-1]["message"], r"1 of 2\. .* out of 5\.$")


class Undo(harness.Case):
    def test_a_running_stopwatch_keeps_its_time(self):
        lines = ["start", "tick 10000", "lap", "tick 5000", "undo", "undo"]
        *_, undone, refused = self.play("stopwatch", lines=lines)
        unlapped = self.play("stopwatch", lines=["start", "tick 15000"])[-1]
        self.assertEqual((undone["scene"], undone["error"]), (unlapped["scene"], None))
        self.assertIn("throw away the time", refused["error"])
        self.assertEqual(refused["scene"], unlapped["scene"])

    def test_a_chess_clock_charges_the_time_to_the_one_who_had_not_moved(self):
        started = self.play("chess-clock", lines=["start"])[-1]
        lines = ["start", "tick 3000", started["moves"][0], "tick 4000", "undo"]
        unpressed = self.play("chess-clock", lines=["start", "tick 7000"])[-1]
        self.assertEqual(self.play("chess-clock", lines=lines)[-1]["scene"], unpressed["scene"])

    def test_undo_after_a_fallen_flag_keeps_the_time_too(self):
        lines = ["start", "tick 1000", "press", "tick 60000", "press", "tick 299000", "undo"]
        *_, fallen, undone = self.play("chess-clock", lines=lines)
        unpressed = self.play("chess-clock", lines=[*lines[:4], lines[5]])[-1]
        self.assertEqual(fallen["results"], ["loss", "win"])
        self.assertEqual(undone["scene"], unpressed["scene"])

    def test_after_the_autopilot_it_gives_the_seat_back(self):
        path = self.folder / "flight.save"
        flown = self.play("moon-landing", "--seed=1", "--save", path, lines=["seat 0 random"])[-1]
        self.assertEqual(flown["results"], ["loss"])
        undone = self.play("--resume", path, lines=["undo"])[-1]
        self.assertEqual((undone["error"], undone["turn"]), (None, 0))

    def test_take_over_takes_ones_own_seat(self):
        lines = ["takeover", "seat 0 human", "seat 1 best", "takeover", "seat 0 best"]
        replies = self.play("bachet", "--set=heap=99", "--seat=0=best", lines=lines)
        self.assertIn("no seat of yours", replies[1]["error"])
        self.assertEqual(replies[-1]["turn"], 1)

    def test_a_change_of_model_gives_the_last_register_back(self):
        lines = "42 ПE\nmodel b3-34\nmodel mk54\nmodel mk52\nshow RE\n"
        printed = self.eggog("calc", stdin=lines).stdout
        self.assertIn("Б3-34 has no RE. Its 42 comes back", printed)
        self.assertTrue(printed.endswith("4.2000000e+01\n"), printed)


harness.main()
