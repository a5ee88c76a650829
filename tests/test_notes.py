"""Obsidian's notes, as cards and as handouts, read back from the paper."""

from pathlib import Path

import pytest
from handout_proofs import event
from PIL import Image
from proofs import document, find, texts

import generator

# What a note says, and what prints, both on a card and in a handout.
SHOWN = [
    ("Deals #fire damage. #magic/weapon #rare", "Deals fire damage."),
    ("Hot.\n\n#magic #item/sword\nTags: #a, #b\n\nCold.", "Hot. Cold."),
    (
        "It glows [light:: 30 ft] and is (mood:: sulky).\nowner:: [[Ann]]",
        "It glows light: 30 ft and is sulky. Owner: Ann",
    ),
    (
        r"Deals $2d6 + 3$, $\frac{level}{2} \times 10^2$ or $x \le \lfloor n \rfloor$.",
        "Deals 2d6 + 3, level/2 × 10² or x ≤ floor(n).",
    ),
    ("Sum:\n\n$$\n\\frac{a+b}{2}\n$$", "Sum: (a+b)/2"),
    (r"Odd $\oint_a$ sign", r"Odd $\oint_a$ sign"),
    (
        "Loot:\n\n```dataview\nTABLE cost FROM #item\n```\n\nRoll `dice: 1d6` `$= dv.pages()` now.",
        "Loot: Roll 1d6 now.",
    ),
    ("Jobs:\n\n- [ ] Find it\n- [x]\xa0Lose it", "Jobs: Find it Lose it"),
    ("Keen.\n\n**Curse:** %% it bites %%\n\n**Doom:**\n<!-- soon -->\n\nOld.", "Keen. Old."),
    ("Keen.\n\n**Powers:** %% check %%\n- Fly", "Keen. Powers: • Fly"),
    (
        "Seen.\n\n> [!secret] Truth\n> A mimic\n\n```ad-gm\nIt bites\n```\n\n```ad-tip\ntitle: Psst\nDuck\n```",
        "Seen. Psst Duck",
    ),
    ("d4|Find\n-|-\n1|Rat\n%% 2|Ogre %%\n3|Bat", "d4 Find 1 Rat 3 Bat"),
    ("In code `#tag $x$ [a:: b] ^[c]` stays", "In code #tag $x$ [a:: b] ^[c] stays"),
    *(
        (text, text)
        for text in [
            "It costs $5 or $10, $5/$9, 5$ or 10$, $9, 5$, $5 or 10$, $$ or $$$.",
            "See #3, room #B12, C# and #ff0000.",
            "A std::vector, 2^[level], [^nowhere] and a [ ] box.",
        ]
    ),
    # Last, since a handout's footnotes end it.
    (
        "Old[^a] and odd^[Or *so* they say.] too[^a].\n\n[^a]: Very\n  old.",
        "Old¹ and odd² too¹. ¹ Very old. ² Or so they say.",
    ),
]
MAP = "```\n#  +--+    x\n|  | *a*   y\n\n\t\\n    /z\n```"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def deck(run, *arguments):
    """The text of each card's front, and what the command said."""
    said = run("cards", *arguments, "--layout", "single", "-o", "c.pdf").out
    return texts("c.pdf")[::2], " ".join(said.split())


def assert_aligned(page):
    lefts = [find(page, text)[0][-1] for text in ("+--+x", "*a*y", "\\n/z")]
    middles = [(glyph.left + glyph.right) / 2 for glyph in lefts]
    assert max(middles) - min(middles) < 1


def test_a_card_shows_what_the_notes_reader_sees(run):
    write({f"v/Q{number:02}.md": text for number, (text, _) in enumerate([*SHOWN, (MAP, "")])})
    fronts, said = deck(run, "v")
    assert [front[4:] for front in fronts[:-1]] == [shown for _, shown in SHOWN]
    assert_aligned(document("c.pdf")[2 * len(SHOWN)])
    assert all(note in said for note in ("ignore = ", "tags", "a dataview block", "dv.pages()", "Printed the formula"))
    assert [card.name for card in generator.read_cards([Path("v")]).select(["tags=sword"]).cards] == ["Q01"]


def test_a_handout_shows_the_same_with_its_pictures_width_and_none_of_the_games_marks(run):
    Image.new("RGB", (400, 200), "lime").save("pic.png")
    note = "\n\n".join(["---\ngm notes: a trap\n---\n# Title #draft", MAP, "![[pic.png|100]]", *(t for t, _ in SHOWN)])
    write({"h.md": note})
    said = run(*event("h.md"), "-o", "p").out
    page, (text,) = document("p/paper.pdf")[0], texts("p/paper.pdf")
    assert " ".join(shown for _, shown in SHOWN) in text.replace("FIND", "Find")
    assert not any(word in text.lower() for word in ("trap", "draft", "†", "100"))
    assert "Left out the tags" in said and "dataview" in said
    assert_aligned(page)
    colours = {colour: count for count, colour in page.render().to_pil().convert("RGB").getcolors(10**6)}
    assert colours[0, 255, 0] == pytest.approx(75 * 37.5, rel=0.08)


def test_a_task_has_a_box_and_a_done_one_a_tick():
    cards = [generator.Card("Q", f"- [{mark}] Go") for mark in " x"]
    pages, inked = document(generator.cards(None, cards, layout="single")), []
    for page in (pages[0], pages[2]):
        letter = find(page, "Go")[0][0]
        beside = [4 * edge for edge in (letter.left - 11, letter.top - 2, letter.left - 1, letter.bottom + 2)]
        inked.append(sum(page.render(scale=4).to_pil().convert("L").crop(beside).histogram()[:128]))
    assert 100 < inked[0] < inked[1]


def test_a_vaults_groups_fields_and_templates(run):
    write({
        "v/Rings/Band.md": "---\nrarity: rare\n---\n#ring\n# Gold Band #shiny\nIt is `= this.rarity`.",
        "v/Wands/Rod.md": "**Cost:** %% ask %%\nsecret:: <!-- x -->\n**Range:** 9 ft\n[light:: dim] [use:: 2]\n\nZap.",
        "v/_templates/Item.md": "# <% tp.file.title %>",
        "v/Wands/Templates/Wand.md": "# {{title}}",
    })  # fmt: skip
    fronts, said = deck(run, "v")
    assert [front.lower() for front in fronts] == [
        "gold band rings rarity rare it is rare.",
        "rod wands range 9 ft light dim use 2 zap.",
    ]
    assert said.count("folder of templates") == 2


def test_the_gms_section_of_a_note_is_no_card_of_its_own(run):
    write({"a.md": "# Ring\nGlows.\n## GM notes\nCursed[^x].\n## Rumour\nLost once.\n\n[^x]: Poison."})
    assert deck(run, "a.md")[0] == ["Ring Glows. Rumour Lost once."]


def test_each_card_of_a_file_gets_its_own_footnotes(run):
    write({"a.md": "# A\nOne[^x].\n\n```\n# wall\n```\n# B\nTwo[^y].\n## GM notes\nHa.\n\n[^x]: Ex.\n[^y]: Why."})
    write({"b.md": "|Name|Type|Text|\n|-|-|-|\n\x1b[31m|C|#ring|Three[^z].|\n\n[^z]: Zed."})
    fronts, said = deck(run, "a.md", "b.md")
    assert fronts == ["A One¹. # wall ¹ Ex.", "B Two¹. ¹ Why.", "C RING Three¹. ¹ Zed."]
    assert 'line 9: Left out "GM notes"' in said
