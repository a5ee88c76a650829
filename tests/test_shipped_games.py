"""What holds for all three games: names, rules, adventures, and their page in the manual."""

import re
from pathlib import Path

import pytest
from proofs import GAMES, MM, assert_printable, document, game, glyphs, texts

import generator

MANUAL = (Path(__file__).parents[1] / "docs" / "games.md").read_text(encoding="utf-8")
SUBJECTS = {"cyborgs-and-wizards": ("sites", "villains"), "grcfcc": ("sites", "villains"), "d20-rifts": ("cases",)}

pytestmark = pytest.mark.parametrize("name", GAMES)


def test_the_manual_lists_what_the_data_has(name):
    (section,) = (part for part in MANUAL.split("\n## ") if f"| Game | `{name}` |" in part)
    about, rulings, additions = section.split("\n### ")
    assert re.findall(r"(?m)^- (.*)", rulings) == list(game(name).spec.rulings)
    assert re.findall(r"(?m)^- (.*)", additions) == list(game(name).spec.additions)
    values, decks = about.split("| Levels |")[1].split("| Decks (cards) |")
    assert {value.lower() for value in re.findall(r"`(\w+)`", values)} <= set(game(name).traits)
    sizes = [(deck, str(len(generator.deck(game(name), deck).cards))) for deck in game(name).spec.decks]
    assert re.findall(r"`(\w+)` \((\d+)\)", decks) == sizes


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_rules_fill_two_pages_in_readable_type(name, paper):
    pdf = generator.rules(game(name), paper=paper).pdf()
    pages = document(pdf)
    assert len(pages) == 2
    assert_printable(pdf)
    for page in pages:
        foot = page.get_height() - 12 * MM
        assert min(mark.size for mark in glyphs(page) if mark.bottom < foot and mark.letter.isalnum()) > 7.95
        assert max(mark.bottom for mark in glyphs(page) if mark.bottom < foot) > 0.85 * foot


@pytest.mark.parametrize(("level", "players"), [(1, 3), (20, 8)])
def test_adventures_fit_a_sheet_and_share_no_subject(name, level, players):
    rolled = generator.roll_adventures(game(name), 4, seed="weekend", level=level, players=players, short=True)
    pages = texts(generator.adventure_sheets(rolled, paper="letter"))
    assert len(pages) == 8
    for table in SUBJECTS[name]:
        rows = [row.replace("'", "’") for row in generator.odds(table, game(name))]
        used = [[row for row in rows if row in front] for front in pages[::2]]
        assert [len(found) for found in used] == [1] * 4
        assert len({found[0] for found in used}) == 4
    # A field that a row lacks prints as nothing, and leaves its punctuation adrift.
    assert not re.findall(r".{20}(?: [.,;]|\.\.|,\.|\(\)|[<>*]).{0,20}", " ".join(pages))
