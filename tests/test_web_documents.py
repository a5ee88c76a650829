"""The pages for cards, tables, loot, rules and adventures, and the tools."""

import io
import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
import yaml
from browsing import (
    WIZARDS,
    assert_accessible,
    choose,
    download,
    drop,
    field,
    picture,
    press,
    problem_beside,
    settled,
    slow_replies,
    unzipped,
    visit,
)
from pdf_forms import from_reportlab
from PIL import Image
from playwright.sync_api import expect
from proofs import document, game, texts
from test_web_server import fetch, order, send, upload

import generator
from generator.games.settings import settings_file

WORKBOOK = Path(__file__).parent / "spreadsheets" / "shop.ods"  # saved by LibreOffice
SPELLS = [
    {
        "name": name,
        "level": level,
        "desc": ["It works."],
        "classes": [{"name": each, "url": "/api/x"} for each in classes],
    }
    for name, level, classes in [
        ("Zap", 1, ["Wizard"]),
        ("Mend", 1, ["Cleric"]),
        ("Blink", 2, ["Bard", "Wizard"]),
        ("Wish", 9, ["Wizard"]),
        ("Aid", 2, ["Cleric", "Bard"]),
    ]
]


def png(color="red"):
    Image.new("RGB", (375, 525), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def rows(page, state=""):
    return settled(page).locator(f"#rows input{state}").evaluate_all("all => all.map((box) => box.value)")


def row(page, name):
    return page.locator(f'#rows input[value="{name}"]')


def tick_in_menu(page, label, *values):
    page.locator("summary", has_text=label).click()
    for value in values:
        page.get_by_role("group", name=label).get_by_label(value, exact=True).check()


def arrive(server, path, form, files, purpose=""):
    """The answer to files that are handed to a page whose fields are `form`."""
    return order(server, f"{path}/preview", **form, incoming=f"{upload(server, files)['files']} {purpose}".strip())


def test_cards_are_found_filtered_and_stay_ticked(page):
    choose(visit(page, "/cards"), "Use your own list", {"spells.json": json.dumps(SPELLS)})
    field(page, "Search").fill("wizard")
    assert rows(page) == ["Zap", "Blink", "Wish"]
    field(page, "Search").fill("")
    settled(page)
    with slow_replies(page):
        page.get_by_role("button", name="Untick all").click()
        for name in ("Zap", "Wish", "Aid"):
            row(page, name).click()
        field(page, "Sort by").select_option("name")
    assert rows(page, ":checked") == ["Aid", "Wish", "Zap"]
    with slow_replies(page):
        tick_in_menu(page, "Classes", "Wizard")
        tick_in_menu(page, "Level", "1", "2")
    assert (rows(page), rows(page, ":checked")) == (["Blink", "Zap"], ["Zap"])
    assert re.findall("Zap|Blink|Wish|Aid", texts(download(page, "Download PDF")[1])[0]) == ["Zap"]

    page.get_by_role("button", name="Untick these").focus()
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(field(page, "For")).to_be_focused()  # the list was skipped
    assert_accessible(page)

    corrected = [SPELLS[3], SPELLS[0] | {"name": "Zapp"}, SPELLS[2], SPELLS[0] | {"name": "Fog"}, SPELLS[1], SPELLS[4]]
    for value in ("1", "2", "Wizard"):
        field(page, value).uncheck()
    choose(page, "Use your own list", {"spells (1).json": json.dumps(corrected)})
    assert rows(page, ":checked") == ["Aid", "Fog", "Wish", "Zapp"]


def test_dropped_files_and_folders_keep_their_corrections(page, tmp_path):
    (deck := tmp_path / "deck" / "art").mkdir(parents=True)
    (deck / "fire.png").write_bytes(png())
    (deck.parent / "licence.txt").write_text("Free to use.\nKeep this notice.")
    (listed := deck.parent / "spells.csv").write_text("Name,Zauber,Picture\nAlpha,Feuer,art/fire.png\nBeta,Glut,\n")
    drop(visit(page, "/cards"), deck.parent)
    expect(page.locator("#left-out")).to_contain_text("licence.txt")
    row(page, "Beta").uncheck()
    settled(page).get_by_text("Columns", exact=True).click()
    field(page, "Zauber").select_option("name")
    assert (rows(page), rows(page, ":checked")) == (["Feuer", "Glut"], ["Feuer"])

    listed.write_text(listed.read_text() + "Gamma,Rauch,\n")
    drop(page, listed)
    assert rows(page, ":checked") == ["Feuer", "Rauch"]
    (broken := tmp_path / "spells.xlsx").write_text("PK, and no more")
    drop(page, broken)
    expect(page.locator("#drop")).to_contain_text("your work is as it was")
    field(page, "Size").select_option("other")
    field(page, "Width x height").fill("1x1")
    assert "cannot be 1 x 1 mm" in problem_beside(field(page, "Width x height"))
    field(page, "Width x height").fill("3x5in")
    name, pdf = download(page, "Download PDF")
    assert (name, b"/Image" in pdf, "Rauch" in texts(pdf)[0]) == ("spells-cards.pdf", True, True)

    drop(page, WORKBOOK)
    assert rows(page, ":checked") == ["Sword", "Shield", "Gust", "Hail", "Brew"]
    tick_in_menu(page, "Sheets", "Loot")
    assert rows(page) == ["Sword", "Shield"]
    assert "1,500 gp" in texts(download(page, "Download PDF")[1])[0]


@pytest.mark.parametrize("stray", ["licence.txt", "LICENSE-CC-BY.md", "about the artist.txt"])
def test_words_among_pictures_are_not_cards(server, stray):
    news = arrive(server, "/cards", {}, {"ogre.png": png(), stray: "Drawn by me.\nShare alike."})
    assert re.findall(r'value="([^"]*)" data-inverted', news["html"]) == ["ogre"]
    assert f"no use for it: {stray}" in news["html"]


@pytest.mark.parametrize(
    ("path", "name", "text"),
    [
        ("/cards", "licence.txt", "Free."),
        ("/cards", "b.json", "[{"),
        ("/cards", "back.png", "not a picture"),
        ("/cards", "b.docx", "PK"),
        ("/cards", "b.yaml", "- {format: 1, game: grcfcc, values: {name: A}}"),
        ("/tables", "b.yaml", "{format: 1, tables: [{game: grcfcc}]}"),
        ("/tables", "b.txt", "1-3 A\n5-6 B"),
        ("/tables", "b.png", "not a table"),
        ("/adventure", "b.yaml", "- words"),
        ("/games", "b.pdf", "not a form"),
    ],
)
def test_a_wrong_file_gives_a_message_and_changes_nothing(server, path, name, text):
    mine = {"/cards": {"a.csv": "Name\nEmber"}, "/tables": {"a.txt": "Glum\nGiddy"}}.get(path)
    form = upload(server, mine) if mine else {}
    news = arrive(server, path, form | {"short": "yes"}, {name: text})
    assert list(news["problems"]) == ["files"]
    assert news["form"].get("files", []) == list(form.values())
    assert "back" not in news["form"]


@pytest.mark.parametrize(
    ("path", "name", "said"),
    [
        ("/event", "hero.yaml", "press Use a saved character"),
        ("/adventure", "hero.yaml", "on the Characters page"),
        ("/characters", "event.yaml", "on the Event page"),
        ("/party", "event.yaml", "on the Event page"),
        ("/characters", "party.csv", "on the Party page"),
    ],
)
def test_a_file_for_another_page_is_sent_there(server, path, name, said):
    text = "{format: 1, tables: []}" if name == "event.yaml" else "- {format: 1, game: grcfcc, values: {name: A}}"
    assert said in arrive(server, path, {"parts": "signup", "players": 1}, {name: text})["problems"]["files"][0]


def test_a_games_deck_is_paged_through(page):
    visit(page, "/cards")
    field(page, "Deck").select_option("foes")
    front = picture(settled(page))
    press(page, "Next page")
    assert picture(page) != front
    assert texts(download(page, "Download PDF")[1]) == texts(generator.cards(game(WIZARDS), "foes"))
    press(page, "Untick all")
    expect(page.locator(".problem p")).to_have_text("Tick at least one card.")


def test_an_old_bookmark_keeps_its_cards(server):
    expected = generator.deck(game(WIZARDS), "foes").select(sort=["name"]).cards
    pdf = fetch(server, "/cards/pdf", deck="foes", sort="name", ticked="1-2,4", layout="single")
    fronts = [" ".join(text.split()) for text in texts(pdf)[::2]]
    assert all(expected[number].name in front for number, front in zip((0, 1, 3), fronts, strict=True))


def test_cards_come_as_every_kind_of_file(server):
    form = upload(server, {"mine.csv": "Name\nEmber\nAsh\nSoot"}) | {"names": "Soot\nAsh"}
    news = order(server, "/cards/pdf", separate="reversed", **form)
    assert len(news["downloads"]) == 2 and "mine-cards-backs.pdf" in news["receipt"]
    assert re.findall("Ember|Ash|Soot", texts(send(server.address, news["downloads"][0])[1])[0]) == ["Soot", "Ash"]
    pictures = unzipped(fetch(server, "/cards/png", service="gamecrafter", files=form["files"]))
    assert Image.open(io.BytesIO(pictures["mine-cards-003-back.png"])).size == (825, 1125)
    assert unzipped(fetch(server, "/cards/template", template="creature")).keys() == {"creature.html", "creature.csv"}
    assert "creature.csv" in order(server, "/cards/preview", template="creature", sample="creature")["html"]


def test_calibrating_moves_the_backs_at_once(page, server):
    form = upload(server, {"mine.csv": "Name\nEmber"})
    before = fetch(server, "/cards/pdf", paper="letter", **form)
    visit(page, "/calibrate?right=9&save=yes")
    expect(page.locator("#printer")).to_contain_text("Not saved yet")
    field(page, "Right, mm").fill("2,5")
    page.get_by_role("button", name="Save").click()
    try:
        expect(page.locator("#printer")).to_contain_text("2.5 mm right")
        assert fetch(server, "/cards/pdf", paper="letter", **form) != before
    finally:
        settings_file().unlink()
    assert_accessible(page)


def test_tables_are_ticked_rolled_and_printed(page):
    visit(page, "/tables")
    field(page, "Paste your tables").fill("d2 Moods\n1 Glum\n2 Giddy\n\nd4 Weather\n1-3 Rain\n4 Frogs")
    row(settled(page), "Moods").uncheck()
    page.get_by_role("radio", name="Rolls and odds").check()
    expect(page.locator(".odds tr")).to_have_text([re.compile("Rain75.00%3/4"), re.compile("Frogs25.00%1/4")])
    expect(page.locator(".throws strong")).to_have_text(re.compile("Rain|Frogs"))
    words = texts(download(page, "Download PDF")[1])[0]
    assert "Frogs" in words and "Glum" not in words
    assert_accessible(page)


def test_a_corrected_file_of_tables_leaves_the_others(server):
    form = upload(server, {"moods.txt": "Glum\nGiddy", "weather.txt": "Rain\nFrogs"})
    form = arrive(server, "/tables", form, {"moods.txt": "Sad\nGiddy"})["form"]
    assert {"Sad", "Frogs"} <= set(texts(fetch(server, "/tables/pdf", **form))[0].split())
    assert "Frogs" not in texts(fetch(server, "/tables/pdf", remove_file="weather.txt", **form))[0]


def test_an_adventure_is_saved_edited_and_printed_in_parts(page):
    visit(page, "/adventure?short=yes&seed=s")
    name, saved = download(page, "Save as YAML")
    (data := yaml.safe_load(saved))["adventure"]["title"] = "The Glass Vault"
    choose(page, "Load a saved adventure", {name: yaml.safe_dump(data)})
    expect(page.locator("#source")).to_contain_text("The Glass Vault")
    with slow_replies(page):
        field(page, "The players’ map").check()
        field(page, "The GM’s pages").uncheck()
        field(page, "The handout and clue cards").uncheck()
    page.get_by_role("radio", name="Tabloid").check()
    assert sorted(document(download(page, "Download PDF")[1])[0].get_size()) == [11 * 72, 17 * 72]
    assert_accessible(page)


def test_documents_follow_the_game_and_paper_chosen_on_the_first_screen(page):
    rifts = game("d20-rifts")
    visit(page, "/")
    page.get_by_role("radio", name="d20 Rifts").check()
    page.get_by_role("radio", name="A4").check()
    for link, typed, expected in [
        ("Loot", {"Hauls": "2", "Seed": "s"}, generator.loot(rifts, 2, seed="s", paper="a4")),
        ("Rules", {}, generator.rules(rifts, paper="a4")),
        (
            "Adventure",
            {"Players": "3", "Level": "4", "Seed": "s"},
            generator.adventure(rifts, seed="s", level=4, players=3, paper="a4"),
        ),
    ]:
        settled(page).get_by_role("link", name=link).click()
        expect(page.locator(f"#form.{link.lower()} #picture")).to_be_visible()
        for label, text in typed.items():
            field(page, label).fill(text)
        assert download(page, "Download PDF")[1] == expected.pdf()
        if link != "Adventure":  # which has a test of its own
            assert_accessible(page)


def test_dice_and_a_games_table_are_rolled(page, server):
    visit(page, "/dice?formula=2d6&seed=s&count=3")
    expect(page.locator(".throws strong")).to_have_text(list(map(str, generator.roll("2d6", seed="s", count=3))))
    expect(page.get_by_role("row", name="7 16.67% 1/6")).to_be_visible()
    field(page, "Formula").fill("2d")
    assert problem_beside(field(page, "Formula"))
    page.get_by_role("radio", name="A game’s table").check()
    press(page, "Roll again")
    [throw] = generator.roll(
        field(page, "Table").input_value(), game(WIZARDS), seed=field(page, "Seed").input_value(), count=3
    )[:1]
    expect(page.locator(".throws strong").first).to_have_text(str(throw))
    page.set_viewport_size({"width": 1280, "height": 600})
    assert page.locator(".masthead").bounding_box()["height"] < 70  # one row
    assert_accessible(page)


def test_a_game_is_started_and_checked(page, server):
    files = unzipped(download(visit(page, "/games"), "Download a starter")[1])
    assert json.loads(fetch(server, "/games/schema", schema="game")) == json.loads(files["game.schema.json"])
    assert b"extends: grcfcc" in unzipped(fetch(server, "/games/zip", extends="grcfcc"))["game.yaml"]
    assert "sheet.pdf" in unzipped(fetch(server, "/games/zip", **upload(server, {"a.pdf": from_reportlab()})))
    assert_accessible(page)

    text = "format: 1\ntitle: Tiny\n"
    choose(visit(page, "/checker"), "Choose files", {"game.yaml": text, "more.yaml": "tabels: {a: [b]}"})
    expect(page.locator("#results h3")).to_have_text("more.yaml, line 1")
    assert_accessible(page)
    choose(page, "Choose files", {"more.yaml": "tables: {a: [b]}"})
    expect(page.locator("#results")).to_contain_text(re.compile(r"Tiny\s+No problems"))
    choose(page, "Choose files", {"rules.docx": "PK"})
    expect(page.locator("#left-out")).to_contain_text("Not checked")


def test_a_checked_file_reaches_only_the_files_beside_it(server, tmp_path):
    (tmp_path / "game.yaml").write_text("format: 1\ntitle: Hidden\n")
    saved = f"- {{format: 1, game: {tmp_path}, values: {{name: A}}}}"
    assert "is outside the" in arrive(server, "/checker", {}, {"hero.yaml": saved})["html"]


@pytest.mark.parametrize("path", ["/cards", "/tables", "/adventure", "/dice", "/games", "/checker", "/calibrate"])
def test_every_field_may_be_damaged(server, path):
    names = "search sort only.group unticked sample remove_file show with formula table extends target right usual"
    status, html = send(server.address, f"{path}?{urlencode(dict.fromkeys(names.split(), '<script>'))}")
    assert status == 200
    assert b"<script>" not in html
