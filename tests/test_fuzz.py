"""Whatever is typed, the answer is a result or our own error."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.dice.evaluate import Evaluator
from generator.dice.parsing import parse
from generator.dice.streams import Stream
from generator.dice.wording import wording
from generator.errors import RuinpressError
from generator.reading.yaml_file import parse_yaml, read_yaml
from generator.resources import TEMPLATES

STORED = Path(__file__).parent / "stored"
VALUES = {
    "n": 3, "text": "Rail Gun", "dice": "2d4", "loop": "loop + 1", "row": {"name": "A", "n": 1, "dice": "d6"},
    "rows": [{"name": "A", "n": 1}, {"name": "B", "dice": "d4"}], "formula": parse("d6 + n"),
}  # fmt: skip
ATOMS = [
    *VALUES,
    "row.n",
    "rows.dice",
    "unset",
    "0",
    "7",
    "999999999999999",
    "d6",
    "2d4!",
    "3d6kh2",
    "d66",
    "d4ro1",
    "2dF",
    "0.5",
    "my.n",
    "yes",
    '"a"',
]
FORMS = [
    *(f"{{}} {sign} {{}}" for sign in ("+", "-", "*", "/", "=", "!=", "<", "at least", "and", "or", "in", "is", "has")),
    *(f"{word} of ({{}})" for word in ("count", "total", "highest", "average", "chance", "name of lowest", "value")),
    "{} advantage", "{} rounded up", "lowercase {}",
    "({})", "-{}", "not {}", "signed ({})", "capital ({})", "({})d4", "higher of {} and {}", "({} if {} else {})",
]  # fmt: skip
formulas = st.recursive(
    st.sampled_from(ATOMS),
    lambda parts: st.builds(str.format, st.sampled_from(FORMS), parts, parts, parts),
    max_leaves=9,
)


def scraps(*pieces):
    return st.lists(st.sampled_from(pieces) | st.characters(codec="utf-8"), max_size=14).map("".join)


@settings(max_examples=600)
@given(formulas | scraps(*ATOMS, *"d%!()+-*/<>=.'\" ", "keep", " drop ", " count ", " ıf ", " else ", " is ", "٣", "²"))
def test_formulas(text):
    for stream in (None, Stream("fuzz")):
        evaluator = Evaluator(VALUES, stream)
        for work in (evaluator.number, evaluator.holds, evaluator.odds):
            with suppress(RuinpressError):
                work(parse(text))
        with suppress(RuinpressError):
            wording(f"<{text}>").fill(evaluator, markdown=True)


@settings(max_examples=600)
@given(
    scraps(*"\n\t[]{},\"'#|>!?%\\\u2028\x85\ufeff", ": ", "- ", "  ", "a", "1", "000", "&a ", "*a ", "<<: ", "---\n")
)
def test_yaml(text):
    with suppress(RuinpressError):
        parse_yaml(text, "fuzz.yaml")


ODD = [
    "", "0", "-1", "7", "99999999999999999999", "1.5", "nan", "yes", "remove", "all", "name", "level", "_",
    ".", "./", "a\0b", "<", "<name>", "<1/0>", "<d6>", "d6", "2d6 > 7", "1-3", "18/50", "a" * 300, "\U0010fffd",
    [], {}, [[]], [""], [{}], ["a", "b"], {"a": "b"}, {"name": []}, {"add": "a"}, {"": ""}, [{"name": {"a": ["b"]}}],
]  # fmt: skip


def holders(data):
    """Each list or mapping in `data`, with each of its keys."""
    for name in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, name
        yield from holders(data[name])


def mutated(source, random):
    """The file with a few values dropped, replaced, renamed or moved."""
    data = json.loads(json.dumps(read_yaml(source)))
    for _ in range(random.choice([1, 1, 2, 3])):
        if not (spots := list(holders(data))):
            break
        (holder, name), (other, other_name) = random.choice(spots), random.choice(spots)
        new = json.loads(json.dumps(random.choice([random.choice(ODD), other[other_name]])))
        match random.randrange(5):
            case 0:
                del holder[name]
            case 1 if isinstance(holder, dict):
                holder[new if isinstance(new, str) else str(other_name)] = holder.pop(name)
            case _:
                holder[name] = new
    return data


def use_game(path):
    game = generator.load_game(path.parent)
    for task in (
        lambda: generator.save_characters(generator.roll_characters(game, seed="1", level=2), "out.yaml", force=True),
        lambda: generator.sheets(game, generator.roll_characters(game, seed="1")),
        lambda: generator.deck(game),
        lambda: generator.rules(game),
        lambda: generator.loot(game, 1, seed="1"),
        lambda: generator.adventure(game, seed="1"),
    ):
        with suppress(RuinpressError):
            task()


def use_characters(path):
    characters = generator.load_characters(path)
    generator.sheets(characters[0].game, characters).pdf()
    generator.save_characters([generator.level_up(each)[0] for each in characters], "out.json", force=True)


@pytest.mark.parametrize(
    ("name", "use", "times"),
    [
        ("game/game.yaml", use_game, 60),
        ("starter/game.yaml", use_game, 20),
        ("house-rules/game.yaml", lambda path: generator.load_game(path.parent), 15),
        ("event.yaml", generator.packet, 50),
        ("character.yaml", use_characters, 80),
        ("characters.json", use_characters, 40),
    ],
)
def test_mutated_files(run, name, use, times):
    shutil.copytree(STORED, Path(), dirs_exist_ok=True)
    shutil.copytree(TEMPLATES / "starter", "starter")
    path, original = Path(name), shutil.copy(name, "original")

    @settings(max_examples=times)
    @given(st.randoms(use_true_random=True))
    def attempt(random):
        data = mutated(Path(original), random)
        path.write_text(json.dumps(data) if path.suffix == ".json" else yaml.safe_dump(data, sort_keys=False))
        with suppress(RuinpressError):
            use(path)

    attempt()
