import gc
import io
import logging
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest
from handout_proofs import SAMPLES, Printed, event
from hypothesis import HealthCheck, settings

from generator.cli import main
from generator.garbage import THRESHOLD

pytest_plugins = ["web_fixtures"]
settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


class Result(NamedTuple):
    code: int
    out: str
    err: str


def pytest_addoption(parser):
    parser.addoption("--refresh-pictures", action="store_true", help="Redraw the reference pictures that differ.")


@pytest.fixture(autouse=True)
def no_log_lines(caplog):
    """A logged warning or error fails the test. One that expects some checks them, then calls `caplog.clear()`."""
    yield
    records = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    if lines := [f"{each.name}: {each.getMessage()}" for each in records if each.levelno >= logging.WARNING]:
        pytest.fail("\n".join(["Unexpected log lines:", *lines]), pytrace=False)


@pytest.fixture(autouse=True)
def small_heap():
    """The command line seldom collects garbage, which suits one job and not thousands in one process."""
    yield
    gc.collect()
    gc.freeze()
    gc.set_threshold(THRESHOLD)  # as the command does


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """One empty cache for the whole run, shared by its workers; never the user's own."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root
    os.environ["RUINPRESS_CACHE"] = str(root / "cache")
    os.environ["RUINPRESS_CONFIG"] = str(tmp_path_factory.mktemp("settings"))
    os.environ["RUINPRESS_DRAFTS"] = str(tmp_path_factory.mktemp("drafts"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder. Anything but the expected exit code fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RUINPRESS_CONFIG", str(tmp_path / ".settings"))

    def command(*words, code=0):
        monkeypatch.setattr(sys, "argv", ["ruinpress", *map(str, words)])
        with (
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as err,
            pytest.raises(SystemExit) as exit_,
        ):
            main()
        result = Result(exit_.value.code or 0, out.getvalue(), err.getvalue())
        assert result.code == code, result
        return result

    return command


@pytest.fixture
def printed(run, tmp_path):
    """Build a packet of one handout: a Source, or the name of a file or a sample."""

    def command(source, *options):
        name = source if isinstance(source, str) else source.save()
        if (SAMPLES / name).exists():
            Path(name).write_bytes((SAMPLES / name).read_bytes())
        folder = tmp_path / f"packet{len(list(tmp_path.glob('packet*')))}"
        return Printed(folder, run(*event(name), "-o", folder, *options).out)

    return command
