"""The web page, driven in Chromium as a user would drive it."""

import io
from base64 import b64decode

import yaml
from browsing import (
    PATIENCE,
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
    unzipped,
    visit,
)
from PIL import Image
from playwright.sync_api import expect
from proofs import document, game, texts

import generator
from generator.web.server import Server


def test_one_click_gives_a_packet(page):
    visit(page, "/")
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    assert page.locator(".cover img").evaluate_all("all => all.map((image) => image.naturalWidth)") == [680] * 3
    name, data = download(page, "Download the packet")
    files, seed = unzipped(data), asked(page)["seed"]
    assert name == f"{WIZARDS}-packet-{seed.lower()}.zip"
    assert {"job-ticket.pdf", "cardstock.pdf", "tables/01-paper.pdf", "characters/01-6.yaml"} < files.keys()
    assert texts(files["paper.pdf"]) == texts(generator.packet(game(WIZARDS), seed=seed).printouts["paper.pdf"])
    expect(page.locator("#receipt")).to_contain_text(f"{len(document(files['paper.pdf']))} pages. Print two-sided")
    assert_accessible(page)


def test_a_long_job_shows_progress_leaves_the_page_working_and_can_be_cancelled(page, server):
    visit(page, "/?tables=200")
    page.get_by_role("button", name="Download the packet").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    [job] = [job for job in server.pool.jobs.values() if job.long and not job.finished.is_set()]
    field(page, "Players at each").fill("99")
    assert "from 1 to 20" in problem_beside(field(page, "Players at each"))
    page.locator(".job", has_text="Printing").get_by_role("button", name="Cancel").click()
    assert job.finished.wait(PATIENCE / 1000)
    assert job.outcome.failure == "Cancelled."
    assert not job.ticket.folder.exists()
    expect(page.get_by_role("progressbar")).to_have_count(0)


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
    assert problem_beside(field(page, "DEX")).startswith("DEX 99 cannot")  # with no line of the game's own files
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
    assert_accessible(page)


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
    assert shown.tobytes() == printed.crop((0, 0, *shown.size)).tobytes()


def test_a_saved_character_levels_up(page, tmp_path):
    [hero] = generator.roll_characters(game(WIZARDS), seed="old", pins={"name": "Old Tin"})
    saved = generator.save_characters([hero], tmp_path / "hero.yaml").read_text(encoding="utf-8")
    choose(visit(page, "/characters"), "Load a saved character", {"hero.yaml": "- {format: 1, game: grcfcc}"})
    expect(page.locator("#drop")).to_contain_text('hero.yaml, line 1: "values" is missing')
    choose(page, "Load a saved character", {"hero.yaml": saved})
    press(page, "Level up")
    choice = field(page, "Advance").locator("option").last.inner_text()
    field(page, "Advance").select_option(choice)
    expected, _ = generator.level_up(hero, {"advance": choice})
    assert texts(download(page, "Download PDF")[1]) == texts(generator.sheets(hero.game, [expected]))
    expect(page.locator(".changes")).to_contain_text("level: 1 → 2")
    assert_accessible(page)


def test_a_funnel_survivor_picks_a_type(page, tmp_path):
    peasants = generator.roll_characters(game("grcfcc"), 2, seed="funnel", level=0)
    saved = generator.save_characters(peasants, tmp_path / "two.yaml").read_text(encoding="utf-8")
    choose(visit(page, "/characters"), "Load a saved character", {"two.yaml": saved})
    press(page, "Level up")
    field(page, "Type").first.select_option("Mutant")
    field(page, "Type").last.select_option("Gamma Wizard")
    levelled = yaml.safe_load(download(page, "Save as YAML")[1])
    assert [generator.show(each["values"]["type"]) for each in levelled] == ["Mutant", "Gamma Wizard"]


def test_the_workbench_follows_each_save(page, tmp_path):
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
        page.goto("about:blank")
