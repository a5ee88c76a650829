"""`ruinpress setup`, on a computer that lacks Pango. `.ci/run` tries the real download."""

import os
import signal
import socket
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from generator.pango.location import search_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These hide Pango as Linux's loader allows.")
COMMAND = [sys.executable, "-P", "-c", "from generator.cli import main; main()"]


@pytest.fixture
def bare(run, tmp_path, monkeypatch):
    """No Pango, nothing cached, and no network."""
    (hidden := tmp_path / "hidden").mkdir()
    (hidden / "libpango-1.0.so.0").touch()
    monkeypatch.setenv("LD_LIBRARY_PATH", str(hidden))
    monkeypatch.setenv("RUINPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("RUINPRESS_DATA", str(data := tmp_path / "data"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    for name in ("PIP_FIND_LINKS", "PIP_EXTRA_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)
    return data


def at_a_terminal(answer, *words):
    import pty

    ours, theirs = pty.openpty()
    os.write(ours, answer)
    code = subprocess.run([*COMMAND, *words], stdin=theirs, stdout=theirs, stderr=theirs).returncode
    said = os.read(ours, 10_000).decode()
    os.close(ours)
    os.close(theirs)
    return code, said


@pytest.mark.parametrize("words", [["rules"], ["serve", "--no-browser"]])
def test_a_command_names_the_remedy_and_downloads_nothing(bare, words):
    result = subprocess.run([*COMMAND, *words], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("Printing needs the Pango library, which was not found. Run ruinpress setup")
    assert not bare.exists()
    assert not Path("output").exists()


def test_the_offer_is_declined_by_default(bare):
    code, said = at_a_terminal(b"\n", "rules")
    assert (code, "Download it now" in said, "Fetching" in said) == (2, True, False)
    assert not bare.exists()


def test_an_offline_run_says_what_to_do_and_leaves_nothing(bare):
    (bare / "pango-partial/new").mkdir(parents=True)  # as after a power cut
    code, said = at_a_terminal(b"y\n", "rules")
    assert code == 2
    assert "Nothing was installed. Check the internet connection, then run ruinpress setup again." in said
    assert "Traceback" not in said
    assert not list(bare.iterdir())


def test_an_interrupted_run_leaves_nothing(bare, monkeypatch):
    monkeypatch.delenv("PIP_NO_INDEX")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(90)
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{silent.getsockname()[1]}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        process = subprocess.Popen([*COMMAND, "setup"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        with silent.accept()[0]:
            assert list(bare.iterdir())
            process.send_signal(signal.SIGINT)
            said = process.communicate()[0].decode()
    assert (process.returncode, "Traceback" in said) == (130, False)
    assert not list(bare.iterdir())


def test_nothing_is_fetched_when_pango_is_there(run):
    assert run("setup").out == "Pango is here already. Ready to print.\n"


@pytest.mark.parametrize(
    ("system", "name", "libraries", "after"),
    [
        ("win32", "WEASYPRINT_DLL_DIRECTORIES", "Library/bin", ""),
        ("darwin", "DYLD_FALLBACK_LIBRARY_PATH", "lib", ":/opt/homebrew/lib:/usr/local/lib:/usr/lib"),
    ],
)
def test_other_systems_are_told_where_it_is(bare, system, name, libraries, after):
    assert search_path(system).get(name, "") == after.lstrip(":")
    (folder := bare / "pango" / libraries).mkdir(parents=True)
    assert search_path(system) == {name: f"{folder}{after}"}


def test_the_version_is_the_packages(run):
    assert run("--version").out == f"ruinpress {version('ruinpress')}\n"
