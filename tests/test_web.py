"""The web page, driven in Chromium as a user would drive it."""

from browsing import (
    PATIENCE,
    WIZARDS,
    asked,
    assert_accessible,
    download,
    field,
    problem_beside,
    unzipped,
    visit,
)
from playwright.sync_api import expect
from proofs import document, game, texts

import generator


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
