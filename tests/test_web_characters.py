"""The Characters, Party and Workbench pages."""

import io
import json
import re
from base64 import b64decode
from html import unescape

import pytest
import yaml
from browsing import (
    WIZARDS,
    asked,
    assert_accessible,
    choose,
    download,
    field,
    picture,
    press,
    problem_beside,
    settled,
    slow_replies,
    visit,
)
from openpyxl import Workbook
from pdf_forms import boxes, from_reportlab
from PIL import Image, ImageChops
from playwright.sync_api import expect
from proofs import document, game, texts
from test_web_server import fetch, order, send, upload

import generator
from generator.web.server import Server

LOAD = re.compile("Load .* characters")


def saved(folder, characters):
    return generator.save_characters(characters, folder / "saved.yaml", force=True).read_text(encoding="utf-8")


def values(page):
    return [each["values"] for each in yaml.safe_load(download(page, "Save as YAML")[1])]


def options(menu):
    return menu.locator("option").all_inner_texts()


def click(page, name):
    """Without waiting for the preview."""
    page.get_by_role("button", name=name, exact=True).click()


def test_a_character_is_locked_rolled_renamed_and_bookmarked(page):
    visit(page, "/characters?game=d20-rifts&seed=first")
    before, strength = picture(page), field(page, "STR").input_value()
    field(page, "Lock STR").check()
    assert picture(settled(page)) == before  # a pin would have spent the points anew
    press(page, "Roll again")
    assert asked(page)["seed"] != "first"
    assert picture(page) != before
    expect(field(page, "STR")).to_have_value(strength)

    field(page, "DEX").fill("99")
    assert problem_beside(field(page, "DEX")).startswith("DEX cannot be 99")  # with no line of the game's files
    expect(field(page, "DEX")).to_have_value("99")
    field(page, "DEX").fill("")
    name = 'Zoë "<img src=x>" ../\\'
    field(page, "Name").fill("")
    field(page, "Name").press_sequentially(name)
    field(page, "Level, 1 to 20").fill("2")
    file, pdf = download(page, "Download PDF")
    assert file == "zoë-img-src-x.pdf"
    assert "<img src=x>" in texts(pdf)[0]
    [saved] = yaml.safe_load(download(page, "Save as YAML")[1])
    assert (saved["values"]["name"], saved["values"]["level"]) == (name, 2)

    shown = picture(page)
    assert picture(visit(page, page.url)) == shown
    expect(field(page, "Name")).to_have_value(name)
    assert download(page, "Download PDF")[1] == pdf


def test_the_preview_is_the_pdf_and_the_keyboard_is_enough(page):
    visit(page, "/characters?seed=keys")
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == "Roll again":
            break
    page.keyboard.press("Enter")
    expect(settled(page).get_by_role("button", name="Roll again")).to_be_focused()
    assert asked(page)["seed"] != "keys"
    printed = document(download(page, "Download PDF")[1])[0].render(scale=110 / 72 - 1e-5).to_pil()
    shown = Image.open(io.BytesIO(b64decode(picture(page).partition(",")[2])))
    apart = ImageChops.difference(shown, printed.crop((0, 0, *shown.size))).convert("L")
    assert apart.getextrema()[1] < 40  # a JPEG's noise; another letter anywhere would be over 200


def test_a_lock_keeps_a_percentile(page):
    rolled = (generator.roll_characters(game("grcfcc"), seed=str(seed))[0] for seed in range(500))
    strong = next(each for each in rolled if each["STR"]["score"] == 18)
    visit(page, f"/characters?game=grcfcc&seed={strong.seed}")
    expect(field(page, "STR")).to_have_value(f"18/{strong['STR']['percentile']:02}")
    with slow_replies(page):
        field(page, "Lock STR").check()
        click(page, "Roll again")
    assert asked(page)["seed"] != strong.seed
    assert values(page)[0]["STR"]["percentile"] == strong["STR"]["percentile"]


def test_locks_keep_a_veterans_scores_and_contacts(page):
    def roll(seed):
        return generator.roll_characters(game("d20-rifts"), seed=str(seed), level=4)[0]

    agent = next(each for each in map(roll, range(99)) if len(each["contacts"]) == 3)
    sociable = next(each for each in map(roll, range(99)) if len(each["contacts"]) > 3)
    scores, contacts = ("STR", "DEX", "CON", "INT", "WIS", "CHA"), sorted(map(generator.show, agent["contacts"]))
    visit(page, f"/characters?game=d20-rifts&set.level=4&seed={agent.seed}")
    with slow_replies(page):
        for name in (*scores, *contacts):
            field(page, f"Lock {name}").dispatch_event("click")
        field(page, "Seed").fill(sociable.seed)
    [other] = values(page)
    assert other["name"] == sociable.name
    assert [generator.show(other[name]) for name in scores] == [generator.show(agent[name]) for name in scores]
    assert sorted(map(generator.show, other["contacts"])) == contacts


def test_odd_numbers_get_a_word_and_menus_offer_what_is_possible_and_wait(page):
    visit(page, "/characters?seed=menus&keep.class=Wizard&set.study=Dabbler")  # as an old bookmark has a lock
    for number in ("99", "-5"):
        field(page, "Might").fill(number)
        expect(settled(page).locator(".doubt p")).to_contain_text(f"The rules cannot give Might {number}.")
    expect(field(page, "Weapon")).to_have_count(0)
    assert options(field(page, "Class")) == ["Wizard"]  # a Cyborg is no Dabbler
    assert len(options(field(page, "Quirk"))) == len(game(WIZARDS).tables["wizard_quirks"].entries)
    before, quirk = picture(page), field(page, "Quirk").input_value()
    for menu in ("Another for Spells", "Quirk"):
        for key in ("End", "ArrowUp", "ArrowUp"):
            field(page, menu).press(key)
    assert picture(settled(page)) == before
    page.keyboard.press("Escape")
    expect(field(page, "Quirk")).to_have_value(quirk)
    spell = field(page, "Another for Spells").input_value()
    press(page, "Add to Spells")
    assert page.locator(".chip:has(:checked)").all_inner_texts() == [spell]
    assert values(page)[0]["might"] == -5
    assert_accessible(page)


def test_a_wizard_levels_up_with_two_choices_and_the_unticked_stay(page, tmp_path):
    wizard, idler = generator.roll_characters(game(WIZARDS), 2, seed="old", pins={"class": "Wizard"})
    choose(visit(page, "/characters"), LOAD, {"b.yaml": "# Mine.\n" + saved(tmp_path, [wizard])})
    press(page, "Level up")
    assert options(field(page, "Advance 1"))[1:] == ["Endurance", "Astral"]
    grown, skill = (options(field(page, f"Advance {n}")) for n in (1, 2))
    choices = [next(each for each in menu[1:] if each not in menu[0]) for menu in (grown, skill)]
    with slow_replies(page):
        field(page, "Advance 2").select_option(choices[1])
        field(page, "Advance 1").select_option(choices[0])
    expect(page.locator(".changes")).to_contain_text("level: 1 → 2")
    assert download(page, "Save as YAML")[1].startswith(b"# Mine.")
    choose(page, LOAD, {"b.yaml": "- {format: 1, game: grcfcc}"})
    expect(page.locator("#drop")).to_contain_text('b.yaml, line 1: "values" is missing')
    choose(page, LOAD, {"a.yaml": saved(tmp_path, [idler])})  # which comes first, and must not take those choices
    expect(page.get_by_role("region", name=idler.name).get_by_label("Levels up")).not_to_be_checked()
    expected, _ = generator.level_up(wizard, {"advance": choices})
    assert texts(download(page, "Download PDF")[1]) == texts(generator.sheets(wizard.game, [idler, expected]))
    assert_accessible(page)


def test_each_funnel_survivor_picks_a_type(server, tmp_path):
    files = upload(server, {"two.yaml": saved(tmp_path, generator.roll_characters(game("grcfcc"), 2, level=0))})
    html = send(server.address, f"/characters?levels=1&files={files['files']}")[1].decode()
    chosen = dict(zip(re.findall(r'name="(up\.\w+\.1\.type\.1)"', html), ["Mutant", "Gamma Wizard"], strict=True))
    levelled = json.loads(fetch(server, "/characters/json", levels=1, **files, **chosen))
    assert [generator.show(each["values"]["type"]) for each in levelled] == list(chosen.values())


def test_sheets_go_four_to_a_page_and_blanks_follow_the_locks(server):
    four = generator.roll_characters(game(WIZARDS), 4, seed="four")
    expected = generator.sheets(game(WIZARDS), four, per_page=4)
    assert texts(fetch(server, "/characters/pdf", seed="four", per_page=4)) == texts(expected)
    blanks = texts(fetch(server, "/characters/blank", blanks=3, **{"set.class": "Wizard"}))
    assert len(blanks) == 3 and {"NAME", "CLASS"} <= set(blanks[0].split())


def test_columns_are_matched_by_looking_at_the_form(page):
    form = from_reportlab()
    choose(visit(page, "/party"), "Choose files", {"heroes.csv": "Who,Brawn,Saying\nBo,17,Onward", "blank.pdf": form})
    expect(page.locator("#notes")).to_contain_text("No column matches a field yet")
    left, top, right, bottom = boxes(form)["Text7"][1]
    scale = page.locator("#picture").bounding_box()["width"] / 612
    page.locator("#marked").click(position={"x": (left + right) / 2 * scale, "y": (top + bottom) / 2 * scale})
    expect(field(page, "Column for Strength")).to_be_focused()
    with slow_replies(page):
        field(page, "Column for Strength").select_option("Brawn")
        page.get_by_role("button", name="Motto: no column").press("Enter")
    field(page, "Column for Motto").select_option("Saying")
    field(settled(page), "Followed by").select_option("Who")
    field(page, "Field").select_option("Back story")
    expect(page.get_by_role("button", name="Back story: no column")).to_have_attribute("aria-pressed", "true")
    choose(page, "Choose files", {"blank.pdf": b"Not a PDF."})
    expect(page.locator("#drop")).to_contain_text("your work is as it was")
    choose(page, "Choose files", {"again.csv": "Saying,Who,Brawn\nOnward,Bo,18"})
    words = texts(download(page, "Download PDF")[1])[0]
    assert "18" in words.split() and "Onward Bo" in words
    assert_accessible(page)


def test_a_spreadsheet_goes_on_either_sheet_and_is_saved_as_a_games(server):
    files = upload(server, {"heroes.csv": "Name,Brawn,Age,GM notes\nBo,7,30,Cursed"})
    general = texts(fetch(server, "/party/pdf", **files, **{"print.Age": "-", "print.GM notes": "GM notes"}))[0]
    assert "BRAWN" in general and "Cursed" in general and "AGE" not in general.split()
    [hero] = yaml.safe_load(fetch(server, "/party/yaml", on_game="yes", **files, **{"value.Brawn": "might"}))
    assert (hero["game"], hero["values"]["might"]) == (WIZARDS, 7)
    turned = upload(server, {"turned.csv": "Name,Bo,Al\nMight,7,8"})
    assert len(json.loads(fetch(server, "/party/json", on_game="yes", each="column", **turned))) == 2


def test_a_form_takes_saved_characters_and_alone_gives_its_guide(server, tmp_path):
    form, hero = {"blank.pdf": from_reportlab()}, generator.roll_characters(game(WIZARDS), pins={"name": "Old Tin"})
    files = upload(server, form | {"hero.yaml": saved(tmp_path, hero)})
    assert "Old Tin" in texts(fetch(server, "/party/pdf", mapping="strength = might", **files))[0]
    for action, given in (("guide", files), ("pdf", upload(server, form))):
        assert b"CharacterName" in send(server.address, order(server, f"/party/{action}", **given)["downloads"][1])[1]


def test_a_workbooks_sheet_is_chosen(server):
    book = Workbook()
    book.active.append(["Only a title"])
    for row in (["Name", "Might"], ["Bo", 7]):
        (book["Heroes"] if "Heroes" in book else book.create_sheet("Heroes")).append(row)
    book.save(data := io.BytesIO())
    news = order(server, "/party/preview", incoming=upload(server, {"a.xlsx": data.getvalue()})["files"])
    assert list(news["problems"]) == ["sheet"] and 'value="Heroes"' in news["html"]
    [hero] = json.loads(fetch(server, "/party/json", sheet="Heroes", on_game="yes", files=news["form"]["files"]))
    assert hero["values"]["name"] == "Bo"


@pytest.mark.parametrize(
    ("rows", "has_form", "said"),
    [
        ("Name,GM notes\nBo,Cursed", False, "choose Print under Columns"),
        (",Bo,Al\nClass,Mage,Thief\nLevel,1,2", False, "say so under More options"),
        ("Name,Oddity\nBo,Hums", True, "Give Oddity a place"),
        ("Who,Oddity\nBo,Hums", True, "Say where each goes"),
    ],
)
def test_the_party_page_names_no_option_of_the_command_line(server, rows, has_form, said):
    files = upload(server, {"a.csv": rows} | ({"blank.pdf": from_reportlab()} if has_form else {}))
    html = unescape(send(server.address, f"/party?files={files['files']}")[1].decode())
    assert said in html
    assert not re.findall(r"\s--?[a-z]+\b|ruinpress [a-z]+", html)


def test_the_workbench_follows_each_save_and_keeps_its_choices_through_a_typo(page, tmp_path):
    (folder := tmp_path / "tiny").mkdir()
    text = "format: 1\ntitle: Tiny\nrules:\n  Fighting: Roll high.\n  Resting: Lie down.\n"
    (file := folder / "game.yaml").write_text(text)
    with Server(0, folder).start() as bench:
        visit(page, f"{bench.address}/workbench?document=rules")
        expect(page.locator("#check")).to_contain_text("No problems.")
        before = picture(page)
        file.write_text(text + "tabels: {<b>: [a]}\n")
        expect(page.locator("#check h3")).to_have_text("game.yaml, line 6")
        expect(page.locator("#check mark")).to_contain_text("tabels: {<b>: [a]}")
        assert picture(settled(page)) == before
        assert_accessible(page)
        file.write_text(text.replace("high", "low"))
        expect(page.locator("#check")).to_contain_text("No problems.")
        expect(page.locator("#picture")).not_to_have_attribute("src", before)
        assert "Roll low." in texts(download(page, "Download PDF")[1])[0]

        house = f"format: 1\nextends: {WIZARDS}\ntitle: House\n"
        file.write_text(house)
        visit(page, f"{bench.address}/workbench?document=cards&deck=foes&seed=mine&page=2")
        decks, before = field(page, "Deck").inner_text(), picture(page)
        file.write_text(house + "tabels: [\n")
        expect(page.locator("#proof")).to_have_class("proof stale")
        assert (field(page, "Deck").input_value(), field(page, "Deck").inner_text()) == ("foes", decks)
        file.write_text(house)
        expect(page.locator("#proof")).not_to_have_class("proof stale")
        assert (picture(page), field(page, "Seed").input_value()) == (before, "mine")
        page.goto("about:blank")
