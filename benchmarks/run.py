"""Time whole processes, with peak memory and file size, and print Markdown tables.

"First" has an empty cache; "repeat" has the cache left by a run with another seed. Seeds and card files are new
each time. With --yardstick, another tool's times from the same run give the ratios. Needs a POSIX system.
"""

import argparse
import compileall
import os
import platform
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import web
from forms import made_up_form
from inputs import made_up_cards, made_up_creatures, made_up_pictures, made_up_schedule, made_up_tables

import generator

ROOT = Path(__file__).resolve().parent.parent
GAMES = generator.shipped_games()
API = "import generator as g, sys; game = g.load_game(); seed, out = sys.argv[1:]; "


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def timed(command: list[str], cache: Path) -> Timing:
    """Peak memory is that of the largest process; a first run also has the layout process."""
    environment = os.environ | {"RUINPRESS_CACHE": str(cache), "RUINPRESS_CONFIG": str(cache)}
    start = time.perf_counter()
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - start, status
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return Timing(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def median(timings: list[Timing]) -> Timing:
    return Timing(*map(statistics.median, zip(*timings, strict=True)))


def jobs(folder: Path, spells: Path | None) -> dict[str, list[str]]:
    """SEED and OUT are replaced in each run."""
    ruinpress, seeded = [sys.executable, "-m", "generator"], ["--seed", "SEED", "-o", "OUT"]
    saved = str(folder / "saved.yaml")
    subprocess.run([*ruinpress, "characters", "-n", "200", "-o", saved], check=True, stdout=subprocess.DEVNULL)
    for count in ("6", "60"):
        built = [*ruinpress, "packet", "--tables", count, "-o", str(folder / count)]
        subprocess.run(built, check=True, stdout=subprocess.DEVNULL)
    party, form = map(str, made_up_form(folder, 200))
    creatures = str(made_up_creatures(folder / "creatures.json", 300))
    some = str(made_up_cards(folder / "some.json", 300))
    tables = {count: str(made_up_tables(folder / f"{count}.md", count)) for count in (20, 200)}
    in_each_game = {
        "1 sheet": ["characters"],
        "200 sheets": ["characters", "-n", "200"],
        "2,000 sheets": ["characters", "-n", "2000"],
        "6 tables": ["packet", "--tables", "6"],
        "60 tables": ["packet", "--tables", "60"],
    }
    commands = {
        **{f"{name}, {game}": [*words, "-g", game, *seeded] for name, words in in_each_game.items() for game in GAMES},
        "200 saved sheets": ["sheet", saved, "-o", "OUT"],
        "200 filled forms": ["sheet", party, "--form", form, "-o", "OUT"],
        "200 general sheets": ["sheet", party, "-o", "OUT"],
        "200 level-ups": ["level-up", saved, "-o", "OUT.yaml"],
        "grimoire": ["cards", "-o", "OUT"],
        **({"SRD deck": ["cards", str(spells), "-o", "OUT"]} if spells else {}),
        "300 made-up cards": ["cards", some, "-o", "OUT"],
        "3,000 made-up cards": ["cards", str(made_up_cards(folder / "many.json", 3000)), "-o", "OUT"],
        "300 templated cards": ["cards", creatures, "--template", "creature", "-o", "OUT"],
        "54 finished pictures": ["cards", str(made_up_pictures(folder / "pictures", 54)), "-o", "OUT"],
        "grimoire, drivethrucards": ["cards", "--service", "drivethrucards", "-o", "OUT"],
        "grimoire, tts": ["cards", "--service", "tts", "-o", "OUT.png"],
        "20 random lists": ["tables", tables[20], "-o", "OUT"],
        "200 random lists": ["tables", tables[200], "-o", "OUT"],
        "loot": ["loot", *seeded],
        "500 hauls": ["loot", "--hauls", "500", *seeded],
        "rules": ["rules", "-o", "OUT"],
        "adventure": ["adventure", *seeded],
        "20 adventures": ["adventure", "-n", "20", *seeded],
        "1 table": ["packet", *seeded],
        "100-table schedule": ["packet", str(made_up_schedule(folder / "schedule.csv", 100)), *seeded],
        "reroll in 6": ["packet", str(folder / "6" / "event.yaml"), "--reroll", "2.4"],
        "reroll in 60": ["packet", str(folder / "60" / "event.yaml"), "--reroll", "2.4"],
        "calibrate": ["calibrate", "-o", "OUT"],
        "check": ["check"],
        "new": ["new", "OUT"],
        "games": ["games"],
        "roll 3d6": ["roll", "3d6"],
        "--help": ["--help"],
    }
    programs = {
        "API, 200 sheets": "g.sheets(game, g.roll_characters(game, 200, seed=seed)).save(out)",
        "API, 1 sheet": "g.sheets(game, g.roll_characters(game, seed=seed)).save(out)",
        "API, 6 tables": "g.packet(game, tables=6, seed=seed).save(out)",
    }
    return {name: [*ruinpress, *words] for name, words in commands.items()} | {
        name: [sys.executable, "-c", API + code, "SEED", "OUT"] for name, code in programs.items()
    }


def measure(name: str, command: list[str], folder: Path, runs: int) -> tuple[Timing, Timing, int]:
    firsts, repeats, size = [], [], 0
    for _ in range(runs):
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            for timings in (firsts, repeats):
                seed = secrets.token_hex(3)
                out = Path(scratch, seed + ("" if re.search("table|new|tts", name) else ".pdf"))
                words = [str(out) + word[3:] if word[:3] == "OUT" else word.replace("SEED", seed) for word in command]
                timings.append(timed(words, Path(scratch, "cache")))
            printed = out / "paper.pdf" if out.is_dir() else out
            size = printed.stat().st_size if printed.is_file() else 0
    return median(firsts), median(repeats), size


# Our job, which of its runs, the yardstick's job, and the most that the ratio may be.
TARGETS = [
    ("2,000 sheets", "repeat", "typst sheets 2000", 0.5),
    ("200 sheets", "repeat", "chromium sheets 200", 0.25),
    ("1 sheet", "repeat", "chromium sheets 1", 0.6),
    ("SRD deck", "repeat", "chromium deck", 0.5),
    ("SRD deck", "first", "chromium deck", 1),
    ("6 tables", "repeat", "chromium sheets 200", 0.5),
    ("60 tables", "repeat", "typst sheets 2000", 1),
]


def compare(yardstick: Path, ours: dict[str, dict[str, Timing]], folder: Path, runs: int) -> None:
    print(f"\n| Job | Run | Yardstick | Its time | Its MB | Ours ÷ its: {', '.join(GAMES)} | Target |")
    print("|---|---|---|--:|--:|--:|--:|")
    theirs: dict[str, Timing] = {}
    for job, run, other, target in TARGETS:
        if not (own := [timings[run] for name, timings in ours.items() if name.partition(", ")[0] == job]):
            continue
        if other not in theirs:
            engine, kind, *count = other.split()
            command = [sys.executable, str(yardstick), engine, kind, str(folder / "yardstick.pdf"), *count]
            theirs[other] = median([timed(command, folder) for _ in range(runs)])
        seconds, megabytes = theirs[other]
        ratios = [timing.seconds / seconds for timing in own]
        shown = ", ".join(f"**{ratio:.2f}**" if ratio > target else f"{ratio:.2f}" for ratio in ratios)
        print(f"| {job} | {run} | {other} | {seconds:.2f} s | {megabytes:.0f} | {shown} | {target:g} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick", type=Path, help="a script: ENGINE {deck,sheets} OUT.pdf [COUNT]")
    parser.add_argument("--spells", type=Path, help="the SRD's spells (default: ../samples/ beside the yardstick)")
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    parser.add_argument("--only", nargs="+", metavar="JOB", help="how names in the first column start, or web")
    options = parser.parse_args()
    spells = options.spells or (options.yardstick and options.yardstick.parent.parent / "samples/srd-spells.json")
    compileall.compile_dir(ROOT / "generator", quiet=1)  # as an installed copy is
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Job | First | Repeat | Peak MB | PDF kB |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        folder, ours = Path(scratch), {}
        for name, command in jobs(folder, spells).items():
            if not options.only or name.startswith(tuple(options.only)):
                runs = 1 if re.search("60|100-table", name) else options.runs
                first, repeat, size = measure(name, command, folder, runs)
                ours[name], peak = {"first": first, "repeat": repeat}, max(first.megabytes, repeat.megabytes)
                print(
                    f"| {name} | {first.seconds:.2f} s | {repeat.seconds:.2f} s | {peak:.0f} | {size // 1000 or ''} |",
                    flush=True,
                )
        if options.yardstick:
            compare(options.yardstick, ours, folder, options.runs)
    if not options.only or "web" in options.only:
        print("\n| Web page, warm server | Time |\n|---|--:|")
        for name, seconds in web.measure().items():
            print(f"| {name} | {seconds * 1000:.0f} ms |")


if __name__ == "__main__":
    main()
