"""What is markup and what prints as typed, read back from the paper."""

import csv
import re
import shutil
from pathlib import Path
from random import Random

import pytest
import yaml
from PIL import Image
from proofs import document, glyphs, texts

import generator
from generator.press.typesetting.copy import Grid, Paragraph, Ruled, Together
from generator.press.typesetting.markup import prose

SIGNS = Path(__file__).parent / "cards" / "signs.csv"
AS_TYPED = [
    "Holds 1d6*10 gp and 2d4*100 sp.",
    "(1d6+1)*10 or (2d4)*(level) or 2 * 3 * 4",
    ">50% health: double damage",
    "> 10 ft away\n>= 3 foes",
    "+ 2 to hit\n- 1 to AC",
    "+ Sees in the dark\n- Fears the light",
    "- 1 to AC",
    "# of targets equals your level.",
    "# Appearing: 2d4",
    "R2-D2 says f**k and s**t.",
    "Sword* and shield*",
    "Costs 5 gp*\n* unless stolen",
    "Name: ____ Level: ____ my_long_name",
    "<target> takes it if a<b and c>d, at <time> in the <table>",
    "[Fire](2d6) and [sic] and R&D &c; in C:\\new\\notes",
    "A | B, 50%% or 20%%, ~5 ~ft, x == y == z, isn`t won`t",
    "-\n+\n#\n>",
    "yes\\no",
]


def card_text(text):
    """The words of a card that has only this text."""
    (page,) = texts(generator.cards(None, [generator.Card("Q", text)], layout="single"))[:1]
    return page.removeprefix("Q").strip()


def outline(copy):
    """Copy in brief, with [bold] and {slanted} words."""
    lines = []
    for element in copy:
        if isinstance(element, Paragraph):
            spans = (f"[{t}]" if bold else f"{{{t}}}" if italic else t for t, bold, italic in element.spans)
            head = {"p": "", "td": "", "th": "", "li": f"{element.indent}{element.bullet} "}.get(
                element.role, f"{element.role} "
            )
            lines.append(head + "".join(spans))
        elif isinstance(element, Grid):
            lines.append(" // ".join("|".join(map(outline, row)) for row in (element.head, *element.rows)))
        else:
            lines.append(
                f"({outline(element.copy)})"
                if isinstance(element, Together)
                else "rule"
                if isinstance(element, Ruled)
                else "ticks"
            )
    return " ¶ ".join(lines)


@pytest.mark.parametrize("text", AS_TYPED)
def test_signs_print_as_typed(text):
    assert squeezed(card_text(text)) == squeezed(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**Bold** and *slanted*, ***both***, _under_ ==hi==", "[Bold] and {slanted}, [both], {under} [hi]"),
        ("**Range:**near, **un**likely, *a **b** c*, 2*3 *x*", "[Range:]near, [un]likely, {a }[b]{ c}, 2*3 {x}"),
        ("- one\n  - two\n- 3 eggs\n\n2. four\nfive", "1• one ¶ 2• two ¶ 1• 3 eggs ¶ 12. four\nfive"),
        ("1. - 2 to hit", "11. - 2 to hit"),
        ("# Title\n### Part\ntext\n\n---", "h2 Title ¶ h3 Part ¶ text ¶ rule"),
        ("> [!note] Psst\n> quiet\n\nloud", "([Psst] ¶ quiet) ¶ loud"),
        ("a|b\n-|-\n1|2|3\nafter", "a|b| // 1|2|3 ¶ after"),
        ("`*a*` \\*b\\* &amp; &#65;\n```\n# <b>\n```", "*a* *b* & A ¶ (pre # <b>)"),
        ("[[A]] [[B#c]] [d](e.md) ![f](g.png) [h][1]\n\n[1]: https://example.com", "A B: c d f h"),
        ("a<!-- x\n\ny -->b %% z %% c\n<!-- w -->\nd<!-- never closed", "ab  c\nd"),
        ("<div>\n  <h3>T</h3>\n  <p>a\n b<br/>c</p><p hidden>x</p><style>p {}</style></div>", "h3 T ¶ a b\nc"),
        ("<ol start=3><li>a<ul><li>- 1 b</ul><li><p>c</p></ol>", "13. a ¶ 2• - 1 b ¶ 14. c"),
        ("<table><tr><td>a|b<td><b>c</b><tr><td colspan=2>d</table>", "| // a|b|[c] // d|"),
        ('<b style="font-weight:normal"><span style="font-weight:700">a</span> <s>b</s></b>', "[a] ~~b~~"),
        ("10<sup>3</sup> 1<sup>st</sup> \uf0b7 'Tis the '90s", "10³ 1st • ’Tis the ’90s"),
        ("* At night\nDeals more\n\n> [!secret]- GM\n> x\n\nend %% open", "1• At night ¶ Deals more ¶ end"),
        ("A line. ^ab12cd \nx ^2", "A line.\nx ^2"),
        ("<b><p>a</p><p>b</p></b>", "[a] ¶ [b]"),
    ],
)
def test_markup(text, expected):
    assert outline(prose(text)) == expected


def test_a_spreadsheet_of_signs(run):
    shutil.copy(SIGNS, "signs.csv")
    run("cards", "signs.csv", "--layout", "single", "-o", "c.pdf")
    typed = [row["Text"] for row in csv.DictReader(SIGNS.read_text("utf-8").splitlines(keepends=True))]
    expected = [
        *typed[:5],
        "Bold and slanted still work. • one • two",
        "First. • One • Two d4 EFFECT 1 Fog Last <target>",
        "See prone and Light.",
        "d4 EFFECT 1 Burn and more",
        "First line. Second line.",
    ]
    for page, text in zip(texts("c.pdf")[::2], expected, strict=True):
        assert page.upper().endswith(" ".join(text.split()).upper())
    tops = {glyph.letter: round(glyph.bottom) for glyph in glyphs(document("c.pdf")[18])}
    assert tops["S"] > tops["F"] + 5


def signed_text(rng):
    """Words, numbers and signs as people write rules, with no sign in a place where it is markup."""

    def word():
        one, two = (rng.choice(["gp", "Fire", "2d6", "10", "AC", "x", "(1+2)", "é"]) for _ in range(2))
        inner = rng.choice(
            [
                "*",
                "**",
                "_",
                "__",
                "<",
                ">",
                "#",
                "|",
                "&",
                "~",
                "`",
                "+",
                "=",
                "==",
                "^",
                "/",
                "%",
                "[",
                "]",
                "{",
                "}",
                "$",
                "@",
            ]
        )
        lone = rng.choice(["*", "**", "_", "<", ">", "#", "|", "&", "~", "+", "-", "=", "%", "[", "]", "!", "\\"])
        joined = f"{one}{inner}{two}" if inner not in "_`" or one[-1] != ")" else one
        return rng.choice([one, joined, joined, f"{one} {lone} {two}", f"<{one[0]}z>"])

    starts = ["", "", "+ ", "+", ">5 ", "> 5 ", "# of ", "#3 ", "- 1 to ", "= "]
    return "\n".join(
        rng.choice(starts) + " ".join(word() for _ in range(rng.randint(1, 4))) for _ in range(rng.randint(1, 3))
    )


def squeezed(text):
    return re.sub(r"\s", "", text)


def test_every_typed_character_is_on_the_card():
    rng = Random(1)
    typed = [signed_text(rng) for _ in range(300)]
    cards = [
        generator.Card("Q", f"**Lead.**\n\n{text}", facts=(("Note", text.replace("\n", " ")),), flavor=text)
        for text in typed
    ]
    for text, page in zip(typed, texts(generator.cards(None, cards, layout="single", size="tarot"))[::2], strict=True):
        assert squeezed(page).count(squeezed(text)) == 3, text
        assert "**Lead" not in page


@pytest.mark.parametrize("seed", range(3))
def test_every_typed_character_is_on_the_packets_pages(run, seed):
    rng = Random(seed)
    pitch, notes, quirk, handout = (signed_text(rng) for _ in range(4))
    Path("h.md").write_text(handout, "utf-8")
    quirk, table = quirk.replace("\n", " "), {"pitch": pitch, "content_notes": notes, "handouts": ["h.md"]}
    run("characters", "-o", "c.yaml")
    (saved,) = yaml.safe_load(Path("c.yaml").read_bytes())
    saved["values"] |= {"quirk": quirk, "name": "*Star* <b>#1</b> %%a%%"}
    Path("c.yaml").write_text(yaml.safe_dump([saved]))
    table["players"] = [{"character": "c.yaml"}]
    Path("e.yaml").write_text(yaml.safe_dump({"format": 1, "parts": "signup,sheets,handouts", "tables": [table]}))
    run("packet", "e.yaml", "-o", "p")
    signup, _, sheet, _, page, _ = map(squeezed, texts("p/paper.pdf"))
    assert (squeezed(pitch) in signup, squeezed(notes) in signup, squeezed(handout) in page) == (True, True, True)
    assert f"{squeezed(quirk)}" in sheet
    assert f"*{squeezed(quirk)}*" not in sheet
    assert "*STAR*<B>#1</B>%%A%%" in sheet.upper()


BRIEFING = """---
secret: the gardener
---
# Briefing

The duke is dead, and this line
wraps only in the editor.
**Reward:** 10 gp

<!-- GM only: the butler did it -->

![The cellar](<../art/the cellar.png>) ![A lost map](gone.png)
"""


@pytest.mark.parametrize("reader", ["gm", "players", "table"])
def test_only_the_gms_copy_of_a_handout_has_the_gms_section(run, reader):
    Path("h.md").write_text("# Brief\nGo north.\n## GM notes\nThe butler.\n### Why\nMoney.\n## Reward\nTen gold.")
    table = {"system": "Any", "players": 1, "handouts": [{"file": "h.md", "for": reader}]}
    Path("e.yaml").write_text(yaml.safe_dump({"format": 1, "parts": "handouts", "tables": [table]}))
    said, page = run("packet", "e.yaml", "-o", "p").out, texts("p/paper.pdf")[0]
    assert "Go north." in page and "Ten gold." in page
    assert ["butler" in page, "Money" in page, 'line 3: Left out "GM notes"' not in said] == [reader == "gm"] * 3


def test_a_markdown_handout_flows_shows_its_picture_and_hides_its_comments(run):
    for folder in ("notes", "art"):
        Path(folder).mkdir()
    Image.new("RGB", (400, 200), "lime").save("art/the cellar.png")
    Path("notes/briefing.md").write_text(BRIEFING)
    Path("e.yaml").write_text("format: 1\nparts: handouts\ntables:\n- {players: 1, handouts: notes/briefing.md}\n")
    assert 'Left out the picture "gone.png"' in run("packet", "e.yaml", "-o", "p").out
    shutil.rmtree("art")
    assert "Nothing on paper has changed" in run("packet", "p/event.yaml").out
    page = document("p/paper.pdf")[0]
    lines = page.get_textpage().get_text_range().splitlines()
    assert {"The duke is dead, and this line wraps only in the editor.", "Reward: 10 gp", "A lost map"} <= set(lines)
    assert not re.search("butler|gardener|cellar", " ".join(lines))
    colours = {colour: count for count, colour in page.render().to_pil().convert("RGB").getcolors(10**6)}
    assert colours[0, 255, 0] == pytest.approx(300 * 150, rel=0.03)
