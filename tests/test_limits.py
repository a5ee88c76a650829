"""Each limit, tried in a child process that is killed if it takes much memory or time."""

import io
import itertools
import json
import multiprocessing
import os
import re
import struct
import sys
import zipfile
import zlib
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from generator import limits, run_clock
from generator.cli import main

resource = pytest.importorskip("resource")
MEMORY, CPU_SECONDS = 1_600_000_000, 20
CHILDREN = multiprocessing.get_context("forkserver")
CHILDREN.set_forkserver_preload(["pytest", "hypothesis", "generator.api", "generator.cli", "icepool"])


def capped(folder, words, environment):
    os.chdir(folder)
    os.environ.update(environment)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(os.open("errors.txt", os.O_WRONLY | os.O_CREAT), 2)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    sys.argv = ["ruinpress", *words]
    main()


def outcome(folder, command, files):
    """The exit code and the errors. Text under the name `game` is the rest of a game in that folder."""
    for name, content in files.items():
        content = content() if callable(content) else content
        if name == "game":
            name, content = "game/game.yaml", f"format: 1\ntitle: Test\n{content}"
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    words = command.split() + ["-g", "game"] * (folder / "game").is_dir()
    child = CHILDREN.Process(target=capped, args=(folder, words, dict(os.environ)))
    child.start()
    child.join(120)
    child.kill()
    return child.exitcode, (folder / "errors.txt").read_text("utf-8")


def several(pattern, count, between="\n"):
    return between.join(pattern.replace("$N", str(n + 1)).replace("$P", str(n)) for n in range(count))


def rows(count):
    return f"tables:\n  t: [{several('r$N', count, ', ')}]\n"


def game(text, command="games"):
    return command, {"game": text}


def recipe(steps, rest=""):
    return game(f"character: [{{write: {{name: A}}}}, {steps}]\n{rest}", "characters -o out.yaml")


def page(part, rest=""):
    return game(f"reference:\n  Page:\n    - {part}\n{rest}", "rules --reference")


def cards(name, content):
    return f"cards {name}", {name: content}


def event(table):
    return "packet event.yaml", {"event.yaml": f"format: 1\ntables: {table}"}


def template(text, **files):
    files = {f"game/{name.replace('_', '.')}": content for name, content in files.items()}
    return "rules", {"game": "rules: {A: b}", "game/templates/page.html": text, **files}


def vast_picture():
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(1126 * 9000))) + chunk(b"IEND")


def vast_workbook():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", bytes(limits.UNPACKED_BYTES + 1))
    return data.getvalue()


def packed_pdf():
    pdf, packer = pikepdf.new(), zlib.compressobj(1)
    spaces = b"".join(packer.compress(b" " * 10**7) for _ in range(6)) + packer.flush()
    pdf.add_blank_page().Contents = pdf.make_stream(spaces, Filter=pikepdf.Name.FlateDecode)
    pdf.save(data := io.BytesIO(), stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return data.getvalue()


def long_pdf():
    pdf = pikepdf.new()
    for _ in range(limits.HANDOUT_PAGES + 1):
        pdf.add_blank_page()
    pdf.save(data := io.BytesIO())
    return data.getvalue()


def drawn_pdf(content, pages=1, levels=0, copies=0, annotations=0):
    """With `levels`, the content is in a form that another draws `copies` times, and so on."""
    pdf, resources = pikepdf.new(), pikepdf.Dictionary()
    for _ in range(levels):
        form = pdf.make_stream(content, Subtype=pikepdf.Name.Form, BBox=[0, 0, 9, 9], Resources=resources)
        content, resources = b"/X Do " * copies, pikepdf.Dictionary(XObject={"/X": form})
    for _ in range(pages):
        page = pdf.add_blank_page()
        page.Contents, page.Resources = pdf.make_stream(content), resources
        page.Annots = [pdf.make_indirect(pikepdf.Dictionary())] * annotations
    pdf.save(data := io.BytesIO())
    return data.getvalue()


def photo(width, height, **options):
    """Only its header is that large."""
    Image.new("RGB", (24, 40)).save(data := io.BytesIO(), "JPEG", **options)
    return data.getvalue().replace(struct.pack(">HH", 40, 24), struct.pack(">HH", height, width), 1)


def scan(pages, side):
    page = Image.new("1", (24, 24))
    page.save(data := io.BytesIO(), "TIFF", save_all=True, append_images=[page] * (pages - 1))
    result = data.getvalue()
    for tag in (256, 257):  # width and height
        result = result.replace(struct.pack("<HHII", tag, 4, 1, 24), struct.pack("<HHII", tag, 4, 1, side))
    return result


def handout(name, content):
    text = f"format: 1\nparts: [handouts]\ntables: [{{players: 1, handouts: [{name}]}}]"
    return "packet event.yaml", {"event.yaml": text, name: content}


ALIASES = "a0: &a0 x\n" + several("a$N: &a$N [*a$P, *a$P, *a$P, *a$P, *a$P]", 30)
DEEP_ALIASES = "a0: &a0 x\n" + several("a$N: &a$N [[[[[*a$P]]]]]", 400)
WORK = "too much work"
REFUSED = {
    "file size": (*game(lambda: "#" * limits.FILE_BYTES), "Too many bytes"),
    "files": ("games", {"game": "", **{f"game/{n}.yaml": "" for n in range(limits.GAME_FILES)}}, "Too many files"),
    "nesting": (*game("about: " + "[" * 100_000), "levels of nesting"),
    "nesting in JSON": (*cards("a.json", "[" * 100_000), "levels of nesting"),
    "nesting by aliases": (*game(DEEP_ALIASES), "levels of nesting"),
    "aliases": (*game(ALIASES), "once aliases are expanded"),
    "values in JSON": (*cards("a.json", lambda: "[" + "1," * 2_000_000 + "1]"), "Too many values"),
    "columns": (*cards("a.csv", several("c$N", 2100, ",") + "\n" + "x," * 2099 + "x"), "Too many columns"),
    "cells": (*cards("a.csv", lambda: "name,text\n" + ("," * 9999 + "\n") * 300), "Too many cells"),
    "packed workbook": (*cards("a.xlsx", vast_workbook), "bytes once unpacked"),
    "copies": (*cards("a.csv", "name,count\nRope,999999"), "Too many copies"),
    "rows": (*game(rows(limits.PAGE_ROWS + 1)), "rows in one table"),
    "fields times rows": (
        *game(f"tables:\n  t:\n    each: {{{several('f$N: x', 9000, ', ')}}}\n    rows: [{'r, ' * 9000}]"), WORK),
    "unknown keys": (*game(several("key$N: x", 5000)), "not a key that belongs here"),
    "repeated keys": (*game("look: {" + "a: b, " * 10_000 + "}"), "is repeated"),
    "unknown icons": (*game("tables:\n  t:\n" + several("    - {name: a, icon: zq$N}", 5000)), "no icon called"),
    "house rules on house rules": (
        "games", {f"game/{'a/' * n}game.yaml": "format: 1\ntitle: T\nextends: a" for n in range(30)}, "extend each"),
    "formula length": ("roll " + "1" * 501, {}, "characters in a formula"),
    "operations": ("roll " + "(" * 200 + "1" + ")" * 200, {}, "operations in a formula"),
    "dice": ("roll 1000000000d6", {}, "Too many dice"),
    "sides": ("roll d1000000000", {}, "Too many sides"),
    "numbers": ("roll 999999999*999999999", {}, "too large"),
    "numbers in odds": ("roll d2*999999999*999999999 --odds", {}, "too large"),
    "odds": ("roll 1000d1000 --odds", {}, "too many results"),
    "odds of kept dice": ("roll 100d100!kh50 --odds", {}, "too many results"),
    "long fractions": ("roll " + "+".join(["(200d6>700)"] * 30) + " --odds", {}, "too many results"),
    "results on a table": (*game("tables: {t: {roll: d99999, 1+: a}}"), "results on one table"),
    "formulas that double": (
        *game("formulas:\n  f0: d6\n" + several("  f$N: f$P + f$P", 18), "roll f18"), "too many other formulas"),
    "repeats": (*recipe("{repeat: 99999999, set: {a: 1}}"), "Too many repeats"),
    "repeats of repeats": (*recipe("{repeat: 1000, do: [{repeat: 1000, set: {a: 1}}]}"), "too many steps"),
    "repeats of dice": (
        *recipe("{repeat: 1000, do: [{repeat: 99, if: " + "1000d6 + " * 40 + "1, set: {a: 1}}]}"), WORK),
    "repeats on a long table": (
        *recipe("{repeat: 1000, do: [{repeat: 90, one_of: [{gain: a, from: t}]}]}", rows(5000)), WORK),
    "recipes in themselves": (*recipe("{run: r}", "recipes: {r: [{if: yes, run: r}]}"), "lead to each other"),
    "tables in themselves": (*game("tables: {t: ['<t> and <t>']}", "roll t"), "lead to each other"),
    "tables that double": (
        *game("tables:\n  t0: ['<\"\"> ']\n" + several("  t$N: ['<t$P><t$P><t$P><t$P>']", 15), "roll t15"), "limit is"),
    "text that doubles": (*recipe("{repeat: 99, write: {name: <name><name>}}"), "characters in one text"),
    "rows that double": (
        *recipe("{repeat: 99, make: a, from: r}", "recipes: {r: [{set: {b: a, c: a}}]}"), "values in one row"),
    "rows inside rows": (*recipe("{repeat: 999, make: a, from: r}", "recipes: {r: [{set: {b: a}}]}"), "inside rows"),
    "levels": (*recipe("", "ask: {level: {default: 999999, range: 1-999999}}"), "Too many levels"),
    "levels of work": (
        *recipe("", "ask: {level: {default: 999, range: 1-999}}\nlevel_up: [{repeat: 999, add: {a: 1}}]"), "steps"),
    "each inside each": (*page("{each: t, body: [{each: t, body: [{each: t, text: x}]}]}", rows(900)), WORK),
    "long text": (*page("a" * 200_000), "characters in one text"),
    "long text for each row": (*page('{each: t, text: "' + "a\\n\\n" * 15_000 + '"}', rows(20_000)), WORK),
    "boxes": (*page('"[boxes 999999999]"'), "Too many boxes"),
    "many lines": (*page('{each: t, text: "[lines 2000]"}', rows(9000)), "Too many pages"),
    "characters": ("characters -n 1000000", {}, "Too many characters"),
    "hauls": ("loot --hauls 1000000", {}, "Too many hauls"),
    "tables": ("packet --tables 1000000", {}, "Too many tables"),
    "players": (*event("[{players: 1000000000}]"), "from 1 to 20"),
    "picture": (*handout("a.png", vast_picture), "Too many pixels"),
    "picture in disguise": (*template('<img src="a.dat">', a_dat=vast_picture), "too many pixels"),
    "handout pages": (*handout("a.pdf", long_pdf), "Too many pages"),
    "photo": (*handout("a.jpg", lambda: photo(20_000, 20_000)), "Too many pixels"),
    "progressive photo": (*handout("a.jpg", lambda: photo(12_000, 12_000, progressive=True)), "Too many pixels"),
    "scan pages": (*handout("a.tif", lambda: scan(limits.HANDOUT_PAGES + 1, 24)), "Too many pages"),
    "scan pixels": (*handout("a.tif", lambda: scan(100, 8000)), "Too many pixels in all"),
    "page words": (*handout("a.pdf", lambda: drawn_pdf(b"1 " * 20_000_000)), "Too many words"),
    "drawing": (*handout("a.pdf", lambda: drawn_pdf(b"q Q " * 50_000, pages=100)), "Too many drawing"),
    "forms multiplied": (*handout("a.pdf", lambda: drawn_pdf(b"n", levels=30, copies=9)), "Too many words"),
    "forms nested": (*handout("a.pdf", lambda: drawn_pdf(b"n", levels=900, copies=1)), "Too many levels"),
    "annotations": (*handout("a.pdf", lambda: drawn_pdf(b"", annotations=30_000)), "Too many annotations"),
    "packed handout": (*handout("a.pdf", packed_pdf), "a.pdf"),
    "template output": (*template("{{ 'a' * 2000000 }}"), "characters of HTML"),
    "template memory": (*template("{{ 'a' * (width | int) ** 4 }}"), "too much memory"),
    "template in itself": (*template('{% include "page.html" %}'), "This template fails"),
    "style sheet in itself": (*template("a", style_css='@import "style.css";'), "style.css"),
}  # fmt: skip


@pytest.mark.parametrize("name", REFUSED)
def test_too_much_is_refused(tmp_path, name):
    command, files, message = REFUSED[name]
    code, errors = outcome(tmp_path, command, files)
    assert (code, "Traceback" in errors) == (2, False), errors[-1000:]
    assert message in errors
    assert len(errors) < 100_000
    assert not list(tmp_path.glob("out*"))


def test_a_200_megapixel_photo_is_within_the_limits(tmp_path):
    assert outcome(tmp_path, *handout("a.jpg", photo(16_320, 12_240)))[0] == 0


def test_a_template_that_never_ends_is_stopped(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("from generator import limits\nlimits.TEMPLATE_SECONDS = 1")
    monkeypatch.syspath_prepend(tmp_path)  # the layout process starts with this path, and so with that limit
    code, errors = outcome(tmp_path, *template("{{ 9 ** (9 ** 9) }}"))
    assert code == 2
    assert "page.html: Laying this out takes too much time" in errors


@pytest.mark.parametrize(
    ("where", "piece"),
    [("game", piece) for piece in ("\n", "<a", "[", "> ", "1d")] + [("cards", piece) for piece in (" ", "*a ", "|")],
)
def test_long_awkward_text_is_printed_or_refused_in_time(tmp_path, where, piece):
    text = json.dumps(f"a\n{piece * (99_000 // len(piece))}a")
    command, files = page(text) if where == "game" else cards("a.json", f'[{{"name": "A", "text": {text}}}]')
    code, errors = outcome(tmp_path, command, files)
    assert (code in (0, 2), "Traceback" in errors) == (True, False), errors[-1000:]


@pytest.mark.parametrize("command", ["packet --tables 2", "characters -n 30", "cards", "loot --hauls 30"])
def test_a_run_of_slow_pieces_is_stopped(run, monkeypatch, command):
    monkeypatch.setattr(run_clock, "thread_time", itertools.count(0, 2.0).__next__)  # each piece takes two seconds
    assert "This run takes too long" in run(*command.split(), code=2).err
    assert not list(Path().glob("output/*"))


def test_a_long_run_of_quick_pieces_is_not(run, monkeypatch):
    monkeypatch.setattr(run_clock, "thread_time", (clock := itertools.count(0, 0.2)).__next__)
    monkeypatch.setenv("RUINPRESS_CORES", "1")
    run("characters", "-n", 120)
    assert next(clock) > 2 * limits.RUN_SECONDS


def test_the_manual_lists_every_limit():
    manual = (Path(__file__).parents[1] / "docs" / "safety.md").read_text("utf-8")
    listed = {name: int(n.replace(",", "")) for name, n in re.findall(r"(?m)^\| `(\w+)` \| ([\d,]+) \|", manual)}
    assert listed == {name: value for name, value in vars(limits).items() if type(value) is int}
