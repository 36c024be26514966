"""The tutorial's tables, programs and commands do what it says, in both languages."""
import re
import shlex

from support import harness

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.M | re.S)
STACK_ROW = re.compile(r"^\| `([^`]+)` \| (\S+) \| (\S+) \| (\S+) \|$", re.M)


class TutorialTest(harness.Case):
    def follow(self, name, lang):
        text = (harness.ROOT / "docs" / name).read_text()
        rows = STACK_ROW.findall(text)
        keys = [word for row in rows for word in ("--keys", row[0])]
        shown = self.eggog("run", self.write("stop.pmk", "С/П\n"), *keys, "--show", "X,Y,Z").stdout
        self.assertEqual(
            list(map(float, shown.split())), [float(cell) for row in rows for cell in row[1:]]
        )
        commands, files = 0, set()
        for kind, file, body in BLOCK.findall(text):
            if file:  # a second block of one name holds more of its fields
                lines = (self.folder / file).read_text().split("\n") if file in files else []
                at = sum(line.startswith("#") for line in lines)
                self.write(file, "\n".join(lines[:at] + [body] + lines[at:]))
                files.add(file)
            for entry in body.split("$ eggog ")[1:] if kind == "console" else []:
                line, _, wanted = entry.partition("\n")
                words = [
                    self.folder / word if re.search(r"\.(pmk|bas|svg)$", word) else word
                    for word in shlex.split(line)
                ]
                output = self.eggog(*words, "--lang", lang).stdout
                output = output.replace(f"{self.folder}/", "")
                self.assertEqual(output.split(), wanted.split(), line)
                commands += 1
        self.assertGreater(len(rows), 4)
        self.assertGreater(commands, 8)

    def test_english(self):
        self.follow("tutorial.md", "en")

    def test_russian(self):
        self.follow("tutorial.ru.md", "ru")


harness.main()
