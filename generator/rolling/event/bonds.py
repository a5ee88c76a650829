"""Bonds are rolled once and kept in one file. Each names its other character by file, so it outlives a new name."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from generator.games.checks.names import Names
from generator.games.game import Game
from generator.games.model import FORMAT, Format, Model, Several, Words, checked
from generator.markup import escape
from generator.preview_memory import remembered
from generator.reading.yaml_file import read_yaml
from generator.rolling.character import Character
from generator.rolling.event.build import Build
from generator.rolling.event.tables import Chair, SeatedTable
from generator.rolling.party import OTHER_NAME, roll_bond

BONDS = "bonds.yaml"
_NAME = re.compile(r"< *(?:(other)(?:[. ]name)?|name) *>", re.IGNORECASE)
HEAD = f"# Edit any bond. {OTHER_NAME} prints as the name of the character in the file after with.\n"


class _Bond(Model):
    with_: Annotated[tuple[str, ...], Several] = ()  # the first who is at the table
    text: Words = ""


class _SavedBonds(Model):
    format: Format
    bonds: dict[str, _Bond] = {}


@dataclass
class Bonds:
    source: Path | None = None
    before: dict[str, Any] = field(default_factory=dict)  # the file's data
    after: dict[str, Any] = field(default_factory=dict)


def read_bonds(path: Path) -> dict[str, _Bond]:
    return dict(checked(_SavedBonds, read_yaml(path)).bonds)


def bind_parties(build: Build, tables: Sequence[SeatedTable], replaced: Collection[str], preview: bool) -> Bonds:
    """Give every chair its bonds. A bond stays as it is while its other character is at the table.

    Nothing is printed from a preview, so there a bond goes back to one who has left and returns.
    """
    source = build.path(BONDS, build.event.place_) if build.exists(BONDS) else None
    saved = remembered((source, build.checksums[source]), partial(read_bonds, source)) if source else {}
    kept = {name: bond for name, bond in saved.items() if name.partition("#")[0] not in replaced}
    bonds: dict[str, _Bond] = {}
    describing = set(filter(_describes_the_other, {table.game for table in tables})) if replaced else set()
    for table in tables:
        if table.game in describing:
            stale = {name for name, bond in kept.items() if any(o.partition("#")[0] in replaced for o in bond.with_)}
            kept = {name: bond for name, bond in kept.items() if name not in stale & _members(table.chairs).keys()}
        _bind(build, table, kept, bonds, preview)
    in_order = kept | bonds  # the bond of one who has left is kept for their return
    in_order = {name: in_order[name] for name in (*saved, *bonds) if name in in_order}
    return Bonds(source, _to_data(saved), _to_data(in_order))


def _bind(build: Build, table: SeatedTable, kept: dict[str, _Bond], bonds: dict[str, _Bond], preview: bool) -> None:
    seated, everyone = _members(table.seats), _members(table.chairs)
    used = {bond.text for name in everyone if (bond := bonds.get(name) or kept.get(name))}
    for number, (name, (chair, index)) in enumerate(everyone.items()):
        character, old = chair.characters[index], kept.get(name) or bonds.get(name)
        in_use = bonds[name].with_ if name in bonds else ()  # at the tables that share this character
        known = tuple(dict.fromkeys((*(old.with_ if old else ()), *in_use)))
        other = next((each for each in known if each in seated and each != name), _neighbour(table, chair, index))
        if other == name or not (old or table.game.spec.party.bond):
            chair.bonds.append(_own_bond(character))
            if old:
                bonds.setdefault(name, old)
            continue
        partner = _character(seated, other)
        if name in kept and other not in known and kept[name].text:
            build.tell(table, chair, f"{character.name}'s bond is now with {partner.name}.")
        path = f"{build.event.seed}/{table.spec.id}/bond/{number}"
        used.add(text := old.text if old else roll_bond(character, partner, path, used))
        others = tuple(each for each in dict.fromkeys((*known, other)) if preview or each == other or each in in_use)
        bonds[name] = old if old and old.with_ == others else _Bond.model_construct(None, with_=others, text=text)
        chair.bonds.append(_own_bond(character) or _with_names(text, character, partner))


def _with_names(text: str, character: Character, other: Character) -> str:
    return _NAME.sub(lambda found: escape(other.name if found[1] else character.name), text)


def _own_bond(character: Character) -> str:
    """One that the user has typed among the character's values."""
    return "" if "bond" in character.game.traits else str(character.values.get("bond", ""))


def _members(chairs: Sequence[Chair]) -> dict[str, tuple[Chair, int]]:
    return {_name(chair, index): (chair, index) for chair in chairs for index in range(len(chair.characters))}


def _name(chair: Chair, index: int) -> str:
    return f"{chair.file.name}#{index + 1}" if index else chair.file.name


def _character(members: dict[str, tuple[Chair, int]], name: str) -> Character:
    chair, index = members[name]
    return chair.characters[index]


def _neighbour(table: SeatedTable, chair: Chair, index: int) -> str:
    """The next seat's character, round the table; at a table of one, the player's next."""
    seats = table.seats
    position = chair.number if chair.spare else seats.index(chair) + 1
    other = seats[position % len(seats)]
    return _name(other, (index + 1 if len(seats) == 1 else index) % len(other.characters))


def _describes_the_other(game: Game) -> bool:
    """Do the game's bonds say more of the other character than its name?"""
    names = (name for formula in Names(game).formulas for name in formula.names)
    return any(name.name == "other" and name.fields not in ((), ("name",)) for name in names)


def _to_data(bonds: dict[str, _Bond]) -> dict[str, Any]:
    entries = {
        name: {"with": bond.with_[0] if len(bond.with_) == 1 else list(bond.with_), "text": bond.text}
        for name, bond in bonds.items()
    }
    return {"format": FORMAT, "bonds": entries}
