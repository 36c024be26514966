import json
import random
from fractions import Fraction

from support import harness

BLOTTO = [[4, 2, 1, 0], [1, 3, 0, -1], [-2, 2, 2, -2], [-1, 0, 3, 1], [0, 1, 2, 4]]
LARGE = [
    [-95, -84, 84, 11, -81],
    [27, -40, -54, 10, 73],
    [-19, 49, 24, -85, -49],
    [-82, 73, 7, 76, -67],
    [56, 5, -86, 70, 11],
]
KNOWN = [
    ([[2, 3], [1, 6]], "2"),
    ([[2, 3], [1, 6], [3, 0], [0, 9]], "9/4"),
    ([[1, -1], [-1, 1]], "0"),
    ([[0, 2], [1, -2], [-1, -2], [-1, 2]], "2/5"),
    ([[1, 0], [0, "1/2"]], "1/3"),
    ([[-2, 3], [3, -4]], "1/12"),
    ([[4, 2, 5, 2], [2, 1, -1, -20], [3, 2, 4, 2], [-16, 0, 16, 1]], "2"),
    ([[0, 2, -3, 0], [-2, 0, 0, 3], [3, 0, 0, -4], [0, -3, 4, 0]], "0"),
    (BLOTTO, "14/9"),
    ([[3, -1, -1, 0], [-2, 4, 4, 1], [3, -1, -1, 0], [0, 0, 0, -1]], "1/2"),
    (LARGE, "-6381457967/793821173"),
    ([[7]], "7"),
    ([[100, 200], [300, 150]], "180"),
]


class Matrices(harness.Case):
    def solve(self, content):
        return self.json("solve", "matrix", self.write("game.csv", content))

    def solve_rows(self, rows, separator=" "):
        """Solves the game, and checks that each mix secures the value."""
        answer = self.solve("".join(separator.join(map(str, row)) + "\n" for row in rows))
        value = Fraction(answer["value"])
        for name, lines, bound in (("row", zip(*rows), min), ("column", rows, max)):
            mix = [Fraction(share) for share in answer[name]]
            self.assertEqual((sum(mix), min(mix) >= 0), (1, True))
            gains = [sum(p * Fraction(a) for p, a in zip(mix, line, strict=True)) for line in lines]
            self.assertEqual(bound(gains), value, rows)
        return answer

    def test_known_values(self):
        for rows, value in KNOWN:
            for separator in (" ", ","):
                self.assertEqual(self.solve_rows(rows, separator)["value"], value)

    def test_random_and_degenerate_games(self):
        rng = random.Random(1)
        for size, limit in [(7, 1)] * 25 + [(9, 999)] * 15:
            shape = range(rng.randint(1, size)), range(rng.randint(1, size))
            rows = [[rng.randint(-limit, limit) for _ in shape[1]] for _ in shape[0]]
            self.solve_rows(rows, rng.choice(" ,;\t"))
        self.solve_rows([[rng.randint(-1000, 1000) for _ in range(50)] for _ in range(50)])

    def test_saddles_and_dominated_rows(self):
        answer = self.solve("2 3\n1 6\n0 2\n")
        self.assertEqual((answer["saddles"], answer["dominated_rows"]), ([[0, 0]], [2]))
        self.assertEqual((answer["maximin"], answer["minimax"]), ("2", "2"))

    def working(self, content):
        text = self.eggog("solve", "matrix", "-", stdin=content).stdout
        return " ".join(text[text.index("The working:") :].split())

    def test_rows_and_columns_are_struck_out_in_turn(self):
        content = ",x,y,z\na,4,-2,5\nb,-1,3,4\nc,-2,2,9\n"
        struck = self.solve(content)["struck"]
        self.assertEqual(struck, [{"column": 2, "by": 0}, {"row": 2, "by": 1}])
        working = self.working(content)
        self.assertIn("column “z”: “x” never pays more. Strike out row “c”: “b”", working)
        self.assertIn("D = a − b − c + d = 4 − (-2) − (-1) + 3 = 10", working)
        self.assertIn("row “a” = (d − c) / D = (3 − (-1)) / 10 = 2/5", working)
        self.assertIn("column “x” = (d − b) / D = (3 − (-2)) / 10 = 1/2", working)
        self.assertIn("(4·3 − (-2)·(-1)) / 10 = 1", working)

    def test_two_rows_have_a_picture(self):
        self.assertIn("where “2” and “3” cross", self.working("2 3 11\n7 5 2\n"))
        svg = self.eggog("solve", "matrix", "-", "--svg", "-", stdin="2 3 11\n7 5 2\n").stdout
        self.assertIn("49/11 at 3/11", svg)
        self.eggog("solve", "matrix", "-", "--plot", stdin="0 1 -1\n-1 0 1\n1 -1 0\n", status=2)

    def test_the_working_reaches_the_value(self):
        rng = random.Random(2)
        for _ in range(60):
            shape = rng.choice([(2, 2), (2, 5), (5, 2), (3, 3)])
            rows = [[rng.randint(-4, 4) for _ in range(shape[1])] for _ in range(shape[0])]
            working = self.working(str(rows))
            if "linear programming" not in working:
                value = Fraction(self.solve(str(rows))["value"])
                self.assertEqual(Fraction(working.split()[-1].rstrip(".")), value, working)

    def test_the_game_shows_exact_numbers_and_its_working(self):
        path = self.write("game.csv", ",x,y\na,1234567,-1/3\nb,0,1\n")
        plain, worked = self.play("matrix-games", "--data", path, lines=["view working yes"])
        for shown in "1234567", "-1/3", "3703701/3703705", "3/3703705":
            self.assertIn(shown, json.dumps(plain["scene"]))
        self.assertNotIn("e+0", json.dumps(worked["scene"]))
        self.assertIn("(d − c) / D", json.dumps(worked["scene"], ensure_ascii=False))

    def test_the_bluffing_games_reduce_to_their_values(self):
        for game, value in ("bluff-drawn", "1/3"), ("bluff-written", "2/5"):
            scene = self.play(game, lines=["view working yes"])[1]["scene"]
            self.assertRegex(json.dumps(scene), rf'Value = [^"]* = {value}"')

    def test_labels_stay_text(self):
        content = ',a,b\n"<i>\x1b",1,0\nz,0,1\n'
        self.assertNotIn("\x1b", self.eggog("solve", "matrix", "-", stdin=content).stdout)
        answer = json.loads(self.eggog("solve", "matrix", "-", "--json", stdin=content).stdout)
        self.assertEqual(answer["row_labels"], ["<i>\x1b", "z"])
        path = self.write("game.csv", ",a,b\nx\u202ey,1,0\nz,0,1\n")
        for words in (
            ["solve", "matrix"],
            ["solve", "matrix", "--json"],
            ["play", "matrix-games", "--batch", "--data"],
        ):
            self.assertNotIn("\u202e", self.eggog(*words, path).stdout)


harness.main()
