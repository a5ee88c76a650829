"""Text files in any encoding, and YAML as people type it. Other files cover JSON and spreadsheets."""

import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import generator
from generator.errors import RuinpressError
from generator.reading.files import read_text
from generator.reading.yaml_file import parse_yaml, read_yaml

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def test_scalars_stay_as_typed():
    typed = ["010", "00", "1:30", "no", "+1", "1e3", "~", "null", "2001-01-01", "0x10"]
    assert parse_yaml("".join(f"- {text}\n" for text in typed), "a.yaml") == typed


def test_merges_work_and_own_keys_win_in_any_case():
    data = parse_yaml("a: &a {Cost: 1, size: 2}\nb: {<<: *a, cost: 3}", "a.yaml")
    assert data["b"] == {"cost": "3", "size": "2"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("A: 2", '"A" is repeated: it is also on line 1'),
        ("b: Potion #3", "drops everything after the #"),
        ("b: #f00", "drops everything after the #"),
        ("b: [1,000 gp]", 'cuts the text at the comma before "000 gp"'),
        ("b: {text: Slow, but sure}", 'cuts the text at the comma before "but sure"'),
        ("b: !Boom goes the rat", "starts with !"),
        ("b: *Bold* move", "quote"),
        ("b: *bold", "quote"),
        ("b: {gold} coins", "quote"),
        ("b: 'Tis cursed", "quote"),
        ("b: Save: none", "quote"),
        ("b: {{name}}", "quote"),
        ("\tb: 1", "Use spaces"),
        ("b:\xa0c", "no-break space"),
        ("b:2", "Put a colon and a space"),
        ("```", "Delete the ``` lines"),
        ("b: \x07", "control character"),
    ],
)
def test_text_that_yaml_would_lose_is_reported_at_its_line(line, words):
    with pytest.raises(RuinpressError) as caught:
        parse_yaml(f"a: é\n{line}\n", "a.yaml")
    assert str(caught.value).startswith("a.yaml, line 2: ")
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: 1  # a comment", {"a": "1"}),
        ("a: [1, 100, 200 gp]", {"a": ["1", "100", "200 gp"]}),
        ('a: ["1","000"]', {"a": ["1", "000"]}),
        ('a: {é: x, "b" : , c: }', {"a": {"é": "x", "b": "", "c": ""}}),
        ('a: "x\u2028y"\nb: {c: d, e: }', {"a": "x\u2028y", "b": {"c": "d", "e": ""}}),
        ("a:\n\xa0\xa0b: 1\xa0gp", {"a": {"b": "1\xa0gp"}}),
        ("---\na: 1\n---\n", {"a": "1"}),
    ],
)
def test_harmless_lookalikes_are_read(text, data):
    assert parse_yaml(text, "a.yaml") == data


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_encodings(tmp_path, encoding):
    name = "Zoë’s café"
    (path := tmp_path / "a.yaml").write_bytes(f"format: 1\rname: {name}\r\n".encode(encoding))
    assert read_yaml(path) == {"format": "1", "name": name}


@pytest.mark.parametrize(
    ("encodings", "row"),
    [
        (["cp1250", "iso8859-2"], "Meč,Těžká zbraň."),
        (["cp1250", "iso8859-2"], "Miecz,Zadaje obrażenia każdemu wrogowi w zasięgu"),
        (["cp1254"], "Kılıç,Ağır bir silah"),
        (["cp1251", "koi8-r", "cp866", "mac-cyrillic", *UNICODE], "Меч,Тяжёлое оружие"),
        (["cp1252", "mac-roman"], "Größe,Übler Fluch für Bären"),
        (["cp1252", "mac-roman"], "Poción,Daño de fuego al año"),
        (["cp1253"], "Σπαθί,Βαρύ όπλο"),
        (["cp932"], "剣,重い武器です"),
    ],
)
def test_short_files_in_other_languages(tmp_path, encodings, row):
    for encoding in encodings:
        (path := tmp_path / "a.csv").write_bytes(f"name,text\r\n{row}\r\n".encode(encoding))
        assert read_text(path) == f"name,text\n{row}\n", encoding


@pytest.mark.parametrize("words", ["Faerûn", "the elf’s bow", "£5", "½ lb", "naïve", "café", "5–6", "10×10", "40°"])
@pytest.mark.parametrize("lines", [1, 5000])
def test_one_sign_in_an_english_windows_file(tmp_path, words, lines):
    text = "Sleep,Each creature within range must make a saving throw or fall asleep.\n" * lines + f"Map,{words}\n"
    (path := tmp_path / "a.csv").write_bytes(text.encode("cp1252"))
    assert read_text(path) == text


@given(st.text("ab+-~{}$\x1b\x01 \né’ř火🎲"))
@example("a: +AGEAYg- b")  # also valid UTF-7
@example("GIF89a é")
def test_valid_utf8_is_never_taken_for_anything_else(tmp_path_factory, text):
    (path := tmp_path_factory.getbasetemp() / "valid.txt").write_bytes(text.encode())
    assert read_text(path) == text


def test_a_game_in_utf8_loads_no_detector():
    script = "import sys, generator; generator.load_game('grcfcc'); sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_bad_byte_in_marked_utf8_is_reported_at_its_line(tmp_path):
    (path := tmp_path / "a.yaml").write_bytes("a: é\nb: ".encode("utf-8-sig") + b"caf\xe9 noir\n")
    with pytest.raises(RuinpressError, match=r"line 2: .* Save it as UTF-8"):
        read_text(path)


def test_accents_are_stored_one_way(tmp_path):
    (path := tmp_path / "a.yaml").write_text("name: Zoe\u0308", "utf-8")
    assert read_yaml(path) == {"name": "Zo\xeb"}


def problems(folder, text):
    (folder / "game.yaml").write_text(f"format: 1\ntitle: Test\n{text}")
    with pytest.raises(RuinpressError) as caught:
        generator.load_game(folder)
    return [(problem.place.line, problem.hint) for problem in caught.value.problems]


def test_a_misspelt_key_is_one_problem_and_not_a_chain(tmp_path):
    text = "tabels: {kinds: [Elf]}\ncharcter:\n  - {pik: kind, from: kinds}\n  - write: {name: <kind>}"
    assert problems(tmp_path, text) == [
        (3, 'Did you mean "tables"?'), (4, 'Did you mean "character"?'), (5, 'Did you mean "pick"?'),
    ]  # fmt: skip


def test_a_list_item_with_a_colon_gets_the_advice_to_quote(tmp_path):
    ((line, hint),) = problems(tmp_path, "rules:\n  Traps:\n    - Saving throw: none")
    assert (line, "double quotes" in hint) == (5, True)
