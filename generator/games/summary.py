"""What a game offers, for listing it and for building a form."""

from typing import NamedTuple

from generator.dice.numbers import whole
from generator.games.game import Game


class Setting(NamedTuple):
    """A value that can be pinned."""

    name: str
    kind: str  # "option" (the game asks for it), "row", "list", "number" or "text"
    choices: tuple[str, ...] = ()
    default: str = ""
    bounds: tuple[int, int] | None = None
    about: str = ""
    is_choice: bool = False  # a level's choice: a pin on it is a preference


def pinnable(game: Game) -> list[Setting]:
    found = []
    for name, trait in game.traits.items():
        if name == "level" and not game.mentions_level(whole(game.options[name].default) or 0):
            continue
        if option := game.options.get(name):
            found.append(Setting(name, "option", option.choices, option.default, option.bounds, option.about))
        elif not name.startswith("_") and "make" not in trait.words:
            kind = (
                "list" if trait.is_list else "row" if trait.is_row else "text" if "write" in trait.words else "number"
            )
            choices = tuple(entry.name for entry in game.choices(name) if "<" not in entry.name)
            found.append(Setting(trait.name, kind, choices, is_choice=trait.is_choice))
    return found
