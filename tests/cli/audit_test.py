import functools
import sys

from support import harness

BACHET = (harness.ROOT / "examples" / "bachet.pmk").read_text()
PROGRAMS = harness.SHARED / "book" / "programs"
COUNTS = ["lines", "wins", "draws", "losses", "faults", "slips"]
sys.setrecursionlimit(5000)


def patched(changes):
    """Our Bachet with other codes at some steps."""
    codes = [line.split()[1] for line in BACHET.splitlines() if line[:1].isdigit()]
    for step, code in changes.items():
        codes[step : step + len(code.split())] = code.split()
    return " ".join(codes)


def edited(changes):
    """The same as a .pmk, to which fields can be added."""
    steps = "".join(f"{step:02} {code}h\n" for step, code in enumerate(patched(changes).split()))
    return "# pmk: 1\n# model: b3-34\n" + steps


# Each answer keeps the opponent's last five takes in R1 to R5, and steps one of them by КИП4.
TRAIL = {30: "31 40 64 45 63 44 62 43 61 42 60 41 D4 60 51 00"}
# It sums the takes as digits in base 3, and divides by the sum less 9840,
# which is 0 after eight takes of 3.
TRAP = {30: "31 44 65 03 12 10 45 09 08 04 00 11 23 64 51 00"}


class Audit(harness.Case):
    def audit(self, changes, *words, status=1):
        path = self.write("listing.txt", patched(changes))
        return self.json("audit", "bachet", path, "--model", "b3-34", *words, status=status)

    def test_a_right_listing_passes(self):
        result = self.json("audit", "bachet", "example", "--seat", 0)
        self.assertEqual([result[name] for name in COUNTS], [27, 27, 0, 0, 0, 0])

    def test_the_model_and_the_angle_reach_any_listing(self):
        save = self.folder / "game.save"
        switches = ["--model", "mk52", "--angle", "g"]
        self.play("bachet", "--seat", "1=example", *switches, lines=[f"save {save}"])
        self.assertRegex(save.read_text(), "model: mk52\n.*angle: g")
        self.assertEqual(self.json("audit", "bachet", "example", *switches)["faults"], 0)
        self.assertIn("not a model", self.eggog("play", "bachet", "--model=ti59", status=2).stderr)

    def test_losing_a_lost_game_is_no_finding(self):
        result = self.json("audit", "bachet", "example", "--seat", 1)
        self.assertEqual((result["losses"], result["value"], result["findings"]), (1, "loss", []))

    def test_counts_pass_64_bits(self):
        result = self.json("audit", "bachet", "example", "--seat", 0, "--set", "heap=199")
        self.assertEqual((result["lines"], result["wins"]), (3**49, 3**49))

    def test_slips_are_counted_as_in_the_unmerged_tree(self):
        @functools.cache
        def tree(left):  # lines, wins and slips of a player who always takes one
            below = [
                (1, 0, 0) if n == left - 1 else tree(left - 1 - n) for n in (1, 2, 3) if n < left
            ]
            lines, wins, slips = map(sum, zip(*below)) if below else (1, 1, 0)
            return lines, wins, slips + (left % 4 > 1)

        result = self.audit({14: "54 54"}, "--seat", 0, "--set", "heap=29")
        self.assertEqual((result["lines"], result["wins"], result["slips"]), tree(29))
        self.assertEqual(result["findings"][0]["moves"], ["take 1", "take 1", "take 1"])

    def test_each_fault_has_its_kind(self):
        faults = {
            "illegal": {27: "09"},
            "false-claim": {22: "54 54", 25: "00"},
            "error": {27: "00 23 50"},
            "hang": {27: "51 27"},
        }
        for kind, changes in faults.items():
            result = self.audit(changes, "--seat", 0)
            self.assertEqual([finding["kind"] for finding in result["findings"]], [kind])
            self.assertEqual((result["lines"], result["faults"]), (1, 1))

    def test_a_finding_opens_in_play(self):
        self.audit({16: "09"}, "--seat", 1, "--saves", self.folder / "found")
        reply = self.play("--resume", self.folder / "found" / "bachet-illegal.save")[0]
        self.assertIn("rules do not allow", reply["error"])

    def test_leftovers_are_merged_and_counts_stay_exact(self):
        result = self.audit(TRAIL, "--seat", 0, "--set", "heap=199", "--memory", 2, status=0)
        self.assertEqual((result["lines"], result["proved"], result["steps"]), (3**49, True, 55))
        self.assertEqual(result["states"], 49)

    def test_a_fault_that_one_trail_in_thousands_brings_is_found(self):
        result = self.audit(TRAP, "--set", "heap=37")
        self.assertEqual((result["faults"], result["proved"]), (1, True))
        self.assertEqual(result["findings"][0]["moves"][1::2], ["take 3"] * 8)

    def test_too_many_states_leave_it_undecided(self):
        harmless = {**TRAP, 37: "54 54 54 54 54 22"}
        result = self.audit(harmless, "--set", "heap=199", "--memory", 1, status=3)
        self.assertEqual((result["proved"], result["findings"]), (False, []))
        self.assertIn("Undecided", result["verdict"])
        self.assertGreater(result["undecided"]["plies"], 10)

    def test_leaving_known_ground_is_no_proof(self):
        path = self.write("odd.pmk", "# R1: #9990F0000000\n" + edited({27: "61 0E 0E 67 50"}))
        result = self.json("audit", "bachet", path, status=1)
        self.assertEqual((result["proved"], result["findings"][0]["kind"]), (False, "doubt"))

    def test_registers_entry_and_keys_are_obeyed(self):
        moved = {6: "6A", 31: "69 46 14 51 00", 50: "00 23 50 54 54"}  # RA is 1; it starts at 31
        for head in [
            "# RA: 1\n# start: 31\n",
            "# keys: 1 ПA 9 П8 0 БП 31 С/П 2 С/П\n",
            "# start: 31\n# keys: 1 ПA С/П\n",
        ]:
            path = self.write("moved.pmk", head + edited(moved))
            result = self.json("audit", "bachet", path)
            self.assertEqual((result["wins"], result["proved"]), (27, True), head)
        path = self.write("moved.pmk", "# RA: 1\n# start: 31\n" + edited({**moved, 16: "09"}))
        result = self.json("audit", "bachet", path, "--seat", 1, "--saves", self.folder, status=1)
        self.assertTrue(result["findings"][0]["keys"].endswith("3 П8 13 П9 1 БП 31 С/П"))
        reply = self.play("--resume", self.folder / "bachet-illegal.save")[0]
        self.assertIn("rules do not allow", reply["error"])
        path = self.write("bad.pmk", "# keys: 0 1/x ПA 0 1/x С/П БП 31 С/П\n" + edited({0: "23"}))
        self.assertIn("set-up keys", self.eggog("audit", "bachet", path, status=1).stderr)

    def test_a_listing_that_declares_its_keys_plays_is_saved_and_is_audited(self):
        fields = [
            "pmk: 2",
            "model: mk61",
            "plays: bachet",
            "setting: heap 1..99",
            "field: count 1..9",
            "setup: HEAP П0 В/О",
            "hears: take COUNT press COUNT С/П",
            "hears: nothing press 0 С/П",
            "answers: take X",
        ]
        steps = "ИП0 XY - П0 4 / {x} 4 * x=0 12 1 П1 ИП0 XY - П0 ИП1 С/П БП 00\n"
        text = "".join(f"# {field}\n" for field in fields) + steps
        path, save = self.write("own.pmk", text), self.folder / "own.save"
        result = self.json("audit", "bachet", path)
        self.assertEqual((result["wins"], result["proved"]), (27, True))
        self.play("bachet", "--seat", f"0=listing:{path}", lines=["take 2", f"save {save}"])
        replies = self.play("--resume", save, lines=["take 3", "take 1"])
        self.assertEqual(replies[-1]["results"], ["win", "loss"])
        self.write("own.pmk", text.replace("answers: take", "answers: grab"))
        self.assertIn("own.pmk:9", self.eggog("audit", "bachet", path, status=1).stderr)
        refusal = self.eggog("play", "bachet", "--seat", f"0=listing:{path}", "--batch", status=1)
        self.assertRegex(refusal.stderr, "9: .*take COUNT")

    def test_the_keys_reproduce_a_finding(self):
        keys = self.audit(TRAP, "--set", "heap=37")["findings"][0]["keys"]
        path = self.folder / "listing.txt"
        shown = self.eggog("run", path, "--model", "b3-34", "--keys", keys, status=None)
        self.assertIn("ГГ0Г", shown.stdout)

    def test_the_debugger_opens_before_the_bad_reply_with_a_past(self):
        path = self.write("trap.pmk", edited(TRAP))
        words = ["audit", "bachet", path, "--set", "heap=37", "--debug"]
        self.assertIn("ГГ0Г", self.eggog(*words, "error", stdin="С/П\n", status=None).stdout)
        # Two keys back is the answer before, and before that its last step.
        lines = self.eggog(*words, "first", stdin="back 2\nback\n").stdout
        self.assertIn("1.", lines.splitlines()[0])
        self.assertIn("28", lines)
        self.assertIn("no line", self.eggog(*words, "slip", status=1).stderr)
        self.eggog(*words, "all", status=2)

    def test_a_lost_game_can_be_replayed(self):
        result = self.json("audit", "bachet", "example", "--seat", 1, "--saves", self.folder)
        self.assertEqual(result["lost"]["moves"][0], "take 1")
        reply = self.play("--resume", self.folder / "bachet-loss.save")[0]
        self.assertEqual(reply["results"], ["win", "loss"])

    def test_every_secret_is_tried(self):
        # It hides the number of rounds that it had made when it was stopped, less 7: at times 0.
        steps = {0: "67 14 11 32 50 51 00", 46: "66 07 11 47 50 51 00", 61: "0D 46 D6 51 63"}
        codes = ["54"] * 66
        for step, code in steps.items():
            codes[step : step + len(code.split())] = code.split()
        path = self.write("setter.txt", " ".join(codes))
        words = ["--seat", 0, "--set", "bits=5", "--set", "spare=0", "--saves", self.folder]
        result = self.json("audit", "guess-the-number", path, *words, status=1)
        self.assertTrue(result["proved"])
        self.assertGreater(len(result["odds"]), 5)
        self.assertAlmostEqual(sum(row["share"] for row in result["odds"]), 1)
        self.assertIsNone(result["odds"][-1]["move"])
        reply = self.play("--resume", self.folder / "guess-the-number-illegal.save")[0]
        self.assertIn("rules do not allow", reply["error"])

    def test_a_die_has_the_odds_that_it_gives(self):
        path = self.write("die.txt", "0D 01 54 54 54 54 54 54 54 54 0D 02 51 00")
        odds = {row["move"]: row["share"] for row in self.json("audit", "dice", path)["odds"]}
        self.assertEqual(list(odds), ["land 1", "land 2"])
        self.assertGreater(odds["land 1"], 2 * odds["land 2"])

    def test_every_game_tells_its_keys(self):
        self.assertRegex(self.eggog("games", "bachet").stdout, "3 П8 13 П9\n.*0 БП 50 С/П → X")
        for game in self.json("games"):
            if game["programs"]:
                self.assertRegex(self.eggog("games", game["id"]).stdout, "(?s)Keys for.*С/П")

    def test_our_lander_flies_like_the_equations(self):
        result = self.json("audit", "moon-landing", "example")
        self.assertEqual((result["lines"], result["faults"]), (10, 0))
        self.assertTrue(0 < max(gauge["share"] for gauge in result["gauges"]) < 1e-4)

    def test_bad_input(self):
        self.assertIn(
            "no use", self.eggog("audit", "kayles", "examples/bachet.pmk", status=1).stderr
        )
        self.assertIn("import", self.eggog("audit", "nim", "book", status=1).stderr)
        self.assertIn("24-", self.eggog("audit", "dice", "book:24", status=1).stderr)
        self.assertIn("no such program", self.eggog("audit", "dice", "book:17", status=1).stderr)
        self.assertIn("for Hexapawn", self.eggog("audit", "hexapawn", "book", status=1).stderr)
        self.eggog("audit", "bachet", "example", "--seat", 2, status=1)
        self.eggog("audit", "bachet", status=2)


def count_lines(heaps, reply, moves):
    """The lines against a player who keeps no state. A reply that takes nothing ends its line."""

    @functools.cache
    def lines(position):
        left = tuple(sorted(reply(*position))) if any(position) else position
        if sum(left) >= sum(position) or not any(left):
            return 1
        return sum(lines(tuple(sorted(after))) for after in moves(*left))

    return lines(heaps)


@harness.needs_shared
class Book(harness.Case):
    """The figures of docs/findings.md."""

    def audit(self, name, *words):
        return self.json("audit", name[3:], PROGRAMS / f"{name}.pmk", *words, status=None)

    def test_the_small_games(self):
        for name, seat, counts in [
            ("13-grundy", 1, [12, 9, 0, 0, 3, 0]),
            ("14-tic-tac-toe", 0, [76, 72, 4, 0, 0, 0]),
            ("15-tri-hex", 0, [72, 70, 0, 0, 2, 1]),
            ("16-musketeers", 0, [498846, 498846, 0, 0, 0, 0]),
            ("17-bachet", 0, [27, 27, 0, 0, 0, 0]),
            ("19-lone-queen", 1, [128, 96, 0, 31, 1, 30]),
            ("20-lone-pawn", 0, [63, 63, 0, 0, 0, 0]),
            ("20-lone-pawn", 1, [165, 164, 0, 0, 1, 0]),
            ("22-even-wins", 0, [40, 40, 0, 0, 0, 0]),
        ]:
            result = self.audit(name, "--seat", seat)
            self.assertEqual([result[count] for count in COUNTS], counts, name)
            self.assertTrue(result["proved"])

    def test_program_7_can_hide_less_than_one(self):
        result = self.json(
            "audit",
            "guess-the-number",
            PROGRAMS / "07-guess-the-number.pmk",
            "--seat",
            0,
            "--set",
            "bits=2",
            status=1,
        )
        self.assertIn("shows 0", result["findings"][0]["message"])

    def test_wythoff_against_its_formula(self):
        def reply(a, b):
            phi = (1 + 5**0.5) / 2
            k = int((a + 1) * (phi - 1))
            is_smaller = k != int(a * (phi - 1))
            k = k if is_smaller else int((a + 1) * (2 - phi))
            if b == a + k:
                return a, b - 1
            if not is_smaller:
                return int(k * phi), a
            return (a, a + k) if b > a + k else (int((b - a) * phi), int((b - a) * phi) + b - a)

        def moves(a, b):
            both = [(a - n, b - n) for n in range(1, a + 1)]
            return [(n, b) for n in range(a)] + [(a, n) for n in range(b)] + both

        self.assertEqual(self.audit("18-wythoff")["lines"], count_lines((300, 400), reply, moves))

    def test_nim_against_its_formula(self):
        def reply(a, b, c):
            return (0, b, c) if b == c else (a, b, c - 1 if a ^ b == c else a ^ b)

        def moves(*heaps):
            return [(*heaps[:i], n, *heaps[i + 1 :]) for i in range(3) for n in range(heaps[i])]

        self.assertEqual(self.audit("21-nim")["lines"], count_lines((20, 40, 60), reply, moves))


harness.main()
