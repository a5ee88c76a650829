"""Rules and other pages from Markdown files."""

import pytest
from proofs import document, find, texts
from small_game import line_of, small_game, write_game

import generator

RULES = """\
---
author: Hidden Author
---
# Hidden Title

An opening
line. See <https://example.com/x>.

<!-- Hidden note with <mihgt>
## Hidden Heading
-->
## Saves

Roll <save> for a <chance of save
at least 12> chance.<br>Wait 10<sup>3</sup> years, or type `<code>`.

- Outer
  - Inner

### Results

| d6 | Result |
|----|--------|
| 1 | Lose <1d4> |
| 2 | Lose <LAST> |

## **Combat**

<ul><li>Strike <span class="x">first</span></li></ul>

Resting
-------
Sleep.

## Saves
Once more.
"""


def write_rules(folder, last="save"):
    folder.mkdir(exist_ok=True)
    (folder / "rules.md").write_text(RULES.replace("LAST", last), encoding="utf-8")


def test_a_files_headings_become_sections(tmp_path):
    write_rules(tmp_path)
    (tmp_path / "more.md").write_text("# Hidden Title\nWalk\nfar.\n## By sea\nRow.")
    game = small_game(tmp_path, "rules:\n  file: rules.md\n  combat: {columns: 1}\n  Travel: {file: more.md}\n")
    pdf = generator.rules(game).pdf()
    text, page = texts(pdf)[0], document(pdf)[0]
    assert "hidden" not in text.casefold()
    assert (
        "An opening line. See https://example.com/x. SAVES Roll d20+2 for a 55% chance. "
        "Wait 10³ years, or type <code>. • Outer • Inner Results d6 RESULT 1 Lose 1d4 2 Lose d20+2 "
        "COMBAT • Strike first RESTING Sleep. SAVES Once more. TRAVEL Walk far. By sea Row."
    ) in text
    opening, line, outer, inner = (find(page, words)[0][0] for words in ("opening", "ne. See", "Outer", "Inner"))
    assert line.top == pytest.approx(opening.top, abs=1)
    assert inner.left > outer.left + 5


def test_house_rules_replace_one_of_a_files_sections(tmp_path):
    write_rules(write_game(tmp_path / "base", "reference: {file: rules.md}\n"))
    (tmp_path / "game.yaml").write_text("format: 1\nextends: ./base\nreference: {Combat: [Run away.], Resting: remove}")
    assert "COMBAT Run away. SAVES Once more." in texts(generator.reference(generator.load_game(tmp_path)))[0]


def test_a_slip_is_reported_at_the_files_own_line(tmp_path):
    write_rules(tmp_path, last="mihgt")
    with pytest.raises(generator.RuinpressError) as caught:
        small_game(tmp_path, "rules: {file: rules.md}\n")
    (problem,) = caught.value.problems
    assert problem.place == (str(tmp_path / "rules.md"), RULES.split("\n").index("| 2 | Lose <LAST> |") + 1)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("lost.md", "There is no file"),
        ("../outside.md", "is outside the folder"),
        ("rules.docx", "is not a Markdown file"),
        ("empty.md", "has nothing to print"),
    ],
)
def test_a_file_that_cannot_be_used_is_reported(tmp_path, name, message):
    folder = write_game(tmp_path / "game", f"rules: {{file: {name}}}\n")
    (tmp_path / "outside.md").write_text("Words.")
    (folder / "empty.md").write_text("<!-- later -->\n")
    with pytest.raises(generator.RuinpressError, match=f"line {line_of(folder, 'rules:')}: .*{message}"):
        generator.load_game(folder)


def test_ticks_stay_in_the_column_of_what_they_count(tmp_path):
    items = ", ".join(f'"- Puff{n} [boxes 4]"' for n in range(6))
    page = document(generator.reference(small_game(tmp_path, f"reference: {{Smoke: [{items}]}}")))[0]
    marks = [find(page, f"Puff{n}")[0][0] for n in range(6)]
    second_column = next(mark for mark in marks if mark.left > page.get_width() / 2)
    assert second_column.top < marks[0].top - 15  # level with the heading, so no boxes are above it
