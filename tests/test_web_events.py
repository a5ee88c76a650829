"""The Event page, and the drafts that keep its work."""

import io
import re
import zipfile
from pathlib import Path

import yaml
from browsing import (
    WIZARDS,
    asked,
    assert_accessible,
    choose,
    download,
    field,
    paste,
    press,
    problem_beside,
    settled,
    slow_replies,
    unzipped,
    visit,
)
from PIL import Image
from playwright.sync_api import expect
from proofs import document, texts

SMALL = "/event?seed=s&players=2&parts=signup,sheets,adventure,handouts&t1.spares=1&t1.hauls=0&t1.adventure=short"


def table(page, number):
    return page.get_by_role("group", name=f"Table {number}", exact=True)


def who(page, number):
    return table(settled(page), number).locator(".who b").all_inner_texts()


def open_row(page, target):
    page.locator(f'[id="show-{target}"]').click()
    return settled(page).locator(f'[id="opened-{target}"]')


def files_of(page):
    return unzipped(download(page, "Download the packet")[1])


def printed(pdf):
    return " ".join(texts(pdf)).casefold()


def test_removing_a_table_or_a_seat_changes_no_other_and_can_be_undone(page):
    visit(page, "/event?seed=s&players=2&parts=signup")
    with slow_replies(page):
        for _ in range(2):
            page.get_by_role("button", name="Add a table").click()
    expect(field(table(page, 3), "Game")).to_be_focused()
    before = [who(page, number) for number in (1, 2, 3)]
    assert len({name for names in before for name in names}) == 18
    assert table(page, 1).locator(".who img").evaluate_all("all => all.map((face) => face.naturalWidth)") == [96] * 4
    field(table(page, 2), "Room").fill("Oak")
    with slow_replies(page):
        for number in (1, 2):
            page.get_by_role("button", name=f"Remove table {number}").click()
        field(table(page, 3), "GM").fill("Morgan")
    assert (page.locator("#tables > *").count(), who(page, 3)) == (1, before[2])
    open_row(page, "3.1").get_by_role("button", name="Remove").click()
    assert who(page, 3) == before[2][1:]
    page.reload()
    for step in ("remove seat 1", "remove table 2", "remove table 1"):
        press(settled(page), f"Undo: {step}")
    assert [who(page, number) for number in (1, 2, 3)] == before
    expect(field(table(page, 2), "Room")).to_have_value("Oak")
    expect(field(table(page, 3), "GM")).to_have_value("Morgan")


def test_what_is_typed_while_a_preview_returns_stays(page):
    visit(page, SMALL)
    with slow_replies(page):
        field(page, "Game").select_option("grcfcc")
        field(page, "Level").fill("3")
        field(page, "Player in seat 2").fill("Player B")
        page.get_by_role("radio", name="A4").check()
        field(page, "Event title").press_sequentially("Winter Con")
    expect(field(page, "Level")).to_have_value("3")
    expect(page.locator(".who small").first).to_contain_text("Level 3")
    files = files_of(page)
    assert yaml.safe_load(files["adventures/01.yaml"])["level"] == 3
    assert round(document(files["paper.pdf"])[0].get_width()) == 595
    assert all(text in printed(files["paper.pdf"]) for text in ("winter con", "player b", "level 3"))
    field(page, "Level").fill("4")
    expect(settled(page).locator('[id="row-1.adventure"]')).to_contain_text("To keep its story, press Refit fights.")
    expect(page.locator("#notes")).to_be_empty()
    field(page, "Players").fill("99")
    assert "from 1 to 20" in problem_beside(field(page, "Players"))
    field(page, "Event title").focus()
    press(page, "Show me")
    expect(field(page, "Players")).to_be_focused()
    expect(page.locator("#receipt a")).to_have_count(0)
    expect(page.locator("#receipt")).to_contain_text("Something has changed")


def test_a_seat_and_an_adventure_are_rerolled_edited_swapped_and_reprinted(page):
    visit(page, SMALL)
    first, second, spare, adventure = who(page, 1)
    open_row(page, "1.2").get_by_role("button", name="Reroll").click()
    assert who(page, 1)[0::2] == [first, spare] and who(page, 1)[1] != second
    field(page, "Player in seat 1").press_sequentially("Jo")
    field(settled(page), "Name").press_sequentially("x")
    page.get_by_role("radio", name="A4").check()
    for step in ("the last change", "change name", "reroll seat 2"):
        press(settled(page), f"Undo: {step}")
    assert who(page, 1) == [first, second, spare, adventure]
    expect(field(page, "Player in seat 1")).to_have_value("Jo")
    field(page, "Name").fill("Old Tin")
    field(settled(page), "Might").fill("99")
    expect(settled(page).locator('[id="row-1.2"]')).to_contain_text("The rules cannot give Might 99")
    field(settled(page), "Swap with").select_option("1.spare-1")
    press(page, "Swap")
    assert who(page, 1) == [first, spare, "Old Tin", adventure]
    with page.expect_download() as waiting:
        open_row(page, "1.spare-1").get_by_role("button", name="Reprint").click()
    assert re.search(r"old tin.*spare 1", sheet := printed(waiting.value.path())) and "sign-up" not in sheet

    open_row(page, "1.adventure").get_by_role("button", name="Reroll").click()
    assert who(page, 1)[3] != adventure
    page.get_by_text("Edit all of it").click()
    text = (editor := field(page, "adventures/01.yaml")).input_value()
    paste(editor, text.replace("  title:", "  titel:"))
    assert 'Did you mean "title"' in problem_beside(editor)
    paste(editor, re.sub("  title: .*", "  title: The Glass Vault", text, count=1))
    assert who(page, 1) == [first, spare, "Old Tin", "The Glass Vault"]
    assert_accessible(page)
    assert page.locator(".who").first.bounding_box()["width"] > 200  # on a phone, the player's box once hid it
    files = files_of(page)
    assert yaml.safe_load(files["characters/01-2.yaml"])[0]["values"]["might"] == 99
    assert "the glass vault" in printed(files["paper.pdf"]) and "reprints/changed-paper.pdf" not in files
    press(page, "Undo: edit the file")
    reprints = printed(files_of(page)["reprints/changed-paper.pdf"])
    assert who(page, 1)[3].casefold() in reprints and "the glass vault" not in reprints


def test_a_packets_zip_is_loaded_and_repaired(page, run, monkeypatch, tmp_path):
    tables = "- {id: vault, game: grcfcc, players: 2, room: Oak}\n- {same_as: vault}\n- {after: vault, spares: 1}\n"
    Path("e.yaml").write_text(f"format: 1\nparts: [signup, sheets]\ntables:\n{tables}")
    run("packet", "e.yaml", "-o", "con")
    run("packet", "con/event.yaml", "--reroll", "1.2")
    with zipfile.ZipFile(bundle := io.BytesIO(), "w") as archive:
        for path in Path("con").rglob("*"):
            archive.write(path)
    monkeypatch.undo()  # a worker that starts now outlives this test, and must not get its folder and settings
    field(visit(page, SMALL), "Event title").fill("Other work")
    choose(settled(page), "Load an event", {"con.zip": bundle.getvalue()})
    assert who(page, 1)[:2] == who(page, 2)[:2] == who(page, 3)[:2]
    files = files_of(page)
    assert texts(files["paper.pdf"]) == texts(tmp_path / "con/paper.pdf") and "reprints/changed-paper.pdf" not in files
    assert yaml.safe_load(files["event.yaml"]) == yaml.safe_load((tmp_path / "con/event.yaml").read_bytes())
    field(table(page, 3), "Player in seat 1").fill("Player Z")
    fresh = texts(files_of(page)["reprints/changed-paper.pdf"])
    assert ["Player Z" in page for page in fresh[::2]] == [True, True]
    page.get_by_role("link", name="Drafts").click()
    page.get_by_role("link", name="Other work").click()
    expect(field(page, "Event title")).to_have_value("Other work")


def test_two_handouts_of_one_name_both_print_and_a_bad_file_changes_nothing(page):
    visit(page, SMALL).get_by_text("Handouts and more").click()
    for text in ("Mind the gap.", "Feed the cat."):
        choose(page, "Add a PDF, picture or Markdown file", {"note.md": text})
    before = asked(page)
    for label, name, text, said in [
        ("Load an event", "con.yaml", "tables: [", "con.yaml, line"),
        ("Load an event", "dice.exe", "MZ", "cannot use dice.exe"),
        ("Add a PDF, picture or Markdown file", "map.pdf", "no PDF", "map.pdf"),
    ]:
        choose(page, label, {name: text})
        expect(page.locator("#drop .problem")).to_contain_text(said)
        assert asked(page) | {"undo": ""} == before | {"undo": ""}
    files = files_of(page)
    assert all(text in printed(files["paper.pdf"]) for text in ("mind the gap.", "feed the cat."))
    assert [Path(name).name for name in files if name.startswith("handouts/")] == ["note.md"] * 2


def test_a_corrected_handout_replaces_the_old_one_even_in_a_loaded_packet(page):
    Image.new("RGB", (40, 40), "red").save(seal := io.BytesIO(), "PNG")
    visit(page, "/event?seed=s&players=1&parts=handouts&t1.adventure=no").get_by_text("Handouts and more").click()
    choose(
        page, "Add a PDF, picture or Markdown file", {"note.md": "First. ![](seal.png)", "seal.png": seal.getvalue()}
    )
    expect(field(page, "seal.png")).not_to_be_checked()
    choose(page, "Replace", {"note.md": "Second. ![](seal.png)"})
    bundle = download(page, "Download the packet")[1]
    assert re.findall("first|second", printed(unzipped(bundle)["paper.pdf"])) == ["second"]
    choose(page, "Load an event", {"con.zip": bundle})
    choose(page, "Load an event", {"note.md": "Third. ![](seal.png)"})
    expect(page.locator("#notes")).to_be_empty()
    assert re.findall("second|third", printed(files_of(page)["paper.pdf"])) == ["third"]


def test_a_refused_score_is_shown_at_its_seat_and_another_game_has_no_rolled_spares(page):
    visit(page, "/event?seed=s&t1.players=2&parts=signup&t1.game=d20-rifts&t1.adventure=no&t1.hauls=0")
    field(open_row(page, "1.2"), "DEX").fill("23")
    open_row(settled(page), "1.1")
    page.reload()
    expect(row := settled(page).locator('[id="row-1.2"]')).to_contain_text("DEX 23 cannot be bought")
    field(row, "DEX").fill("10")
    expect(settled(page).locator(".problem p")).to_have_count(0)
    field(page, "Game").select_option("another")
    field(page, "System").fill("Mothership")
    expect(settled(page).locator(".who")).to_have_count(2)


def test_a_released_bookmark_opens_and_its_event_file_is_saved(page):
    kept = '{"2": {"set": {"name": ["Old Tin"]}}}'
    visit(
        page,
        f"/event?tables=2&seed=s&title=Con&t1.game=grcfcc&t1.players=2&t1.names=%0APlayer+B&t1.kept={kept}&t2.game={WIZARDS}&t2.players=1&t2.adventure=no&without=rules&t1.adventure=short",
    )
    assert who(page, 1)[1] == "Old Tin"
    name, saved = download(page, "Save the event file")
    event = yaml.safe_load(saved)
    assert (name, event["parts"], "packet" in event) == ("con.yaml", ["no-rules"], False)
    assert event["tables"][0]["players"] == [
        {"seat": 1},
        {"seat": 2, "player": "Player B", "set": {"name": ["Old Tin"]}},
    ]
    assert (event["tables"][1]["game"], event["tables"][1]["adventure"]) == (WIZARDS, False)
    before = who(page, 1)
    choose(visit(page, "/event?new=yes"), "Load an event", {"con.yaml": saved})
    assert who(page, 1) == before
