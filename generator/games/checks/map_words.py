"""What a game says of its maps: the words, wherever they are typed, and the exits that its pages may print."""

from collections.abc import Callable
from dataclasses import replace

from generator.dice.values import listed, show
from generator.dice.wording import Wording
from generator.errors import Place, RuinpressError
from generator.games.checks.findings import Findings
from generator.games.checks.names import Names
from generator.games.checks.reach import Reach
from generator.games.checks.shapes import NUMBER, TEXT, either, list_of, record
from generator.games.steps import Make, Write
from generator.games.tables import Unfilled
from generator.maps import words

_READERS: dict[str, Callable[[str], object]] = {words.SCENE_WORDS: words.read_scene, words.LOOK: words.read_look}
_EXIT = record({"name": TEXT, "direction": TEXT, "to_scene": NUMBER, "to_name": TEXT, "is_secret": NUMBER})


def check_map_words(names: Names, findings: Findings) -> None:
    def check(name: str, text: str, place: Place) -> None:
        try:
            _READERS[name](text)
        except RuinpressError as error:
            if names.game.spec.adventure or names.game.spec.long_adventure:  # or else the field is for no map
                findings.problems += error.at(place).problems

    for name in _READERS:
        entries = [entry for table in names.tables for entry in table.entries if name in entry.row]
        for entry in entries:
            items = listed(entry.row[name])
            texts = [_typed(item.wording) if isinstance(item, Unfilled) else show(item) for item in items]
            check(name, " ".join(texts), entry.place)
        for step in (step for step in names.steps if isinstance(step, Write)):
            for target, text in zip(step.targets, step.texts.values(), strict=True):
                if target.key == name:
                    check(name, _typed(text), text.place)
        if entries and name not in names.values and (name == words.LOOK or _makes_its_scenes(names)):
            hint = f"Pass it on in the recipe, as in write: {{{name}: <place.{name}>}}."
            findings.note(f'No recipe sets "{name}", so the map never sees this row\'s.', hint, entries[0].place)


def with_exits(reach: Reach) -> Reach:
    if not (scenes := reach.values.get("scenes")):
        return reach
    each = either(scenes.each, record({words.EXITS: list_of(_EXIT)}))
    return replace(reach, values=reach.values | {"scenes": list_of(each)})


def _typed(text: Wording) -> str:
    """Without what is in brackets, which is checked in the row that it comes from, or when it is printed."""
    return " ".join(part for part in text.parts if isinstance(part, str))


def _makes_its_scenes(names: Names) -> bool:
    return any(isinstance(step, Make) and step.key == "scenes" for step in names.steps)
