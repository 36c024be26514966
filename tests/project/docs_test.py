import re

from support import harness

PAGES = [*harness.ROOT.glob("*.md"), *(harness.ROOT / "docs").rglob("*.md")]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Docs(harness.Case):
    def test_the_list_has_every_game_with_its_programs(self):
        rows = (harness.ROOT / "docs" / "games.md").read_text("utf-8")
        for game in self.json("games"):
            self.assertIn(f"| `{game['id']}` | {', '.join(map(str, game['programs']))}", rows)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
            for target in re.findall(r'(?:\]\(|src=")([\w./-]+)[#)"]', text):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
            for target, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", text):
                self.assertIn(anchor, anchors(page.parent / (target or page.name)), page.name)


harness.main()
