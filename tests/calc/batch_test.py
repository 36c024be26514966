"""eggog calc --batch."""
import json
import subprocess

from support import harness


class Batch(harness.Case):
    def batch(self, *lines, status=0):
        return self.eggog("calc", "--batch", stdin="\n".join(lines), status=status)

    def test_fields(self):
        done = self.batch(
            "\ufeff# five factorial\r",
            "",
            "reset b3-34",
            "code 40 01 60 12 5D 02 50",
            "keys 5 В/О С/П",
            "show display X R0 pc steps",
        )
        self.assertEqual(done.stdout, " 120.        \t1.2000000e+02\t#007000000001\t07\t18\n")

    def test_set_and_load(self):
        done = self.batch(
            "load examples/factorial.pmk",
            "set X 4",
            "set RA #00008FACE123",
            "keys В/О С/П",
            "show X RA",
        )
        self.assertEqual(done.stdout, "2.4000000e+01\t#00008FACE123\n")

    def test_start_wait_and_interrupt(self):
        done = self.batch(
            "code D4 51 00", "start В/О С/П", "wait 7.5", "show R4", "keys С/П", "wait 9", "show R4"
        )
        self.assertEqual(done.stdout, "#007000000010\n" * 2)

    def test_each_bad_line_is_named_and_the_batch_goes_on(self):
        bad = {
            "dance": "dance",
            "keys 1 2 sine": "sine",
            "code 01 GG": "GG",
            "code" + " 00" * 106: "106",
            "reset hp-35": "hp-35",
            "angle q": "q",
            "set R1": "set R1 2.5",
            "set RF 1": "RF",
            "set X 1e100": "1e100",
            "wait -1": "-1",
            "limit 0": "from 1",
            "show X W": "W",
            "load no-such.pmk": "no-such.pmk",
        }
        done = self.batch(*bad, "show X", status=1)
        self.assertEqual(done.stdout, "0.0000000e+00\n")
        messages = done.stderr.splitlines()
        self.assertEqual(len(messages), len(bad))
        for number, (message, cause) in enumerate(zip(messages, bad.values()), 1):
            self.assertIn(f":{number}:", message)
            self.assertIn(cause, message)

    def test_json_answers_every_line_before_the_next_is_sent(self):
        command = [harness.EGGOG, "calc", "--batch", "--json", "--lang", "en"]
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        with subprocess.Popen(command, encoding="utf-8", **pipes) as child:

            def ask(line):
                print(line, file=child.stdin, flush=True)
                return json.loads(child.stdout.readline())

            quiet = {"fields": None, "error": None, "doubt": None}
            self.assertEqual(ask("keys 2 ↑ 3 +"), {"line": 1, **quiet})
            self.assertEqual(ask(""), {"line": 2, **quiet})
            self.assertEqual(ask("# a comment"), {"line": 3, **quiet})
            self.assertEqual(ask("show X pc")["fields"], {"X": "5.0000000e+00", "pc": "00"})
            faulty = ask("show X R99")
            self.assertIsNone(faulty["fields"])
            self.assertIn("R99", faulty["error"])
            self.assertIn("first digit is F", ask("keys Сх / ВП ↑")["doubt"])
            self.assertIsNone(ask("reset mk61")["doubt"])
        self.assertEqual(child.returncode, 1)

    def test_doubt_is_said_once_with_its_line(self):
        messages = self.batch("keys Сх / ВП", "keys ↑", "keys ↑").stderr.splitlines()
        self.assertEqual(len(messages), 1)
        self.assertIn(":2: from the key with code 0E on", messages[0])

    def test_an_endless_program_stops_at_the_limit(self):
        for run in ["keys В/О С/П"], ["start В/О С/П", "wait 1e12"]:
            done = self.batch("code 54 51 00", "limit 1001", *run, "show pc steps", status=1)
            self.assertEqual(done.stdout, "01\t1001\n")
            self.assertIn("address 01", done.stderr)

    def test_a_hang_is_reported(self):
        self.assertIn("hangs at address 01", self.batch("code 01 5F", "keys С/П", status=1).stderr)


harness.main()
