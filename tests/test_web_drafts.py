"""Drafts: work that outlives a reload, another page and a restart, and that only its owner can reach."""

import json
import os
import shutil
import stat
import time
import zipfile

import firefox
import pytest
from browsing import assert_accessible, choose, field, press, settled, slow_replies, unzipped, visit
from playwright.sync_api import expect
from proofs import texts
from test_web_server import order, send, upload

from generator.web import account, drafts, uploads
from generator.web.drafts import Draft, Drafts
from generator.web.server import Server

EVENT = "/event?seed=s&players=1&parts=signup&t1.spares=0&t1.hauls=0&t1.adventure=no"
NEVER_DRAWN = """() => {
    const real = fetch;
    window.fetch = (address, options) =>
        address.endsWith("preview") ? Response.json({job: "slow"})
        : address.endsWith("slow") ? new Promise(() => {}) : real(address, options);
}"""
UNANSWERED = """() => {
    Object.assign(window, {working: fetch, unanswered: []});
    window.fetch = (address) => Promise.reject(unanswered.push(address));
}"""
MOODS = "d4 Moods\n1-3 Glum\n4 Giddy"


def test_typing_outlives_a_reload_another_page_back_and_cancel(page):
    title = field(visit(page, EVENT), "Event title")
    page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")  # the save never arrives
    title.fill("Winter")
    page.reload()
    expect(title).to_have_value("Winter")

    field(settled(page), "Room").fill("Oak")
    page.get_by_role("link", name="Rules").click()
    expect(page.locator("#form.rules")).to_be_visible()
    page.go_back()
    expect(field(page, "Room")).to_have_value("Oak")
    field(settled(page), "GM").fill("Morgan")
    page.get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="Event").click()
    expect(field(page, "GM")).to_have_value("Morgan")

    # As if the server stopped and came back.
    settled(page).evaluate(UNANSWERED)
    title.fill("Winter C")
    expect(settled(page).locator("#failure")).to_contain_text("not answering")
    page.wait_for_function("() => unanswered.includes('/stamp')")
    page.evaluate("() => { window.fetch = working }")
    expect(page.locator("#failure")).to_be_empty()

    settled(page).evaluate(NEVER_DRAWN)
    title.fill("Winter Con")
    press(page, "Cancel")
    page.reload()
    assert [field(settled(page), name).input_value() for name in ("Event title", "Room", "GM")] == [
        "Winter Con",
        "Oak",
        "Morgan",
    ]


def test_a_draft_and_its_files_outlive_a_restart_and_are_deleted_and_restored(page):
    choose(visit(page, "/tables?new=yes"), "Use your own files", {"moods.txt": MOODS})
    expect(page.locator("#saved-note")).to_have_text("Draft saved.")
    with Server(0).start() as again:
        page.goto(f"{again.address}/drafts")
        page.get_by_role("button", name="Delete moods.txt").click()
        expect(page.get_by_role("link", name="moods.txt")).to_have_count(0)
        assert_accessible(page)
        page.get_by_role("button", name="Restore moods.txt").click()
        page.get_by_role("link", name="moods.txt").click()
        expect(settled(page).locator("#form")).to_contain_text("Moods")
        page.goto("about:blank")


def test_on_a_phone_the_preview_stays_in_sight_and_clicks_made_meanwhile_count(page):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, "/loot?seed=s&hauls=30")
    with slow_replies(page):
        for _ in range(2):
            page.get_by_role("button", name="Next page").click()
    expect(field(page, "Page number")).to_have_value("3")
    page.get_by_role("radio", name="Black").focus()
    for control in (page.get_by_role("radio", name="Black"), page.locator("#picture")):
        expect(control).to_be_in_viewport()
    box = page.get_by_role("radio", name="Black").bounding_box()
    assert 'value="mono"' in page.evaluate("(box) => document.elementFromPoint(box.x + 5, box.y + 5).outerHTML", box)


def test_the_main_flow_in_firefox(server, tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("This needs firefox on PATH.")
    with firefox.started(program, tmp_path) as tab:
        tab.visit(f"{server.address}/?seed=fox&players=1&short=yes&economy=yes")
        tab.click("[data-opens=new]")
        tab.click("#f-title")
        tab.type("Fox Con")
        tab.send("browsingContext.reload", context=tab.tab, wait="complete")
        tab.click("#get-zip")
        tab.wait_for("document.querySelector('#receipt a')")
        bundle = tmp_path / "fox-con-packet-fox.zip"
        for _ in range(300):
            if not zipfile.is_zipfile(bundle):
                time.sleep(0.1)
    assert "FOX CON" in texts(unzipped(bundle.read_bytes())["paper.pdf"])[0].upper()


def test_a_late_save_is_dropped_and_a_second_tab_gets_a_copy(tmp_path):
    store = Drafts(tmp_path)

    def save(tab, count, title, base=""):
        return store.save(Draft(id="0" * 12, page="event", form={"title": [title]}, tab=tab, count=count, base=base))

    save("one", 2, "Second")
    save("one", 1, "First")
    copies = {save("two", count, f"Other {count}", base="one.1").id for count in (1, 2)}
    assert len(copies) == 1 and sorted(each.form["title"][0] for each in store.newest_first()) == ["Other 2", "Second"]
    assert save("three", 1, "Third", base="one.2").id == "0" * 12
    assert {each.id for each in store.newest_first() if each.is_copy} == copies


def test_files_go_only_with_the_last_draft_that_names_them(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "UNNAMED_SECONDS", 0)
    store = Drafts(tmp_path)
    named, loose = (store.uploads.keep({"a.csv": data}) for data in (b"a", b"b"))
    draft = store.save(Draft(id="0" * 12, page="cards", form={"files": [named]}, tab="one"))
    store.set_deleted(draft, True)
    store.clear()
    assert (bool(store.uploads.find(named)), store.uploads.find(loose)) == (True, None)
    store.clear(days=0)
    assert (store.uploads.find(named), store.read(draft.id)) == (None, None)


def test_drafts_have_limits(server, monkeypatch):
    def put(**form):
        body = json.dumps({"id": drafts.new_id(), "page": "event", "form": form, "tab": "one"})
        return send(server.address, "/drafts", body, method="PUT")[1].decode()

    assert "2 MB" in put(title=["a" * drafts.MOST_FORM_BYTES])
    assert "failure" not in put()
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    assert "This is not saved" in put()


def test_another_account_needs_the_key(server, monkeypatch):
    assert os.name == "nt" or stat.S_IMODE(drafts.drafts_folder().stat().st_mode) == 0o700
    files = upload(server, {"moods.txt": MOODS})
    link = order(server, "/tables/pdf", **files)["downloads"][0]
    monkeypatch.setattr(account.os, "getuid", lambda: -1)
    once, cookie = server.account.single_use_key(), {"Cookie": f"{account.COOKIE}={server.account.key}"}
    for path in ("/", "/drafts", link, f"/tables?files={files['files']}", "/?key=guess"):
        assert (send(server.address, path)[0], send(server.address, path, headers=cookie)[0]) == (403, 200)
    assert [send(server.address, f"/?key={once}")[0] for _ in range(2)] == [302, 403]
