"""One server for all the tests of the web page, so that its workers stay warm, and one browser for each file."""

import os
import shutil

import pytest
from browsing import PATIENCE
from playwright.sync_api import expect, sync_playwright

from generator.web.drafts import drafts_folder
from generator.web.server import Server

QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--disable-gpu",  # without a real one, Chromium imitates it, slowly
)
# The page's pause after typing is cut short.
HURRIED = "{ const wait = setTimeout; setTimeout = (act, ms, ...rest) => wait(act, ms === 250 ? 60 : ms, ...rest) }"


@pytest.fixture(scope="module")
def browser():
    if not (program := next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("The web page's tests need chromium on PATH.")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="session")
def server(private_cache):
    with Server(0).start() as running:
        yield running


@pytest.fixture(scope="module")
def context(browser, server):
    context = browser.new_context(
        base_url=server.address, reduced_motion="reduce", viewport={"width": 960, "height": 600}
    )
    context.set_default_timeout(PATIENCE)
    context.add_init_script(HURRIED)
    return context


@pytest.fixture
def page(context):
    """A tab that fails its test on a script error, a blocked resource or a request to anywhere else."""
    for draft in drafts_folder().glob("*.json"):
        draft.unlink()
    tab, faults = context.new_page(), []
    tab.on("pageerror", faults.append)
    tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
    tab.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "data:")) or faults.append(sent.url))
    yield tab
    if tab.url.startswith("http"):
        # Nothing more is saved, so that the next test starts with no drafts.
        tab.evaluate("() => { window.fetch = () => new Promise(() => {}); localStorage.clear() }")
    tab.close()
    assert not faults
