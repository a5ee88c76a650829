"""Character sheets and saved characters, through the command line and the PDF."""

import json
import shutil
import subprocess
from pathlib import Path

import pikepdf
import pytest
import yaml
from proofs import GAMES, MM, assert_printable, document, find, game, texts, words

import generator


def edit(path, **changes):
    entries = yaml.safe_load(Path(path).read_text(encoding="utf-8"))
    entries[0]["values"].update(changes)
    Path(path).write_text(yaml.safe_dump(entries, sort_keys=False, allow_unicode=True), encoding="utf-8")


def saved(path):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))[0]["values"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_saving_and_loading_prints_the_same_bytes(run, name, ending):
    options = "-g", name, "-n", 4, "--level", 7, "--seed", "round trip"
    run("characters", *options, "-o", "direct.pdf")
    run("characters", *options, "-o", f"party.{ending}")
    run("sheet", f"party.{ending}", "-o", "loaded.pdf")
    assert Path("loaded.pdf").read_bytes() == Path("direct.pdf").read_bytes()


@pytest.mark.parametrize("name", GAMES)
def test_levelling_a_saved_character_gives_the_one_rolled_at_that_level(run, name):
    run("characters", "-g", name, "-n", 5, "--level", 3, "--seed", "s", "-o", "party.yaml")
    run("characters", "-g", name, "-n", 5, "--level", 4, "--seed", "s", "-o", "direct.yaml")
    before = Path("party.yaml").read_bytes()
    assert "level: 3 -> 4" in run("level-up", "party.yaml").out
    levelled, direct = (generator.load_characters(file) for file in ("party.yaml", "direct.yaml"))
    kit = {"gear": None, "armor_class": None}  # a game may hand better gear to those who start higher
    assert [each.values | kit for each in levelled] == [each.values | kit for each in direct]
    assert Path("previous/party.yaml").read_bytes() == before


def test_level_up_takes_the_choice_and_keeps_hand_edits(run):
    run("characters", "--set", "class=wizard", "--seed", "s", "-o", "w.yaml")
    edit("w.yaml", name="Old *Tin*", combat=5, endurance=40, spells=["Slay", "My Own Spell"], scar="left ear")
    astral = saved("w.yaml")["astral"]
    out = run("level-up", "w.yaml", "--set", "advance=astral,COMBAT").out
    after = saved("w.yaml")
    assert (after["name"], after["combat"], after["endurance"], after["scar"]) == ("Old *Tin*", 6, 40, "left ear")
    assert 1 <= after["astral"] - astral <= 6
    assert "combat: 5 -> 6" in out
    run("sheet", "w.yaml", "-o", "w.pdf")
    (page,) = texts("w.pdf")
    assert all(text in page for text in ("Old *Tin*", "ENDURANCE", "40", "My Own Spell", "Necromancy"))


def test_a_funnel_survivor_gets_a_type_and_hit_points(run):
    run("characters", "-g", "grcfcc", "--level", 0, "-n", 1, "--set", "CON=10", "--seed", "s", "-o", "f.yaml")
    assert saved("f.yaml")["hit_points"] == 10
    run("level-up", "f.yaml", "--set", "type=wasteland warrior")
    after = saved("f.yaml")
    assert (after["type"]["name"], after["CON"]["score"], after["level"]) == ("Wasteland Warrior", 13, 1)
    assert 26 <= after["hit_points"] <= 13 * 7


def test_an_edited_score_gets_its_new_modifier_and_an_edited_derived_value_keeps_its_edit(run):
    run("characters", "-g", "d20-rifts", "--set", "CHA=8", "--seed", "s", "-o", "r.yaml")
    edit("r.yaml", CHA=saved("r.yaml")["CHA"] | {"score": 18}, STR=16, education_check=11)
    (character,) = generator.load_characters("r.yaml")
    assert (character["CHA"]["modifier"], character["STR"]["modifier"]) == (4, 3)
    run("level-up", "r.yaml")
    assert (saved("r.yaml")["favor_check"], saved("r.yaml")["education_check"]) == (2 + 4, 12)


def test_the_sheets_odds_follow_a_hand_edit(run):
    run("characters", "--set", "class=wizard", "--seed", "s", "-o", "w.yaml")
    edit("w.yaml", might=9)
    run("sheet", "w.yaml", "-o", "w.pdf")
    assert "heave, smash, endure 9 or less: 83%" in texts("w.pdf")[0]


def test_what_the_front_cannot_hold_continues_on_the_back(run):
    spells = [card.name for card in generator.deck(game(GAMES[0])).cards]
    run("characters", "-n", 2, "--set", "class=wizard", "--seed", "s", "-o", "w.yaml")
    edit("w.yaml", spells=spells, endurance=300, name=" ".join(f"Name{n}" for n in range(40)))
    assert "two-sided" in run("sheet", "w.yaml", "-o", "w.pdf").out
    front, back, second, blank = texts("w.pdf")
    assert "Continued on the back" in front
    assert all(spell.replace("'", "’") in front + back for spell in spells)
    assert words(front + " " + back).keys() >= {f"name{n}" for n in range(40)}
    assert "GRIMOIRE" in second
    assert blank.startswith("Notes")
    assert_printable("w.pdf")


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("A4", (595, 842))])
@pytest.mark.parametrize("name", GAMES)
def test_sheets_are_laid_out_for_each_paper(name, paper, size):
    party = generator.roll_characters(game(name), 3, seed="s", level=20)
    pdf = generator.sheets(game(name), party, paper=paper).pdf()
    assert {tuple(map(round, page.get_size())) for page in document(pdf)} == {size}
    assert_printable(pdf)


def test_the_press_puts_letters_where_weasyprint_does(run):
    """The same line three times: left to WeasyPrint by its opacity, lifted off the plate, and stamped in a slot."""
    line, style = (
        "AVAST, Yvette: To Wavy Fjords",
        "position: absolute; left: 20mm; width: 170mm; height: 12mm; font-size: 20pt",
    )
    Path("g/templates").mkdir(parents=True)
    Path("g/game.yaml").write_text("format: 1\ntitle: G\nextends: cyborgs-and-wizards\n")
    Path("g/templates/sheet.html").write_text(
        '{% extends "base.html" %}{% block form %}'
        f'<div style="{style}; top: 20mm; opacity: .99">{line}</div><div style="{style}; top: 40mm">{line}</div>'
        f'<div style="{style}; top: 60mm" data-slot="{line}"></div>{{% endblock %}}'
    )
    run("characters", "-g", "g", "-o", "lines.pdf")
    theirs, *ours = sorted(find(document("lines.pdf")[0], line), key=lambda marks: marks[0].top)
    assert len(ours) == 2
    for row, marks in enumerate(ours, 1):
        assert [mark.left for mark in marks] == pytest.approx([mark.left for mark in theirs], abs=1)
        assert marks[0].top - theirs[0].top == pytest.approx(row * 20 * MM, abs=1)


def test_a_plate_takes_each_characters_colour(run):
    def inks(kind):
        run("characters", "-g", "grcfcc", "--set", f"type={kind}", "-o", "c.pdf")
        band = (
            document("c.pdf")[0].render(scale=2).to_pil().crop((400, 40, 1100, 75))
        )  # the tape, which is WeasyPrint's art
        return {"#{:02x}{:02x}{:02x}".format(*colour[:3]) for count, colour in band.getcolors(10**6) if count > 500}

    for entry in game("grcfcc").choices("type"):
        assert inks(entry.name) == {"#ffffff", entry.row["color"]}


def test_mono_has_no_colour_and_colour_has():
    party = generator.roll_characters(game(GAMES[0]), 1, seed="s")

    def coloured(ink):
        picture = document(generator.sheets(game(GAMES[0]), party, ink=ink))[0].render().to_pil()
        return picture.convert("HSV").getchannel("S").getextrema()[1] > 12

    assert (coloured("color"), coloured("mono")) == (True, False)


def test_a_funnel_prints_four_to_a_page(run):
    run("characters", "-g", "grcfcc", "--level", 0, "-n", 6, "--seed", "s", "-o", "f.pdf")
    first, second = document("f.pdf")
    names = [each.name for each in generator.roll_characters(game("grcfcc"), 6, seed="s", level=0)]
    corners = [(marks[0].left > 306, marks[0].top > 396) for name in names[:4] for marks in find(first, name)[:1]]
    assert corners == [(False, False), (True, False), (False, True), (True, True)]
    assert all(find(second, name) for name in names[4:])
    assert_printable("f.pdf")


def test_a_compact_sheets_overflow_lies_behind_it(run):
    run("characters", "-n", 2, "--set", "class=wizard", "--seed", "s", "-o", "w.yaml")
    edit("w.yaml", name="Longwind", spells=[f"Spell{n}" for n in range(120)])
    run("sheet", "w.yaml", "--per-page", 4, "-o", "w.pdf")
    front, back = document("w.pdf")
    assert find(front, "Longwind")[0][0].left < 306 < find(back, "Longwind")[0][0].left
    assert words(" ".join(texts("w.pdf"))).keys() >= {f"spell{n}" for n in range(120)}


@pytest.mark.parametrize(
    ("name", "level", "kind"),
    [("cyborgs-and-wizards", 1, "CLASS"), ("d20-rifts", 1, "BACKGROUND"), ("grcfcc", 0, "OCCUPATION")],
)
def test_a_blank_sheet_labels_its_lines(name, level, kind):
    assert {"NAME", kind, "LEVEL"} <= set(texts(generator.blank_sheets(game(name), level=level))[0].split())


def test_blank_sheets_have_each_layout_and_no_rolled_number(run):
    run("characters", "--blank", "-o", "b.pdf")
    pages = texts("b.pdf")
    assert sorted(("HARDWARE" in page, "GRIMOIRE" in page) for page in pages) == [(False, True), (True, False)]
    assert not any("%" in page or "Seed" in page or "Level" in page for page in pages)


@pytest.mark.parametrize("options", [("--blank",), ("-n", 3), ("-n", 5, "--per-page", 4)])
def test_fields_have_their_own_names_and_lie_on_the_page(run, options):
    run("characters", "--fillable", "--seed", "s", *options, "-o", "f.pdf")
    with pikepdf.open("f.pdf") as pdf:
        fields = list(pdf.Root.AcroForm.Fields)
        assert len({str(field.T) for field in fields}) == len(fields) == sum(len(page.Annots) for page in pdf.pages)
        assert {str(field.FT) for field in fields} == {"/Btn", "/Tx"}
        boxes = [list(map(float, field.Rect)) for field in fields]
        assert all(0 < left < right < 612 and 0 < bottom < top < 792 for left, bottom, right, top in boxes)


def test_a_track_has_a_field_for_each_point(run):
    def ticks(endurance):
        run("characters", "--fillable", "--set", f"endurance={endurance}", "--seed", "s", "-o", "f.pdf")
        with pikepdf.open("f.pdf") as pdf:
            return sum(field.FT == "/Btn" for field in pdf.Root.AcroForm.Fields)

    assert ticks(137) - ticks(11) == 126


@pytest.mark.parametrize("viewer", ["pdfium", "poppler"])
def test_viewers_draw_what_is_typed_and_ticked(run, viewer):
    from PIL import Image, ImageChops

    if viewer == "poppler" and not shutil.which("pdftoppm"):
        pytest.skip("poppler's pdftoppm is not installed")

    def picture(path):
        if viewer == "poppler":
            subprocess.run(["pdftoppm", "-r", "72", "-gray", "-singlefile", path, "page"], check=True)
            return Image.open("page.pgm").copy()
        (pdf := document(path)).init_forms()
        return pdf[0].render(may_draw_forms=True).to_pil().convert("L")

    run("characters", "--fillable", "--seed", "s", "-o", "empty.pdf")
    for kind, value in (("/Tx", "Zoë"), ("/Btn", pikepdf.Name.Yes)):
        with pikepdf.open("empty.pdf") as pdf:
            field = next(field for field in pdf.Root.AcroForm.Fields if kind == field.FT)
            field.V = value
            if kind == "/Btn":
                field.AS = value
            left, bottom, right, top = map(float, field.Rect)
            pdf.save("filled.pdf")
        changed = ImageChops.difference(picture("empty.pdf"), picture("filled.pdf")).getbbox()
        assert changed
        assert left - 2 <= changed[0] < changed[2] <= right + 2
        assert 792 - top - 2 <= changed[1] < changed[3] <= 792 - bottom + 2


def test_one_file_may_hold_characters_of_several_games(run):
    entries = []
    for name in GAMES:
        run("characters", "-g", name, "--seed", "s", "-o", f"{name}.json")
        entries += json.loads(Path(f"{name}.json").read_bytes())
    Path("all.json").write_text(json.dumps(entries), encoding="utf-8")
    run("sheet", "all.json", "-o", "all.pdf")
    pages = texts("all.pdf")
    assert [game(name).title.casefold() in page.casefold() for name, page in zip(GAMES, pages, strict=True)] == [
        True
    ] * 3


def test_a_slip_in_a_saved_file_is_reported_with_its_line(run):
    Path("c.yaml").write_text(
        "- format: 1\n  game: grcfcc\n  values:\n    name: A\n    STR: mighty\n    hit_pionts: 4\n"
    )
    err = run("sheet", "c.yaml", code=2).err
    assert 'line 5: STR cannot be "mighty"' in err
    assert "line 6" in err
    assert 'Did you mean "hit_points"' in err
    assert not Path("output").exists()
