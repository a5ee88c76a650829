"""The parts that portraits are made of, and which of them make one portrait."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from generator.errors import did_you_mean, mistake, quoted
from generator.names import PICTURE_ENDINGS, slug
from generator.resources import TEMPLATES

_LAYERS = ("behind", "body", "collar", "hair", "face", "beard", "mouth", "eyes", "hat", "front")  # in paint order
_ONE_EACH = ("hair", "face", "beard", "mouth", "eyes", "hat")
_ANY_FACE, _BODY = "face", "shoulders"
_BEARD_CHANCE, _GLASSES_CHANCE = 0.45, 0.14
_FOLDER = TEMPLATES / "portraits"


class Portrait(NamedTuple):
    parts: tuple[str, ...] = ()  # in paint order
    picture: Path | None = None


@cache
def _archive() -> ZipFile:
    """In memory, since forked helpers would share an open file's position."""
    return ZipFile(BytesIO((_FOLDER / "open-peeps.zip").read_bytes()))


@cache
def _data() -> Any:
    import yaml  # slow, and a deck needs none

    return yaml.load((_FOLDER / "parts.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def _layers() -> dict[str, str]:
    """Each part's."""
    bundled = (name.partition("/") for name in _archive().namelist())
    return {name: layer for layer, _, name in bundled} | {
        name: part["layer"] for name, part in _data()["parts"].items()
    }


@cache
def _words(text: str) -> Sequence[str]:
    return tuple(text.split())


def part_shapes(name: str) -> list[Any]:
    """Ours are texts, as parts.yaml explains. Those of Open Peeps have a `fill`, `even_odd` and `outlines`."""
    if name in _data()["parts"]:
        return list(_data()["parts"][name]["shapes"])
    return list(json.loads(_archive().read(f"{_layers()[name]}/{name}")))


def is_portrait(text: str) -> bool:
    """A picture's name or parts, and not a description in words."""
    return text.lower().endswith(PICTURE_ENDINGS) or any(
        word in _layers() for word in re.findall(r"[\w-]+", text.lower())[:1]
    )


def read_parts(text: str) -> list[list[str]]:
    """For each part that a text names, the ones that it may be: `hood or top-hat` is either."""
    found = []
    text = re.sub("_{3,}", "", text)  # the line that stands for a value which a character lacks
    for words in re.findall(r"[^\s,]+(?:\s+or\s+[^\s,]+)*", text):
        options = [slug(word) for word in re.split(r"\s+or\s+", words)]
        for name in options:
            if name != _ANY_FACE and name not in _layers():
                raise mistake(f"There is no part of a portrait called {quoted(name)}.", did_you_mean(name, _layers()))
        found.append(options)
    return found


def roll_portrait(text: str, dice: Callable[[str], float]) -> Portrait:
    """`dice` gives the same fraction each time for a purpose, so that a new part leaves the rest of a face alone."""

    def one_of(options: Sequence[str], purpose: str) -> str:
        return options[int(dice(purpose) * len(options))]

    data, layers = _data(), _layers()
    hairs, hidden = _words(data["hair"]["any"]), set[str]()
    chosen: dict[str, str] = {}  # by their layers, or for those that can share one, by their names
    for name in (one_of(options, options[0]) for options in read_parts(text)):
        if name == _ANY_FACE or (place := layers[name] if layers[name] in _ONE_EACH else name) in chosen:
            continue
        chosen[place], own = name, data["parts"].get(name, {})
        if "hair" in own:
            suited = _words(data["hair"][own["hair"]])
            is_first = len(hairs) == len(_words(data["hair"]["any"]))
            hairs = suited if is_first else [each for each in hairs if each in suited] or min(hairs, suited, key=len)
        hidden |= set(own.get("hides", "").split())
    hair = chosen.setdefault("hair", f"hair-{one_of(hairs, 'hair')}").removeprefix("hair-")
    chosen.setdefault("face", f"face-{one_of(_words(data['faces']), 'face')}")
    may_have_beard = hair in _words(data["hair"]["with-a-beard"]) and "mouth" not in chosen
    if may_have_beard and "beard" not in hidden and dice("has a beard") < _BEARD_CHANCE:
        chosen.setdefault("beard", one_of(_words(data["beards"]), "beard"))
    if (
        "glasses" not in hidden
        and chosen["face"][5:] in _words(data["faces"])
        and dice("has glasses") < _GLASSES_CHANCE
    ):
        chosen.setdefault("eyes", one_of(_words(data["glasses"]), "glasses"))
    return Portrait(tuple(sorted((_BODY, *chosen.values()), key=lambda name: _LAYERS.index(layers[name]))))
