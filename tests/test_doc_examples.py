"""The manual's examples are run, and its lists of keys are the ones that the readers accept."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from proofs import assert_printable, document, find, texts

import generator
from generator.dice.parsing import parse
from generator.games.model import checked
from generator.games.spec import GameSpec
from generator.games.steps import WORDS
from generator.reading.yaml_file import parse_yaml
from generator.resources import TEMPLATES

DOCS = Path(__file__).parents[1] / "docs"
FORMAT = (DOCS / "format.md").read_text(encoding="utf-8")


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def table_under(heading, text=FORMAT):
    """The cells of the first table after a heading."""
    lines = re.search(r"^\|.*?\n\n", text.partition(f"{heading}\n")[2] + "\n", re.DOTALL | re.MULTILINE)[0]
    return [line.strip("|").split("|") for line in lines.strip().splitlines()[2:]]


def code(cell):
    return re.findall(r"`([^`]+)`", cell)


def follow(page, run):
    """Do as a reader would: type the commands, save the files and make the edits."""
    for kind, text in blocks((DOCS / page).read_text(encoding="utf-8")):
        if kind == "console":
            for command, *shown in (part.splitlines() for part in text.split("$ ruinpress ")[1:]):
                result = run(*shlex.split(command), code=2 * any(", line " in line for line in shown))
                assert set(shown) <= set((result.out + result.err).replace("\\", "/").splitlines())
        elif kind == "diff":
            old, new = ("".join(x[1:] for x in text.splitlines(True) if x[0] != sign) for sign in "+-")
            (path,) = (path for path in Path("my-game").glob("*.yaml") if f"\n{old}" in path.read_text("utf-8"))
            path.write_text(path.read_text("utf-8").replace(f"\n{old}", f"\n{new}"), "utf-8")
        else:
            path = Path(text.split()[1])  # the comment on its first line
            path.parent.mkdir(exist_ok=True)
            path.write_text(text.partition("\n")[2] if kind == "csv" else text, "utf-8")


def test_the_tutorial(run):
    follow("tutorial.md", run)
    sheet = texts("sheet.pdf")[0]
    assert all(text in sheet for text in ("OWL EXPRESS", "LUCK", "% on a d20", "Rides: Owl. Works nights."))
    assert "Eats one letter in ten." in texts("mounts.pdf")[0]
    assert "6–9 Goat" in texts("rules.pdf")[0]
    assert "Harpoon" in texts("harpoon.pdf")[0] and "2d8+1" in texts("harpoon.pdf")[0]
    assert_printable("first-try/tables/01-paper.pdf")


def test_the_page_on_templates(run):
    follow("templates.md", run)
    assert "If found, return Rusty to the nearest ruin." in texts("fancy.pdf")[0]
    assert max(marks[0].size for marks in find(document("fancy.pdf")[0], "Rusty")) > 27  # 26 without style.css


def test_the_page_on_your_own_characters(run):
    follow("own-sheets.md", run)
    assert all("Łucja Żak" in texts(f"{name}.pdf")[0] for name in ("general", "cyborgs", "filled"))
    assert "Never blinks." in texts("general.pdf")[1]
    assert Path("fields.csv").is_file() and "MIGHT" in texts("rolled.pdf")[0]


def test_the_page_on_your_own_cards(run):
    Path("scans").mkdir()
    for name in ("pikeman", "goose", "back", "scans/goblin x3", "scans/back"):
        Image.new("RGB", (750, 1050), "teal").save(f"{name}.png")
    follow("own-cards.md", run)
    assert "Gutter Wolf" in texts("creatures.pdf")[0] and "Slay" in texts("slay.pdf")[0]
    assert all(text in texts("units.pdf")[0] for text in ("Pikeman", "3 / 4", "First strike. Hits"))
    assert "Truce" in texts("mixed.pdf")[0] and texts("mixed.pdf")[1] == "Weather"
    assert texts("single.pdf")[1] == "Border War"
    assert texts("scans.pdf") == ["Scans · Sheet 1 of 1", ""]


def test_every_template_and_role_is_documented():
    page = (DOCS / "templates.md").read_text(encoding="utf-8")
    assert {code(row[0])[0] for row in table_under("## Replacing a template", page)} == {
        path.name for path in TEMPLATES.glob("*.html")
    }
    roles = re.search(r'for role in "(.*?)"', (TEMPLATES / "base.html").read_text())[1]
    assert set(re.findall(r"`\.role-(\w+)`", page)) == set(roles.split())


def test_the_documented_keys_are_the_accepted_ones():
    schema = generator.json_schema("game")
    forms = [schema, schema["properties"]["tables"]["additionalProperties"], *schema["$defs"].values()]
    accepted = [sorted(form.get("anyOf", [form])[0]["properties"]) for form in forms]
    assert sorted(sorted(code(keys)) for _, keys in table_under("## Every key")) == sorted(accepted)
    explained = FORMAT.partition("## Every key")[0]
    assert [key for keys in accepted for key in keys if not re.search(rf"`{key}`|\b{key}:", explained)] == []


def test_the_references_examples_can_be_read():
    for _, text in blocks(FORMAT):
        text = re.sub(r"\[steps\]", "[{run: steps}]", text).replace("{sections}", "{}")
        text = re.sub(r"\{file: \S+\.md\}", "[Its text.]", text)  # loading does this, from the game's folder
        checked(GameSpec, {"format": "1", "title": "Example"} | parse_yaml(text, "format.md"))
    for _, examples in table_under("## Formulas"):
        for example in code(examples):
            if re.search(r"\d|\w\W+\w", example) and not example.startswith("at ") and example != "58%":
                parse(example)
    steps = table_under("## Recipes")
    assert [code(row[0])[0] for row in steps] == list(WORDS)
    for word, example, _ in steps:
        text = code(example)[0].replace("[steps]", "[{run: steps}]")
        assert (
            checked(GameSpec, {"format": "1", "title": "Example", "character": [parse_yaml(text, "format.md")]})
            .character[0]
            .word
            == code(word)[0]
        )


@pytest.mark.parametrize("page", ["format.md", "tutorial.md", "templates.md", "own-cards.md"])
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", (DOCS / page).read_text(encoding="utf-8")):
        target = DOCS / (file or page)
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()
