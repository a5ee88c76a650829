"""A spreadsheet's rows as a game's characters."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.errors import Kind, Place, Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.model import FORMAT
from generator.names import key
from generator.reading.headings import PLAYER, PORTRAIT, letters, meaning
from generator.reading.located import Items, Scalar, place_of, placed
from generator.reading.party_file import Party
from generator.rolling.character import Character
from generator.rolling.saved_format import SavedCharacter, restore


def party_characters(party: Party, game: Game, mapping: Mapping[str, str] | None = None) -> list[Character]:
    """Each column is the game's value of that name. `mapping` has the column for any that is named otherwise."""
    matched, problems = columns_for(party, game, mapping or {}), list[Problem]()
    if not (columns := {name: heading for name, heading in matched.items() if heading}):
        hint = f"Its values are: {', '.join(matched)}. Or leave out the game, for a general sheet."
        raise mistake(f"No column is a value of {game.title}.", hint, Place(party.rows[0].place.file), Kind.NO_MATCH)
    notes = [*party.notes, *_unmatched(party, game, columns)]
    characters = []
    for number, row in enumerate(party.rows, 1):
        values: dict[str, Any] = {
            placed(Scalar(name), row.place): _value(game, name, row[heading], party, heading)
            for name, heading in columns.items()
            if row[heading]
        }
        player = {} if PLAYER in game.traits or PLAYER not in values else {PLAYER: str(values.pop(PLAYER))}
        saved = SavedCharacter.model_construct(
            format=FORMAT, game=game.id, number=str(number), values=values, place_=row.place
        )
        character = restore(game, saved, problems)
        characters.append(replace(character, values=character.values | player, notes=(*notes, *character.notes)))
        if problems:
            raise RuinpressError(*problems)
    return characters


def columns_for(party: Party, game: Game, mapping: Mapping[str, str]) -> dict[str, str]:
    """The heading for each value, or nothing."""
    names = [*(name for name in game.traits if not name.startswith("_")), PLAYER, PORTRAIT]
    columns, headings = {}, {letters(heading): heading for heading in party.headings}
    for name, column in mapping.items():
        if key(name) not in names:
            raise mistake(f"{game.title} has no value called {quoted(name)}.", did_you_mean(name, names))
        if column and letters(column) not in headings:
            raise mistake(f"There is no column {quoted(column)}.", did_you_mean(column, party.headings))
        columns[key(name)] = headings.get(letters(column), "") if column else ""
    for spelling in (letters, meaning):
        free = {spelling(heading): heading for heading in reversed(party.headings) if heading not in columns.values()}
        columns |= {name: free.pop(spelling(name)) for name in names if name not in columns and spelling(name) in free}
    return {name: columns.get(name, "") for name in names}


def _unmatched(party: Party, game: Game, columns: dict[str, str]) -> list[Problem]:
    left = [each for each in party.headings if each not in columns.values() and any(row[each] for row in party.rows)]
    if not left:
        return []
    free = [trait.name for name, trait in game.traits.items() if name not in columns and not name.startswith("_")]
    message = f"Not printed, since {game.title} has no such value: {', '.join(map(quoted, left))}."
    hint = f'To use one, add --map "VALUE={left[0]}". The values with no column are: {", ".join(free) or "none"}.'
    return [Problem(message, hint, place_of(left[0]), Kind.UNMATCHED_COLUMN, str(left[0]))]


def _value(game: Game, name: str, cell: str, party: Party, heading: str) -> Any:
    if name not in game.traits or not game.traits[name].is_list:
        return cell
    is_one = any(key(entry.name) == key(cell) for entry in game.choices(name))
    items = [cell] if is_one else party.items(heading, cell)
    return placed(Items(placed(Scalar(item), place_of(cell)) for item in items), place_of(cell))
