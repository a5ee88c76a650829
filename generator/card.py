"""What is on one card, whether it came from a game's deck or a user's file."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import NOWHERE, Place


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
