"""YAML as people type it. The card tests cover JSON and spreadsheets."""

import pytest

import generator
from generator.errors import RuinpressError
from generator.reading.yaml_file import parse_yaml, read_yaml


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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    name = "Zoë’s café"
    (path := tmp_path / "a.yaml").write_bytes(f"format: 1\rname: {name}\r\n".encode(encoding))
    assert read_yaml(path) == {"format": "1", "name": name}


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
