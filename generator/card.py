"""What is on one card, whether it came from a game's deck or a user's file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.errors import NOWHERE, Place


class Back(NamedTuple):
    """A back of the user's own. It is one of the three."""

    text: str = ""  # Markdown
    picture: Path | None = None
    template: Path | None = None
    is_the_decks: bool = False  # not this card's in particular


class Row(NamedTuple):
    """What a card's file holds for it, for a template to print."""

    cells: Mapping[str, Any]  # by heading
    roles: Mapping[str, str]  # of each of the file's headings
    folder: Path  # where its pictures are


@dataclass(frozen=True)
class Card:
    name: str
    text: str = ""  # Markdown
    group: str = ""  # printed above the name and on the back
    subtitle: str = ""  # printed above the name instead of the group
    cost: str = ""  # a few characters in the corner: a cost or a level
    unit: str = ""  # a short word under the cost
    facts: tuple[tuple[str, str], ...] = ()
    flavor: str = ""
    icon: str = ""
    back_icon: str = ""
    color: str = ""  # "#rrggbb"
    picture: Path | None = None
    count: int = 1
    owner: str = ""  # whose hand it belongs in, at a convention
    place: Place = field(default=NOWHERE, compare=False)
    back: Back | None = None
    template: Path | None = None
    finished: bool = False  # its picture is its whole front
    row: Row | None = field(default=None, compare=False, repr=False)
