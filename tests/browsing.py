"""Drive the web page as a user would. The fixtures are in web_fixtures.py."""

import io
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from generator.web.drafts import Drafts, drafts_folder

PATIENCE = 40_000  # milliseconds; the first layout of a form is slow on a busy machine
WIZARDS = "cyborgs-and-wizards"


def settled(page):
    # wait_for_selector and expect soon look only twice a second, which most previews would spend idle.
    page.wait_for_function("() => document.querySelector('#form:not([aria-busy])')", polling=15)
    return page


def visit(page, address):
    page.goto(address)
    return settled(page)


def field(page, label):
    return page.get_by_label(label, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settled(page)


def paste(control, text):
    """`fill` enters a long text line by line, as hundreds of edits."""
    control.focus()
    script = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', {bubbles: true})) }"
    control.evaluate(script, text)


def choose(page, label, files):
    """`files` maps names to text or bytes."""
    data = {name: text if isinstance(text, bytes) else text.encode() for name, text in files.items()}
    given = [{"name": name, "mimeType": "text/plain", "buffer": own} for name, own in data.items()]
    with page.expect_response("**/uploads"):
        page.get_by_label(label).set_input_files(given)
    settled(page)


def drop(page, *paths):
    """Drag files or folders from the disk onto the page, as the desktop does."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    with page.expect_response("**/uploads"):
        for step in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": data})
    settled(page)


def download(page, button):
    with page.expect_download() as waiting:
        page.get_by_role("button", name=button).click()
    return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def asked(page):
    """The fields as the server has them saved, or as the address has them before there is a draft."""
    query = parse_qs(urlsplit(settled(page).url).query)
    if "draft" in query:
        page.wait_for_function("() => !localStorage.length")
        query = Drafts(drafts_folder()).read(query["draft"][0]).form
    return {name: values[-1] for name, values in query.items() if values}


@contextmanager
def slow_replies(page):
    """The server's previews are held back until the block ends, so that what is done inside it races them."""
    held = []
    page.route("**/preview", lambda route: held.append(route))
    yield
    while not held:
        page.wait_for_timeout(20)
    page.route("**/preview", lambda route: route.continue_())
    for route in held:
        with suppress(Error):  # the page has given up on it
            route.continue_()
    settled(page).unroute("**/preview")


def picture(page):
    return page.locator("#picture").get_attribute("src")


def problem_beside(control):
    settled(control.page)
    expect(control).to_have_attribute("aria-invalid", "true")
    return control.page.locator(f'[id="{control.get_attribute("aria-describedby")}"]').inner_text()


def assert_accessible(page):
    """At phone width, which has everything that the desktop has, in less room."""
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    assert not [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
