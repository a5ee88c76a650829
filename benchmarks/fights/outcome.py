"""How one table's adventure ended."""

from typing import NamedTuple


class Outcome(NamedTuple):
    wiped: bool
    dead: int
    down_before_finale: bool
