"""A spreadsheet of characters on a publisher's PDF form."""

import csv
import io
import random
import re
from pathlib import Path

import pikepdf
import pytest
from drawing import Box, Dots, letters
from pdf_forms import boxes, changed, from_reportlab, from_weasyprint
from PIL import Image
from proofs import document, texts, words
from reportlab.pdfgen.canvas import Canvas

import generator

FORM = from_reportlab()
ROW = {"name": "Łucja Żak", "strength": "17", "CLASS": "Mage", "Inspired": "x", "Backstory": "Raised by geese."}


def write(*rows, form=FORM):
    Path("blank.pdf").write_bytes(form)
    with Path("party.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def fill(run, *options, code=0):
    return run("sheet", "party.csv", "--form", "blank.pdf", "-o", "out.pdf", *options, code=code)


def inside(name, form=FORM, first_page=0, path="out.pdf"):
    """The letters that lie wholly in a field's box, without spaces."""
    number, box = boxes(form)[name]
    own = letters(document(path)[first_page + number])
    return "".join(each.letter for each in own if Box(*box).grown(0.5).surrounds(Box.around([each])))


def darkness(name, first_page=0):
    number, box = boxes(FORM)[name]
    return Dots(document("out.pdf")[first_page + number], scale=4).share(
        Box(*box).grown((box[0] - box[2]) / 4), (23, 23, 28), within=30
    )


def test_each_value_is_inside_its_own_box(run):
    write(ROW | {"Code": "AB12", "Gear": "Rope; Lamp; Chalk; Sack"}, ROW | {"name": "Bo", "Code": "", "Gear": ""})
    out = fill(run).out
    wanted = {
        "CharacterName": "ŁucjaŻak",
        "CharacterName 2": "ŁucjaŻak",
        "Text7": "17",
        "Class": "Mage",
        "Code": "AB12",
    }
    wanted |= {"Back story": "Raisedbygeese.", "Campaign": "Winterleague", "Gear 1": "Rope", "Gear 3": "Chalk;Sack"}

    assert {name: inside(name) for name in wanted} == wanted
    assert (inside("CharacterName", first_page=2), inside("Gear 1", first_page=2)) == ("Bo", "")
    assert (
        "already has in 1 field: Campaign" in out
        and "No column for 5 fields: Motto, Side" in out
        and "two-sided" in out
    )


def test_a_form_from_another_program_keeps_its_own_paper(run):
    write(ROW, form=(form := from_weasyprint()))
    out = fill(run).out

    assert [inside(name, form) for name in ("Character Name", "STR", "class", "back_story")] == [
        *("ŁucjaŻak", "17", "Mage", "Raisedbygeese.")
    ]
    assert "for A4 paper" in out and document("out.pdf")[0].get_size() == pytest.approx((595.3, 841.9), abs=0.1)
    fill(run, "--paper", "letter")
    assert document("out.pdf")[0].get_size() == (612, 792)


def test_ticks_radio_buttons_and_runs_of_ticks(run):
    write(ROW | {"Side": "chaos", "Stress": "2"}, ROW | {"Inspired": "no", "Side": "Law", "Stress": ""})
    fill(run)
    names = ("Inspired", "Side", "Stress 2", "Stress 3")

    assert [darkness(name) > 0.05 for name in names] == [True, True, True, False]
    assert [darkness(name, first_page=2) > 0.05 for name in names] == [False] * 4


@pytest.mark.parametrize("seed", range(3))
def test_no_word_is_lost_however_long_the_text(run, seed):
    dice = random.Random(seed)
    story, motto = (" ".join(f"{mark}{n}" for n in range(dice.randint(30, 900))) for mark in ("tale", "vow"))
    write(ROW | {"Backstory": story, "Motto": motto})
    fill(run)

    assert not words(f"{story} {motto}") - words(" ".join(texts("out.pdf")))
    assert inside("Motto").startswith("vow0") and inside("Motto").endswith("…")
    assert len(document("out.pdf")) % 2 == 0


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_page_that_is_stored_turned_is_filled_where_a_viewer_shows_its_boxes(run, degrees):
    def turn(pdf):
        del pdf.pages[1]
        pdf.pages[0].Rotate = degrees

    write(ROW, form=changed(FORM, turn))
    fill(run)
    left, top, right, bottom = boxes(FORM)["Text7"][1]
    shown = {90: (792 - bottom, left, 792 - top, right), 180: (612 - right, 792 - bottom, 612 - left, 792 - top)}
    box = Box(*shown.get(degrees, (top, 612 - right, bottom, 612 - left)))

    assert {each.letter for each in letters(document("out.pdf")[0]) if box.surrounds(Box.around([each]))} == {"1", "7"}


def test_map_corrects_a_match_and_a_column_with_no_field_is_named(run):
    write(ROW | {"Moto": "Onward"})
    assert '--map "Motto=Moto"' in fill(run).out

    fill(run, "--map", "motto=moto", "--map", "Text7=")
    assert (inside("Motto"), inside("Text7")) == ("Onward", "")


def test_two_columns_share_a_field_and_fields_that_a_program_numbered_are_no_list(run):
    def rename(pdf):
        names = {"Motto": "Race & Level", "Gear 1": "Gear 1014", "Gear 2": "Gear 1015"}
        for each in pdf.pages[0].Annots:
            if str(each.get("/T")) in names:
                each.T = names[str(each.T)]

    write(ROW | {"Race": "Elf", "Level": "5", "Gear": "Rope"}, form=changed(FORM, rename))
    fill(run, "--map", "Campaign=class", "--map", "Campaign=strength")

    assert [inside(name) for name in ("Motto", "Campaign", "Gear 1", "Gear 3")] == ["Elf5", "Mage17", "", ""]


def test_a_sheet_that_comes_as_two_files_prints_both(run):
    write(ROW)
    Path("more.pdf").write_bytes(FORM)
    fill(run, "--form", "more.pdf")

    assert [inside("Text7", first_page=page) for page in (0, 2)] == ["17", "17"]


def test_fillable_leaves_only_the_empty_fields_alive(run):
    write(ROW, ROW)
    fill(run, "--fillable")

    with pikepdf.open("out.pdf") as pdf:
        labels, names = (
            [str(each.TU) for each in pdf.pages[0].Annots],
            [str(each.T) for each in pdf.Root.AcroForm.Fields],
        )
    assert {"Motto", "Gear 2", "Stress 1"} <= set(labels) and not {"CharacterName", "Inspired"} & set(labels)
    assert len(names) == len(set(names)) == 2 * len(labels)


def test_a_button_takes_a_picture(run):
    def add_button(pdf):
        button = pdf.make_indirect(
            pikepdf.Dictionary(
                Subtype=pikepdf.Name.Widget, FT=pikepdf.Name.Btn, Ff=1 << 16, T="Portrait", Rect=[400, 400, 500, 500]
            )
        )
        pdf.pages[0].Annots.append(button)
        pdf.Root.AcroForm.Fields.append(button)

    Image.new("RGB", (400, 400), "red").save("face.png")
    write(ROW | {"Portrait": "face.png"}, form=changed(FORM, add_button))
    fill(run)

    assert Dots(document("out.pdf")[0]).at(450, 342) == (255, 0, 0)
    assert "blurred" not in fill(run).out
    Image.new("RGB", (50, 50), "red").save("face.png")
    assert "comes to 36 dpi" in fill(run).out


def test_with_no_spreadsheet_it_names_the_fields_and_writes_one_that_fills_them(run):
    write(ROW)
    run("sheet", "--form", "blank.pdf", "-o", "guide.pdf")
    (headings,) = csv.reader(io.StringIO(Path("guide.csv").read_text("utf-8-sig")))

    assert headings == list(boxes(FORM))
    assert inside("Gear 2", path="guide.pdf") == "Gear2"
    assert (
        f"{headings.index('Stress 2') + 1} Stress 2" in texts("guide.pdf")[-1]
        and "Law, Chaos" in texts("guide.pdf")[-1]
    )
    run("sheet", "--form", "blank.pdf", "-o", "guide.pdf")  # nothing was typed yet
    with Path("guide.csv").open("a") as file:
        file.write("Bo,12\n")
    assert "already exists" in run("sheet", "--form", "blank.pdf", "-o", "guide.pdf", code=2).err
    run("sheet", "guide.csv", "--form", "blank.pdf", "-o", "out.pdf")
    assert (inside("CharacterName"), inside("CharacterName 2"), inside("Text7")) == ("Bo", "Bo", "12")


def test_many_characters_share_the_art_and_no_script_or_attachment_comes_along(run):
    def arm(pdf):
        script = pikepdf.Dictionary(S=pikepdf.Name.JavaScript, JS="app.alert('marker')")
        pdf.Root.OpenAction, pdf.pages[0].Annots[0].AA = script, pikepdf.Dictionary(F=script)
        pdf.attachments["marker.txt"] = b"marker"

    write(*[ROW] * 50, form=changed(FORM, arm))
    fill(run, "--fillable")

    with pikepdf.open("out.pdf") as pdf:
        assert len(pdf.pages) == 100 and len(pdf.pages[0].Resources.XObject) == 2
        pdf.save(plain := io.BytesIO(), qdf=True, object_stream_mode=pikepdf.ObjectStreamMode.disable)
    assert b"marker" not in plain.getvalue() and b"JavaScript" not in plain.getvalue()


def flat_pdf():
    canvas = Canvas(data := io.BytesIO(), pagesize=(612, 792))
    canvas.drawString(40, 400, "Flat sheet")
    canvas.save()
    return data.getvalue()


def locked():
    with pikepdf.open(io.BytesIO(FORM)) as pdf:
        pdf.save(data := io.BytesIO(), encryption=pikepdf.Encryption(user="a", owner="b"))
    return data.getvalue()


@pytest.mark.parametrize(
    ("row", "form", "options", "said"),
    [
        (ROW, flat_pdf, (), "has no form fields"),
        (ROW, locked, (), "locked with a password"),
        (ROW, lambda: b"not a PDF", (), "not a PDF that we can read"),
        ({"Colour": "red", "Pet": "cat"}, None, (), "No column matches"),
        (ROW, None, ("--map", "Motto=Slogan"), 'no column "Slogan"'),
        (ROW, None, ("--map", "Mottto=name"), 'Did you mean "Motto"'),
        (ROW | {"Inspired": "maybe"}, None, (), 'line 2: "Inspired" is a tick box'),
        (ROW | {"Side": "Kaos"}, None, (), 'line 2: "Kaos" is not a choice'),
        (ROW | {"Stress": "4"}, None, (), "a row of 3 tick boxes"),
        (ROW, None, ("--per-page", "4"), "printed whole"),
    ],
)
def test_a_fault_is_explained_and_nothing_is_written(run, row, form, options, said):
    write(row, form=form() if form else FORM)

    assert said in fill(run, *options, code=2).err
    assert not Path("out.pdf").exists()


def test_a_new_game_rolls_its_characters_onto_the_form_and_into_a_packet(run):
    write(ROW)
    run("new", "mine", "--form", "blank.pdf")
    assert "no problems" in run("check", "mine").out
    run("characters", "-g", "mine", "--seed", "a", "-o", "out.pdf")
    (rolled,) = generator.roll_characters(generator.load_game("mine"), seed="a")

    assert (inside("CharacterName"), inside("Text7")) == (rolled.name.replace(" ", ""), str(rolled["strength"]))
    run("packet", "-g", "mine", "--players", "2", "--parts", "sheets", "-o", "packet")
    assert ["Hero record" in page and "Table 1 · Seat 2" in page for page in texts("packet/paper.pdf")].count(True) == 1


def test_a_game_places_slots_on_a_pdf_with_no_fields(run):
    write(ROW, form=flat_pdf())
    run("new", "mine", "--form", "blank.pdf")
    run("characters", "-g", "mine", "--set", "name=Bo", "-o", "out.pdf")
    slot = Box(*(side * 72 / 25.4 for side in (20, 15, 100, 23)))

    assert [each.letter for each in letters(document("out.pdf")[0]) if slot.surrounds(Box.around([each]))] == ["B", "o"]
    (path := Path("mine/game.yaml")).write_text(path.read_text().replace("x: 20", "x: 200"))
    assert "runs off the page" in run("check", "mine", code=2).err


def test_a_games_misspelt_field_or_value_is_reported_with_its_line(run):
    write(ROW)
    run("new", "mine", "--form", "blank.pdf")
    text = (path := Path("mine/game.yaml")).read_text()
    line = text[: text.index('"Text7"')].count("\n") + 1

    for old, new, meant in (('"Text7"', '"Txet7"', "Text7"), ("<strength>", "<strenght>", "strength")):
        path.write_text(text.replace(old, new))
        assert all(part in run("check", "mine", code=2).err for part in (f"line {line}:", f'mean "{meant}"'))


@pytest.mark.parametrize(("pixels", "said"), [((80, 100), True), ((1700, 2200), False), ((2200, 1700), False)])
def test_a_character_that_is_a_coarse_picture_gets_a_note(run, pixels, said):
    Image.new("RGB", pixels, "red").save("hero.png")
    Path("e.yaml").write_text("format: 1\nparts: sheets\ntables: [{system: Other, players: [{character: hero.png}]}]\n")

    assert ("will look blurred" in run("packet", "e.yaml").out) == said


def test_a_form_whose_fields_are_only_numbered_is_explained_by_its_tooltips(run):
    run("characters", "--blank", "--fillable", "--set", "class=wizard", "-o", "blank.pdf")
    Path("party.csv").write_text("Name,Might,Endurance\nBo,77,16\n")
    command = "sheet", "party.csv", "--form", "blank.pdf", "-o", "bo.pdf"
    run(*command, "--map", re.search('--map "(.*)"', run(*command).out)[1])
    assert "16" in texts("bo.pdf")[0].split()
    run("new", "own", "--extends", "cyborgs-and-wizards", "--form", "blank.pdf")
    assert re.search(r'# "page1_\d+": ""  # Endurance', Path("own/game.yaml").read_text("utf-8"))
