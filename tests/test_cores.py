"""Long jobs give the same results on any number of cores. They run as processes, since a test runner has threads."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks helpers.")
SQUARES = """
import os, time
from generator.cores import on_all_cores
main, shared = os.getpid(), object()
def work(number):
    time.sleep(0.05)
    {}
    return number * number, shared, os.getpid()
squares, objects, pids = zip(*on_all_cores(work, range(20), 2, [shared]))
assert list(squares) == [n * n for n in range(20)] and set(objects) == {{shared}}
print(len(set(pids)))
"""


def python(folder, cores, *words):
    folder.mkdir(exist_ok=True)
    environment = os.environ | {"RUINPRESS_CORES": str(cores)}
    return subprocess.run([sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("fault", "processes"),
    [("pass", 3), ("os.getpid() == main or os._exit(1)", 1), ("assert os.getpid() == main", 1)],
)
def test_the_main_process_does_what_a_helper_cannot(tmp_path, fault, processes):
    result = python(tmp_path, 3, "-c", SQUARES.format(fault))
    assert (result.stdout, result.stderr) == (f"{processes}\n", "")


def test_a_new_helper_has_what_the_last_one_lacked(tmp_path):
    fault = "global ready; ready = globals().get('ready') or os.getpid() == main; assert ready"
    assert python(tmp_path, 2, "-c", SQUARES.format(fault)).stdout == "2\n"


def test_the_first_error_is_the_one_raised(tmp_path):
    result = python(tmp_path, 3, "-c", SQUARES.format("assert number < 5, number"))
    assert result.stderr.count("Traceback") == 1
    assert result.stderr.endswith("AssertionError: 5\n")


@pytest.mark.parametrize(
    "command",
    [
        "characters -n 200 --seed s -o out.pdf",
        "adventure -n 6 --short --seed s -o out.pdf",
        "cards ../cards.json -o out.pdf",
        "packet --tables 9 --players 2 --short-adventures --seed s -o out",
    ],
)
def test_the_same_bytes_on_any_number_of_cores(tmp_path, command):
    cards = [{"name": f"Card {n}", "school": f"S{n // 30}", "text": f"{chr(0xC0 + n)} word " * n} for n in range(150)]
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    made = []
    for cores in (1, 3):
        result = python(folder := tmp_path / str(cores), cores, "-m", "generator", *command.split())
        assert (result.returncode, result.stderr) == (0, "")
        made.append((result.stdout, {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}))
    assert made[0] == made[1]
