"""Whether a schedule's row plays one of our games or another system, and at what level."""

import re
from functools import cached_property

from generator.errors import Problem, closest, quoted
from generator.games.loading import shipped_games
from generator.games.schedule.columns import Role
from generator.games.schedule.sheets import Row
from generator.reading.yaml_file import read_yaml
from generator.resources import GAMES

_LEVEL = re.compile(r"(?:(?:levels?|lvl|lv|l)\.? ?)?(\d{1,3})(?:\.0+|st|nd|rd|th)?(?:[ -]level)?", re.IGNORECASE)
_NEARLY = 0.85


def _spelling(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold().replace("&", "and").replace("+", "and"))


class Systems:
    def __init__(self, notes: list[Problem]) -> None:
        self.notes = notes
        self.doubted: set[str] = set()

    @cached_property
    def titles(self) -> dict[str, str]:
        """By id. Loading each game whole would take far longer."""
        return {game: str(read_yaml(GAMES / game / "game.yaml")["title"]) for game in shipped_games()}

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {_spelling(name): game for game, title in self.titles.items() for name in (game, title)}

    def keys(self, row: Row) -> dict[str, str]:
        """The event table's `game` or `system`, and its `level`."""
        name, level = row.get(Role.SYSTEM) or row.get(Role.TITLE), row.get(Role.LEVEL)
        game = name if name.startswith("./") else self._ids.get(_spelling(name))
        if game:
            return {"game": game, "level": self._level_to_roll(row)}
        if name not in self.doubted and (near := self._nearly(_spelling(name))):
            hint = f"To have its characters rolled, write {quoted(self.titles[self._ids[near]])}."
            self.notes.append(Problem(f"Took {quoted(name)} for a game that ruinpress does not know.", hint, row.place))
        self.doubted.add(name)
        if found := _LEVEL.fullmatch(level):
            return {"system": name, "level": found[1]}
        # An event's level is one number, so a range or a word prints beside the system's name.
        level = f"Levels {level}" if level[:1].isdecimal() else level
        return {"system": " · ".join(filter(None, (name, level)))}

    def _nearly(self, spelling: str) -> str:
        """A shipped game's name that this has with a slip, or with more words such as an edition."""
        return closest(spelling, self._ids, _NEARLY) or next((known for known in self._ids if known in spelling), "")

    def _level_to_roll(self, row: Row) -> str:
        level = row.get(Role.LEVEL)
        found = _LEVEL.match(level)
        if level and not _LEVEL.fullmatch(level):
            rolled = f"level {found[1]}" if found else "the game's usual level"
            message = f"{quoted(level)} is not one level, so the characters are of {rolled}."
            self.notes.append(Problem(message, "For another, write its number.", row.place))
        return found[1] if found else ""
