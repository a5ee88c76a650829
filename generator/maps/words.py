"""The words that a game uses to say how its map is drawn."""

import re
from typing import NamedTuple

from generator.errors import did_you_mean, mistake, quoted

# The names of the values that a game sets, and of the one that it is given.
SCENE_WORDS, LOOK, SQUARE, TOKENS = "on_map", "map_look", "map_square", "map_tokens"
EXITS = "map_exits"
LOOKS = ("ruin", "town", "country")
SHAPES = ("box", "hall", "round", "octagon", "cross", "ell", "cave")
SIZES = ("small", "medium", "large", "huge")
SETTINGS = ("indoors", "outdoors")
HIDDEN = ("secret", "shortcut", "trap")
FEATURES = (
    *("water", "fountain", "pit", "stairs", "dais", "statue", "fire", "stones", "engine", "tracks", "pillars"),
    *("altar", "counter", "shelves", "beds", "machines", "cages", "seats", "graves", "vehicles", "stalls"),
    *("tables", "crates", "barrels", "rubble", "trees", "tents"),
)
WORDS = SHAPES + SIZES + SETTINGS + HIDDEN + FEATURES
_MOST_FEATURES = 4  # what the smallest room has floor for


class Scene(NamedTuple):
    """What the text says of one place. Whatever is blank is rolled."""

    shape: str = ""
    size: str = ""
    setting: str = ""
    features: tuple[str, ...] = ()
    is_secret: bool = False
    has_shortcut: bool = False
    has_trap: bool = False


def read_scene(text: str) -> Scene:
    """Of two shapes, sizes or settings the later holds, so that a recipe can overrule a row."""
    words = re.findall(r"[^\s,]+", text.lower())
    for word in words:
        if word not in WORDS:
            raise mistake(f"A map has no shape, size or feature called {quoted(word)}.", _hint(word))

    def last(among: tuple[str, ...]) -> str:
        return next((word for word in reversed(words) if word in among), "")

    features = tuple(dict.fromkeys(word for word in words if word in FEATURES))
    if len(features) > _MOST_FEATURES:
        raise mistake(f"{quoted(text)} is too much to draw in one place.", f"Keep {_MOST_FEATURES} features at most.")
    return Scene(
        last(SHAPES), last(SIZES), last(SETTINGS), features, "secret" in words, "shortcut" in words, "trap" in words
    )


def read_look(text: str) -> str:
    if (look := text.strip().lower() or LOOKS[0]) not in LOOKS:
        raise mistake(f"A map has no look called {quoted(text)}.", did_you_mean(text, LOOKS))
    return look


def _hint(word: str) -> str:
    hint = did_you_mean(word, WORDS)
    return hint if hint.endswith("?") else f"Choose from: {', '.join(WORDS)}."
