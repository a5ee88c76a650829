"""What every command promises: defaults, the same bytes, safe files, and a cache that never shows."""

import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from proofs import texts

from generator import cache
from generator.games import game_cache, loading
from generator.resources import TEMPLATES


def process(*words, **environment):
    command = [sys.executable, "-m", "generator", *map(str, words)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)


@pytest.mark.parametrize("command", ["characters", "cards", "loot", "rules", "adventure", "calibrate", "packet"])
def test_a_command_with_no_arguments_prints_something_ready_for_a_printer(run, command):
    out = run(command).out
    path, pages = re.search(r"(?m)^(output\S*?(?<!ticket)\.pdf): (\d+) page", out).groups()
    with pikepdf.open(path) as pdf:
        assert len(pdf.pages) == int(pages)
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert str(pdf.docinfo.Title)
        assert pdf.Root.Outlines.First.Title
        fonts = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and item.get("/Type") == "/Font"]
        fonts = [font for font in fonts if "/DescendantFonts" not in font]
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)
        assert 0 < len(fonts) == len({str(font.BaseFont)[8:] for font in fonts})
    if seed := re.search(r"Seed: (\S+)", out):
        assert f"Seed {seed[1]}" in texts(path)[0]


def test_the_same_seed_gives_the_same_bytes_in_another_process_with_or_without_a_cache(run, tmp_path):
    options = "packet", "-g", "grcfcc", "--players", 2, "--seed", "Zoë"
    run(*options, "-o", "here")
    for folder in ("cold", "warm"):
        process(
            *options,
            "-o",
            folder,
            RUINPRESS_CACHE=str(tmp_path / "own"),
            PYTHONHASHSEED=str(len(folder) + ord(folder[0])),
        )
        for name in ("paper.pdf", "cardstock.pdf", "job-ticket.pdf", "characters/01-1.yaml"):
            assert Path(folder, name).read_bytes() == Path("here", name).read_bytes()


def test_default_names_never_collide(run):
    run("rules")
    run("rules")
    assert len(list(Path("output").glob("*.pdf"))) == 2


def test_only_our_own_untouched_output_is_replaced_without_force(run):
    run("rules", "-o", "ours.pdf")
    run("characters", "-o", "ours.pdf")
    pikepdf.new().save("theirs.pdf")
    run("characters", "-o", "mine.yaml")
    for name in ("theirs.pdf", "mine.yaml"):
        before = Path(name).read_bytes()
        assert "--force" in run("characters", "-o", name, code=2).err
        assert Path(name).read_bytes() == before
        run("characters", "-o", name, "--force")
        assert Path(name).read_bytes() != before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["characters", "--paper", "a5"], "letter, a4"),
        (["characters", "--ink", "sepia"], "color, mono"),
        (["characters", "-n", 0], "Too few"),
        (["characters", "--per-page", 3], "1 or 4"),
        (["characters", "--set", "might"], "NAME=VALUE"),
        (["characters", "-o", "party.txt"], ".yaml"),
        (["characters", "--seed", "x" * 200], "shorter"),
        (["rules", "-o", "rules.yaml"], ".pdf"),
        (["rules", "-g", "d20rifts"], '"d20-rifts"'),
        (["cards", "--deck", "spels"], '"spells"'),
        (["packet", "--parts", "tnets"], '"tents"'),
        (["packet", "--reroll", "1.1"], "event.yaml"),
        (["packet", "--seed", "s", "--only", "1.9"], "no seat 9"),
        (["packet", "--players", 0], "1 to 20"),
        (["sheet", "lost.yaml"], "no file lost.yaml"),
        (["roll", "wepons"], '"weapons"'),
        (["roll", "3d"], "Cannot read"),
    ],
)
def test_a_mistake_exits_2_with_its_cause_and_writes_nothing(run, words, cause):
    assert cause in run(*words, code=2).err
    assert list(Path().iterdir()) == []


def test_roll(run):
    assert "10 12.50% 1/8" in " ".join(run("roll", "3d6", "--odds").out.split())
    assert "Rail Gun 55.56% 5/9" in " ".join(run("roll", "weapons", "--odds").out.split())
    total, *dice = map(int, re.findall(r"\d+", run("roll", "4D6", "drop", "lowest", "--seed", "s").out))
    assert (len(dice), total) == (4, sum(dice) - min(dice))
    assert "damage:" in run("roll", "weapons").out


def test_games_lists_decks_and_options(run):
    out = " ".join(run("games").out.split())
    assert "Decks: spells, parts, gear, foes, finds" in out
    assert "mutant_dice (yes|no; default no)" in out


@pytest.mark.parametrize("words", [["--help"], ["roll", "3d6"]])
def test_help_and_roll_import_no_pdf_library(words):
    imported = process(*words, PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "typer" in imported
    assert not re.search("weasyprint|reportlab|pikepdf|pdfium|harfbuzz|jinja2", imported)


def test_names_print_where_the_locale_is_ascii(run):
    run("characters", "--set", "name=Łucja", "-o", "c.yaml")
    out = process("level-up", "c.yaml", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0").stdout
    assert b"ucja" in out
    assert "Łucja" in Path("c.yaml").read_text(encoding="utf-8")


def test_each_kind_of_edit_shows_at_once_despite_the_cache(run):
    Path("g/templates").mkdir(parents=True)
    Path("g/fonts").mkdir()
    Path("g/game.yaml").write_text("format: 1\ntitle: G\nextends: cyborgs-and-wizards\n")
    override = (
        '{% extends "shipped/sheet.html" %}{% block header %}<header>WORD <img src="art.png"></header>{% endblock %}'
    )
    Image.new("RGB", (9, 9), "red").save("g/art.png")
    edits = [
        lambda: None,
        lambda: Path("g/templates/sheet.html").write_text(override),
        lambda: Path("g/templates/sheet.html").write_text(override.replace("WORD", "WARD")),
        lambda: Image.new("RGB", (9, 9), "blue").save("g/art.png"),
        lambda: Path("g/style.css").write_text(".score { border-width: 3pt }"),
        lambda: Path("g/fonts/own.ttf").write_bytes(
            (TEMPLATES / "fonts/ChakraPetch-Bold.ttf")
            .read_bytes()
            .replace("Bold".encode("utf-16-be"), "Bald".encode("utf-16-be"))
        ),
        lambda: Path("g/more.yaml").write_text("tables: {kits: [Sack]}"),
    ]
    printed = set()
    for count, change in enumerate(edits, 1):
        change()
        run("characters", "-g", "g", "--seed", "s", "-o", "sheet.pdf")
        printed.add(Path("sheet.pdf").read_bytes())
        assert len(printed) == count


@pytest.fixture
def as_in_a_new_process(monkeypatch):
    monkeypatch.setattr(game_cache, "_MOST_IN_MEMORY", 0)
    monkeypatch.setattr(game_cache, "_in_memory", {})


@pytest.mark.usefixtures("as_in_a_new_process")
def test_the_cache_survives_damage_and_stays_bounded(run, tmp_path, monkeypatch):
    monkeypatch.setenv("RUINPRESS_CACHE", str(tmp_path / "own"))
    run("cards", "--names", "Slay,Gate", "-o", "first.pdf")
    entries = sorted(cache.folder().iterdir())
    half = sum(entry.stat().st_size for entry in entries) // 2
    damages = [
        lambda data: data[:50],
        lambda data: data.replace(b"1", b"2"),
        lambda _: entries[-1].read_bytes(),
        lambda _: b"",
    ]
    for entry, damage in zip(entries, damages, strict=False):
        entry.write_bytes(damage(entry.read_bytes()))
    monkeypatch.setattr(cache, "MOST_BYTES", half)
    run("cards", "--names", "Slay,Gate", "-o", "second.pdf")
    assert Path("second.pdf").read_bytes() == Path("first.pdf").read_bytes()
    assert 0 < sum(entry.stat().st_size for entry in cache.folder().iterdir()) <= half


@pytest.mark.usefixtures("as_in_a_new_process")
def test_a_shipped_game_comes_from_the_cache_and_prints_the_same(run, tmp_path, monkeypatch):
    monkeypatch.setenv("RUINPRESS_CACHE", str(tmp_path / "own"))
    run("packet", "--players", "2", "--seed", "a", "-o", "first")
    monkeypatch.setattr(loading, "_load", None)
    run("packet", "--players", "2", "--seed", "a", "-o", "second")
    assert Path("second/paper.pdf").read_bytes() == Path("first/paper.pdf").read_bytes()


def test_an_edit_to_a_cached_game_shows_whatever_the_files_date(tmp_path):
    (tmp_path / "game.yaml").write_text("format: 1\ntitle: T\ntables:\n  omens: {file: lists/omens.txt}")
    (omens := tmp_path / "lists/omens.txt").parent.mkdir()
    for omen in ("crow", "crow", "wolf"):
        omens.write_text(f"{omen}\nrain")
        os.utime(omens, (0, 0))
        assert loading.load_game(tmp_path).tables["omens"].entries[0].name == omen


@pytest.mark.usefixtures("as_in_a_new_process")
def test_a_cached_game_cannot_run_a_function(tmp_path, monkeypatch):
    class Planted:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "planted"),)

    monkeypatch.setenv("RUINPRESS_CACHE", str(tmp_path / "own"))
    loading.load_game()
    (entry,) = cache.folder().iterdir()
    digest = cache.recall(entry.name)[:32]
    cache.keep(entry.name, digest + pickle.dumps(Planted()))
    assert loading.load_game().title == "Cyborgs and Wizards"
    assert not (tmp_path / "planted").exists()


def test_runs_at_the_same_time_share_a_cache(run, tmp_path):
    command = [sys.executable, "-m", "generator", "cards", "--names", "Slay", "-o"]
    runs = [
        subprocess.Popen([*command, f"{n}.pdf"], env=os.environ | {"RUINPRESS_CACHE": str(tmp_path / "own")})
        for n in range(3)
    ]
    assert [each.wait() for each in runs] == [0, 0, 0]
    assert len({path.read_bytes() for path in Path().glob("*.pdf")}) == 1


def test_a_repeat_run_does_not_load_the_parser(run):
    run("characters", "--seed", "s", "-o", "first.pdf")
    command = [sys.executable, "-X", "importtime", "-m", "generator", "characters", "--seed", "s", "-o", "again.pdf"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "again.pdf: 1 page" in done.stdout
    assert not re.search(r"\| +lark\b", done.stderr)
    assert Path("again.pdf").read_bytes() == Path("first.pdf").read_bytes()
