"""eggog run, and the example programs."""
import json
import signal
import subprocess
import time

from support import harness

FACTORIAL = "examples/factorial.pmk"


class Run(harness.Case):
    def lines(self, *words):
        return self.eggog("run", *words).stdout.splitlines()

    def test_a_listing_starts_by_its_own_keys(self):
        self.assertEqual(self.lines(FACTORIAL), ["3628800."])

    def test_each_line_of_keys_prints_the_display(self):
        keys = ["--keys", "1986 В/О С/П"] + ["--keys", "С/П"] * 3
        self.assertEqual(self.lines("examples/factors.pmk", *keys), ["2.", "3.", "331.", "0."])

    def test_show(self):
        shown = self.lines("examples/collatz.pmk", "--show", "X,Y")
        self.assertEqual(shown, ["1.1100000e+02\t9.2320000e+03"])

    def test_the_listings_angle_and_the_option_that_overrules_it(self):
        path = self.write("sine.pmk", "# angle: d\n00 09 9\n01 00 0\n02 1C sin\n03 50 С/П\n")
        self.assertEqual(self.lines(path), ["1."])
        self.assertTrue(self.lines(path, "--angle", "g")[0].startswith("9.8768"))

    def test_leaving_known_ground_is_said_and_fails(self):
        path = self.write("marker.hex", "0D 23 54 0C 0E 50\n")
        done = self.eggog("run", path, "--keys", "В/О С/П", "--keys", "С/П", "--json", status=1)
        self.assertIn("from address 03 on, a real calculator may differ", done.stderr)
        self.assertIn("first digit is F", json.loads(done.stdout)["doubt"])
        self.assertIsNone(json.loads(self.lines(FACTORIAL, "--json")[0])["doubt"])

    def test_trace(self):
        lines = self.lines(FACTORIAL, "--keys", "2 RTN R/S", "--trace")
        self.assertEqual(len(lines), 10)
        self.assertEqual(lines[4].split(), "04 5D L0 02 X=2 Y=2 Z=0 T=0".split())

    def test_eggog_is_a_result_with_a_reason(self):
        done = self.eggog("run", FACTORIAL, "--keys", "70 В/О С/П")
        self.assertEqual(done.stdout, "EГГ0Г\n")
        self.assertIn("address 04", done.stderr)

    def test_json(self):
        result = self.json("run", FACTORIAL, "--show", "R0")
        self.assertEqual(result["model"], "b3-34")
        (stop,) = result["stops"]
        self.assertEqual((stop["display"], stop["steps"], stop["error"]), ("3628800.", 33, None))
        self.assertEqual(stop["fields"], {"R0": "#007000000001"})

    def test_real_speed_is_no_faster_than_the_machine(self):
        start = time.monotonic()
        (seconds,) = self.lines(FACTORIAL, "--keys", "1 2", "--speed", "real", "--show", "seconds")
        self.assertGreater(time.monotonic() - start, float(seconds) - 0.01)

    def test_bad_input_is_refused_before_anything_runs(self):
        for words, cause in [
            ([FACTORIAL, "--keys", "1", "--keys", "2 sine"], "sine"),
            ([FACTORIAL, "--show", "X,RE"], "RE"),
            (["no-such.pmk"], "no-such.pmk"),
            ([self.write("long.hex", "01 0E " * 52), "--model", "b3-34"], "98"),
        ]:
            done = self.eggog("run", *words, status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn(cause, done.stderr)

    def test_an_endless_program_stops_at_the_limit_or_on_ctrl_c(self):
        path = self.write("endless.pmk", "00 51 БП\n01 00 00\n")
        self.assertIn("address 00", self.eggog("run", path, "--limit", 50, status=1).stderr)
        command = [harness.EGGOG, "run", path, "--keys", "1", "--keys", "С/П", "--speed", "real"]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=self.env) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            self.assertIn(b"interrupted at address 00", process.communicate(timeout=60)[1])
        self.assertEqual(process.returncode, 130)

    @harness.needs_shared
    def test_a_program_of_the_book(self):
        path = harness.SHARED / "book/programs/14-tic-tac-toe.pmk"
        self.assertEqual(self.lines(path, "--keys", "В/О С/П", "--keys", "8 С/П"), ["9.", "7."])


harness.main()
