"""The forms of a matrix file."""
from support import harness


class MatrixFiles(harness.Case):
    def solve(self, content, *words):
        return self.json("solve", "matrix", self.write("game.csv", content), *words)

    def test_files_as_people_save_them(self):
        for content in [
            "1.5 -1\n-1 2\n",
            "1,5 -1\n-1 2",
            "3/2, −1\r\n\r\n–1, 2\r\n",
            '"1,5",-1\n-1,2\n',
            "Игра 2\n\n;орёл;решка\nорёл;1,5;-1;;\nрешка;-1;2;;\n;;;\n",
            "\tleft\tright\nup\t1.5\t-1\ndown\t-1\t2\n".encode("utf-16"),
            ",1,2\n1,1.5,-1\n2,-1,2\n",
            "Payoffs in 1986\n1.5 -1\n-1 2\n\nFrom my notebook, page five\n",
            "| | a | b |\n|---|---|---|\n| c | 1.5 | -1 |\n| d | -1 | 2 |\n",
            "sep=;\n;;\n;1,5;-1\n;-1;2\n",
            "sep=\n\n1.5 -1\n-1 2\n",
            "[[1.5, -1], [-1, 2]]",
            "[[1.5, -1],\n [-1, 2]]",
            "Plan 1\t1.5\t-1\nPlan 2\t-1\t2\n",
            "Plan 10, 1.5, -1\nPlan 20, -1, 2\n",
            "Row 1 1.5 -1\nRow 2 -1 2\n",
            "Payoffs (1986)\n1.5 -1\n-1 2\n",
            "Blotto 4 vs 3\nPlayer Col 1 Col 2\nA 1.5 -1\nB -1 2\n",
            "1. 1.5 -1\n2. -1 2\n",
            "№;B1;B2\n1;1,5;-1\n2;-1;2\n",
            "#,a,b\n1,1.5,-1\n2,-1,2\n",
            "   a  b\n0  1.5  -1\n1  -1  2\n",
            "Table 5\n1.5 -1  # attack\n-1 2\n",
            ",a,b,min\nc,1.5,-1,-1\nd,-1,2,-1\nmax,1.5,2,\n",
            ",a,b,Total\nc,1.5,-1,0.5\nd,-1,2,1\nTotal,0.5,1,1.5\n",
            ",min,max\nmin,1.5,-1\nmax,-1,2\n",
            "+-----+----+\n| 1.5 | -1 |\n+-----+----+\n|  -1 |  2 |\n+-----+----+\n",
            "│ 1.5 -1 │\n│ -1 2 │\n",
            "A = [1.5 -1; -1 2]",
            "(1.5, -1), (-1, 2)",
            "[[1.5, -1], [-1, 2]]\nFrom my notebook\n",
            "[a b]\n[1.5 -1]\n[-1 2]\n",
            "   (3,0) (2,1)\n(4,0) 1.5 -1\n(3,1) -1 2\n",
            "1\\2 L R\nU 1.5 -1\nD -1 2\n",
            "(1.5 -1)\n(-1 2)\n",
            "(in dollars)\n1.5\t(1)\n(1)\t2\n",
            ',"(2,0)","(1,1)"\n"(1,-1)",1.5,-1\n"(0,-2)",-1,2\n',
            "$1.50\t($1.00)\n-$1.00\t$2.00\n",
            "150%;-100%\n-100%;200%\n",
            "A = np.array([[1.5, -1],\n              [-1, 2]], dtype=float)\n",
            "The payoffs\n[[ 1.5 -1. ]\n [-1.   2. ]]\n",
            "[[1.5\n  -1]\n [-1\n  2]]",
            "{{3/2, -1}, {-1, 2}}",
            "(1,5; -1)\n(-1; 2)\n",
            "[1.5, -1\n -1, 2];\n",
            "1.500000000000000000e+00 -1.000000000000000000e+00\n-1e0 2e0\n",
            "     0  1\n0  1.5 -1\n1 -1.0  2\n",
            "     0  1\na  1.5 -1\nb -1.0  2\n",
            "      left  right\nplan\n0      1.5     -1\n1     -1.0      2\n",
            ",0,1\n0,1.5,-1\n1,-1.0,2\n",
            "     [,1] [,2]\n[1,]  1.5   -1\n[2,] -1.0    2\n",
            "  left right\n1  1.5    -1\n2 -1.0     2\n",
            '"","V1","V2"\n"1",1.5,-1\n"2",-1,2\n',
            '"V1" "V2"\n"1" 1.5 -1\n"2" -1 2\n',
            "$A = \\begin{pmatrix} \\frac{3}{2} & -1 \\\\ -1 & 2 \\end{pmatrix}$",
            "\\[\n\\begin{array}{c|cc}\n & B_1 & B_2 \\\\ \\hline\n"
            "A_1 & 1{,}5 & -1 \\\\ % attack\nA_2 & -1 & \\phantom{-}2\n\\end{array}\n\\]\n",
            'NFG 1 R "t" { "A" "B" } { 2 2 }\n\n3/2 -3/2 -1 1 -1 1 2 -2\n',
            'NFG 1 D "t" { "A" "B" }\n{ { "u" "d" } { "l" "r" } } ""\n'
            '{ { "" 1.5, 0.5 } { "" -1, 3 } { "" 2, 0 } }\n1 2 2 3\n',
            "(1.5,-1.5) (-1,1)\n(-1,1) (2,-2)\n",
            "L R\nU (1.5, -1.5) (-1, 1)\nD (-1, 1) (2, -2)\n",
            "\tL\tR\nU\t1.5, 8.5\t−1, 11\nD\t−1, 11\t2, 8\n",
            "[[(1.5, -1.5), (-1, 1)], [(-1, 1), (2, -2)]]",
            "2 2\n\n1.5 -1\n-1 2\n",
            "2 2\n\n1.5 -1\n-1 2\n\n-1.5 1\n1 -2\n",
            "1 1/2\t-1\n-1\t2\n",
            "1.5\t-1\n-1 2\n",
            "(1) 1.5 -1\n(2) -1 2\n",
            "1.5* -1\n-1 *2\n",
            '"#1",1.5,-1\n"#2",-1,2\n',
            "Strategy,1,2\nA,1.5,-1\nB,-1,2\n",
            "  a b | min\nc | 1.5 -1 | -1\nd | -1 2 | -1\nmax 1.5 2\n",
            "1.5 -1\n\n-1 2\n",
            "x,,a,b\nc,,1.5,-1\nd,,-1,2\n",
            "a b\nfirst row 1.5 -1\nsecond row -1 2\n",
            "My game\n| 1.5 | -1 |\n| -1 | 2 |\n",
            "My game,,\n,1.5,-1\n,-1,2\nFrom my notebook,,\n",
            "My game;;;\n;;1;2\n;up;1,5;-1\n;down;-1;2\n",
        ]:
            with self.subTest(content):
                self.assertEqual(self.solve(content)["value"], "4/11")
        for content in "1 100\t-100\n-100\t1 100\n", "1\u00a0100 -100\n-100 1\u202f100\n":
            self.assertEqual(self.solve(content)["value"], "500")
        self.assertEqual(self.solve("1.000000000000000056e-01\n")["value"], "1/10")
        self.assertEqual(self.solve("1.2345678901234567e-05\n")["row"], ["1"])
        self.assertEqual(self.solve("1\u00a0000;2\n2;1 000\n")["value"], "501")
        self.assertEqual(self.solve("1.000;0,5\n0,5;1.000\n")["value"], "2001/4")
        self.assertEqual(self.solve("K1, 2, 3\nK2, 1, 6\n")["row_labels"], ["K1", "K2"])

    def test_entries_that_only_look_like_margins(self):
        for content, shape in [
            ("Payoff matrix\n1 2 3\n2 0 1\n", (2, 3)),
            ("a,b,c\n1,2,3\n2,3,1\n3,1,2\n", (3, 3)),
            (",low,mid,max\nc,1,2,7\nd,3,0,1\n", (2, 3)),
            ("0 1 2\n1 0 1\n2 1 0\n", (3, 3)),
            ("1,2,3\n4,5,6\n7,8,9\n", (3, 3)),
            ("200 50 100\n30 150 80\n", (2, 3)),
            ("1.125 2\n3 4\n", (2, 2)),
            ("1.500\t2.250\n3.000\t4.125\n", (2, 2)),
            ("1,-1,1,-1\n-1,1,-1,1\n", (2, 4)),
            ("A1,5,1\nA2,2,4\nA3,7,5\n", (3, 2)),
            ("(2),3\n1,(6)\n", (2, 2)),
        ]:
            answer = self.solve(content)
            self.assertEqual((len(answer["row"]), len(answer["column"])), shape, content)
        self.assertEqual(answer["value"], "-3/4")

    def test_a_first_entry_in_brackets_stays_negative(self):
        for first in "(1200)", "(1,200)", "($1,200.00)", "(1 200)":
            for rest in "\t0.5\n", "\t(0.5)\n":
                answer = self.solve(f"{first}{rest}(2000)\t0.5\n")
                self.assertEqual(answer["value"], "-1200", first + rest)

    def test_faults_are_named_by_line(self):
        for content, message in [
            ("1 2\n\n3\n", ":3: entries in this row: 1"),
            ("1 2 3\n4 x 6\n7 8 9\n", ":2: 'x' is not"),
            ("x 2 3\n4 5 6\n7 8 9\n", ":1: 'x' is not"),
            ("plan,a,b\nK1,2,n/a\nK2,1,6\nK3,3,0\n", ":2: 'n/a' is not"),
            ("plan,a,b\nK1,2,\nK2,1,6\nK3,3,0\n", ":3: entries in this row: 2"),
            ("plan,a,b\nK1,x,y\nK2,1,6\nK3,3,0\n", ":2: 'K1' is not"),
            ("plan,a,b\nK1,2,\nK2,1,\n", ":1: the head names more"),
            (",a,b\nK1,2,3,9\nK2,1,6,0\n", ":1: the head names fewer"),
            ("6-\t1\n5-\t3\n", ":1: '6-' is not"),
            ("#DIV/0!,2\n3,4\n5,6\n", ":1: '#DIV/0!' is not"),
            (",7,3\n4,5,6\n7,8,9\n", ":1: cell 1 is empty"),
            ("about 1 2\n3 4\n5 6\n", ":1: 'about' is not"),
            ("1,,3\n4,5,6\n", ":1: cell 2 is empty"),
            ("1 2\n3 1/0\n", ":2: '1/0' divides"),
            ("1,000\t2\n3\t4\n", ":1: in '1,000' the comma"),
            ("1 2\nthree four\n", ":2: 'three' is not"),
            ("1\n" * 101, ":101: the matrix is too large"),
            ("K1 2\n\nK2 1 6\n\nK3 3 0\n", ":3: entries in this row: 2"),
            ("2 & 3\n1 & 6\n", ":1: '&' is not"),
            ("1/2/3 1\n2 3\n", ":1: '1/2/3' is not"),
            ("(3,3) (0,5)\n(5,0) (1,1)\n", ":1: this game is not zero-sum"),
            ("(1,-1) (2,-2)\n3 (0,0)\n", ":2: '3' is not a pair"),
            ("2 2\n\n3 0\n5 1\n\n3 5\n0 1\n", ":6: this game is not zero-sum"),
            ('NFG 1 R "" { "" "" } { 1 2 }\n1 -1\n2 2\n', ":3: this game is not zero-sum"),
            ('NFG 1 R "" { "" "" "" } { 1 1 1 } 0 0 0', ":1: a matrix game has two"),
            ('NFG 1 R "" { "" "" } { 1 2 }\n1 -1\n', ":2: the file ends"),
            ("1,100;-5\n-7;2,400\n", ":1: in '1,100' the comma"),
            ("1.852;0,5\n1;2\n", ":1: in '1.852' the point"),
            (",a,b,min\nc,5,1,1\nd,2,4,3\n", ":3: 'min' does not add up"),
            (",a,b,min\nc,5,1,1\nd,2,4,2\nmax,5,3\n", ":4: 'max' does not add up"),
            (",a,b\nc,5,1\nd,2,4\nTotal,7,6\n", ":4: 'Total' does not add up"),
            ("5 1\n2 4\n\n0 1\n1 0\n", ":4: this has two readings: more rows"),
            ("5,1\n2,4\n3 3\n", ":3: "),
            ("a,5,1\nb,2,4\n\nc 3 3\n", ":4: this has two readings: a row"),
            ("#1,5,1\nb,2,4\nc,3,3\n", ":1: this has two readings: a row of payoffs"),
            ("3† 5\n2† 1\n", ":1: '3†' is not"),
            ("[[1, 2], [3, 4]].T", ":1: '.T' follows"),
            ("[[1, 2],\n [3, 4]\n", ":1: this bracket is never"),
            ("[[1, 2], [3, 4]]\n[[5, 6], [7, 8]]\n", ":2: '[[5, 6], [7, 8]]' does not belong"),
            ("[[1, 2],\n [3, x],\n [5, 6]]", ":2: 'x' is not"),
            ("matrix(c(1, 2, 3, 4), nrow = 2)", ":1: "),
            ("-\\begin{matrix}1&2\\\\3&4\\end{matrix}", "stands before the matrix"),
            ("\\begin{matrix}1&2\\\\3&4\\end{matrix}^T", "'^T' follows"),
            ("", "no numbers"),
        ]:
            with self.subTest(content):
                done = self.eggog("solve", "matrix", self.write("bad.csv", content), status=1)
                self.assertIn(message, done.stderr)

    def test_a_file_with_two_readings_waits_for_its_format(self):
        for content, named, shape in [
            ("1 000 -3\n-2 5 4\n", "spaces", (2, 3)),
            ("1 200   -300\n-250   1 800\n", "spaces", (2, 3)),
            ("1,5, -1\n-1, 2,5\n", "csv", (2, 3)),
            ("2,0 0,2\n0,2 1,1\n", "spaces", (2, 2)),
            ("Crop,2021,2022\nOats,5,1\nFlax,2,4\n", "csv", (3, 2)),
            ("Demand;10;20;30\nA1;5;1;0\nA2;2;4;1\n", "semicolons", (3, 3)),
            ("0,1,2\n5,1,0\n2,4,1\n", "csv", (3, 3)),
            ("left right\n1 5 1\n2 2 4\n", "spaces", (2, 3)),
            ("(1) 5\n(2) 4\n", "spaces", (2, 2)),
            ("5 1 | 1\n2 4 | 2\n", "spaces", (2, 3)),
            ("1 200 -300\n-250 1 800\n", "spaces", (2, 3)),
            ("13 250 4 850\n4 150 24 750\n", "spaces", (2, 4)),
            ("$2,450,$750\n$800,$3,300\n", "csv", (2, 3)),
            ("1 1/2 -1\n-1 2 1/3\n", "spaces", (2, 3)),
            ("9,00,-6,50\n1,25,7,75\n", "csv", (2, 4)),
            ("dry,wet\n4,5,1,5\n-2,5,3,5\n", "csv", (2, 4)),
            ("2.300\t850\n-120\t1.450\n", "tsv", (2, 2)),
            ("1.250;2.500\n3.125;1.750\n", "semicolons", (2, 2)),
            ("100\t200 300\n400 500\t600\n", "tsv", (2, 2)),
            ("3/-3 -1/1\n-2/2 2/-2\n", "spaces", (2, 2)),
            ("3,-3,-1,1\n0,0,2,-2\n", "csv", (2, 4)),
            ("1,2;3,4\n", "semicolons", (1, 2)),
            ("1,2;\n3,4;\n", "semicolons", (2, 1)),
            ("3 (2) 5\n1 0 -4\n", "spaces", (2, 3)),
            ("Yields\n2021 2022\n5 1\n2 4\n", "spaces", (3, 2)),
            ("Order,10,20,30\nOats,5,1,0\nFlax,2,4,1\n", "csv", (3, 3)),
            ("5%,10%\n5,1\n2,4\n", "csv", (3, 2)),
            ("| 1 | 2 |\n|---|---|\n| 5 | 1 |\n| 2 | 4 |\n", "bars", (3, 2)),
            ("0 1 2\n1 5 1\n2 2 4\n", "spaces", (3, 3)),
            ("0\t5\t1\n1\t2\t4\n2\t3\t3\n", "tsv", (3, 3)),
            ("1 0.5 1.0\n2 2.5 4.0\n", "spaces", (2, 3)),
            ('"1",5,1\n"2",2,4\n', "csv", (2, 3)),
            ("Order,B1,B2\n10,5,1\n25,2,4\n", "csv", (2, 3)),
            (",Unnamed: 0,a,b\n0,0,5,1\n1,1,2,4\n", "csv", (2, 3)),
            ("  State 1 State 2\n0 5 1\n1 2 4\n", "spaces", (2, 3)),
            ("A\\B dry wet\nSend 4 5 1\nKeep 2 2 4\n", "spaces", (2, 3)),
            ("2-Jan,3-Apr\n5,1\n2,4\n", "csv", (2, 2)),
            ("02.янв;5;1\n03.апр;2;4\n", "semicolons", (2, 2)),
            ("5k 1\n2k 4\n", "spaces", (2, 1)),
            ("2.000.000 1.350.000\n5 1\n", "spaces", (1, 2)),
            (",a,b,All\nc,5,1,6\nd,2,4,6\n", "csv", (2, 3)),
            ("a,5,1\nb,2,4\nΣ,7,5\n", "csv", (3, 2)),
            ("Oats,5,1\nFlax,2,4\nAvg,3.5,2.5\n", "csv", (3, 2)),
            ("A1,5,1\nA2,2,4\np,0.3,0.7\n", "csv", (3, 2)),
            ("Chance,0.3,0.7\nOats,5,1\nFlax,2,4\n", "csv", (3, 2)),
            ("5 1 6\n2 4 6\n7 5 12\n", "spaces", (3, 3)),
            ("5 1\n2 4\n---\n5 4\n", "spaces", (3, 2)),
            ("5,1,,1\n2,4,,2\n", "csv", (2, 3)),
            ("\\begin{matrix}&a&b&\\min\\\\c&5&1&1\\\\d&2&4&2\\end{matrix}\n", "latex", (2, 3)),
            ("A1 5 1\nA2 2 4\nAnswer: 1 2\n", "spaces", (3, 2)),
            ("2 2\n5 1\n2 4\n", "spaces", (3, 2)),
            ("5 1\n    0 3\n2 4\n    1 7\n", "spaces", (4, 2)),
            ("i,j,v\n1,1,5\n1,2,1\n2,1,2\n2,2,4\n", "csv", (4, 3)),
        ]:
            with self.subTest(content):
                done = self.eggog("solve", "matrix", "-", stdin=content, status=1)
                self.assertRegex(done.stderr, f": this has two readings.*# from: {named}'")
                for answer in self.solve(content, "--from", named), self.solve(
                    f"# from: {named}\n{content}"
                ):
                    self.assertEqual((len(answer["row"]), len(answer["column"])), shape)

    def test_it_says_what_was_read(self):
        content = "My game\n\n;a;b\nc;5;1\nd;2;4\nmax;5;4\n\nFrom a notebook\n"
        self.assertIn(
            "Read as cells parted by semicolons: 2×2. Taken as notes: lines 1, 8. "
            "Skipped (a margin that adds up): line 6.",
            self.eggog("solve", "matrix", "-", stdin=content).stdout,
        )

    def test_an_encoding_is_named_and_never_guessed(self):
        path = self.write("game.csv", ";crème;thé\nCafé;5;1\nLait;2;4\n".encode("cp1252"))
        self.assertRegex(self.eggog("solve", "matrix", path, status=1).stderr, ":1: .*--encoding")
        answer = self.json("solve", "matrix", path, "--encoding", "cp1252")
        self.assertEqual(answer["row_labels"], ["Café", "Lait"])


harness.main()
