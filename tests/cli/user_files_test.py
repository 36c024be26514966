"""Files of Reversi, users' files in old saves, and idle options."""
import json
import struct

from support import harness

# Black has to pass after the eighth move.
PASSING = "d3 c3 b3 b2 f5 a3 a1 c1".split()
OPENING = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6".split()
START = "-" * 27 + "O*" + "-" * 6 + "*O" + "-" * 27


def pgn(moves):
    pairs = [f"{i // 2 + 1}. {' '.join(moves[i:i + 2])}" for i in range(0, len(moves), 2)]
    return '[Event "Test"]\n[Result "*"]\n' + "\n".join(pairs) + "\n"


def ggf(moves, between=""):
    played = between.join(f"{'BW'[i % 2]}[{move}//1.5]" for i, move in enumerate(moves))
    return f"(;GM[Othello]TY[8]BO[8 {START} *]{between}{played};)\n"


def wthor(*games):
    header = struct.pack("<4BIHH4B", 20, 24, 1, 1, len(games), 0, 2024, 8, 0, 22, 0)
    codes = [[10 * int(move[1]) + ord(move[0]) - 96 for move in game] for game in games]
    return header + b"".join(bytes(8) + bytes(game).ljust(60, b"\0") for game in codes)


class ReversiFiles(harness.Case):
    def transcript(self, content, *words):
        save = self.folder / "game.save"
        path = self.write("game", content)
        words = ["reversi", "--data", path, "--seat", "all=human", *words]
        (first, _) = self.play(*words, lines=[f"save {save}"], status=0)
        self.assertEqual(self.play("--resume", save)[0]["scene"], first["scene"])
        return first["scene"]

    def test_every_format_gives_the_same_game(self):
        wanted = self.transcript("".join(OPENING))
        for content in [
            pgn(OPENING),
            pgn(OPENING).replace("d6", "d6! {the\nperpendicular} (f6 e6)"),
            ggf(OPENING),
            ggf(OPENING, "\n"),
            wthor(OPENING),
            f"Club final, 1994\n{''.join(OPENING)} 40-24\nWhite resigned\n",
        ]:
            self.assertEqual(self.transcript(content), wanted, content)

    def test_a_game_is_chosen_from_many(self):
        other = "d3 c5 f6 f5 e6 e3 c3 d2 c4 b5".split()
        for content in [
            pgn(OPENING) + pgn(other),
            ggf(OPENING) + ggf(other),
            wthor(OPENING, other),
            f"{''.join(OPENING)}\n{''.join(other)}\n",
        ]:
            done = self.eggog("solve", "reversi", self.write("two", content), status=1)
            self.assertIn("choose from 1 to 2", done.stderr)
            chosen = self.transcript(content, "--set", "game=2")
            self.assertEqual(chosen, self.transcript("".join(other)))

    def test_a_pass_must_be_due(self):
        wanted = self.transcript("".join(PASSING) + "e3")
        for word in "PS", "pa", " pass ", "--":
            self.assertEqual(self.transcript("".join(PASSING) + word + "e3"), wanted)
        done = self.eggog("solve", "reversi", "--moves", "f5 PS d6", status=1)
        self.assertIn("that side has a move", done.stderr)

    def test_positions_and_scores(self):
        path = self.write("ends.obf", "----XXX--XO----- O; a1:+0;\n-----OX--XO----- X;\n")
        self.assertEqual(self.json("solve", "reversi", path, "--game", 2)["score"], -10)
        wipe_out = "e6f4e3f6g5d6e7f5c5"
        self.eggog("solve", "reversi", self.write("a", wipe_out + " 64-0"))
        done = self.eggog("solve", "reversi", self.write("a", wipe_out + " 33-31"), status=1)
        self.assertIn("end in 13–0", done.stderr)


class OldSaves(harness.Case):
    """Rules 1 read these files otherwise, and the moves were made on that reading."""

    def resume(self, game, data, moves):
        lines = [f"game {game} rules 1", "seed 1", "seat 0 human"]
        lines += [f"data {line}" for line in data] + [f"move {move}" for move in moves]
        save = self.write("old.save", "\n".join(["eggog-save 1", *lines, "end", ""]))
        return self.play("--resume", save, status=0)[0]

    def test_a_ticket(self):
        data = ["Name it | four", "Lena | 4,294", "Максимум | 7"]
        self.assertIn("1 of 1", self.resume("examiner", data, ["0 answer 4.294"])["message"])

    def test_a_course(self):
        reply = self.resume("rally", ["Mrak 4 8", "Field 0 0 9 9", "Finish 5 5"], [])
        self.assertIn("Mrak 4 8", json.dumps(reply["scene"]))

    def test_a_matrix(self):
        data = ["1,200;3", "4;5", "", "6;7", "8;9"]
        self.assertEqual(len(self.resume("matrix-games", data, [])["moves"]), 4)


class IdleOptions(harness.Case):
    def test_they_are_refused(self):
        for command in [
            "play bachet --model b3-34",
            "play bachet --seed 1 --seed 2",
            "play bachet --set heap=9 --set heap=11",
            "play bachet --batch --plain",
            "play rally --data data/courses/rally-dunes.txt --set course=lakes",
            "play reversi --set game=2",
            "solve nim --encoding cp1251",
            "solve nim --json --plot",
            "solve reversi --size 4 --set size=6",
            "solve reversi --board ----XXX--XO----- --side O --size 4",
            "list examples/factorial.pmk --json --to hex",
        ]:
            done = self.eggog(*command.split(), status=2)
            self.assertIn("would have no effect", done.stderr)
            self.assertEqual(done.stdout, "")

    def test_the_same_options_stand_where_they_act(self):
        self.play(
            "bachet", "--seat", "all=best", "--seat", "1=example", "--model", "b3-34", status=0
        )


harness.main()
