"""A table that comes `after` another seats that table's survivors, levelled."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256

from generator.errors import Problem
from generator.names import key
from generator.rolling.character import Character
from generator.rolling.event.build import Build
from generator.rolling.event.record import Sequel
from generator.rolling.event.seat_files import usual_name
from generator.rolling.event.tables import Chair, SeatedTable
from generator.rolling.repinning import raised, repinned, unmet_pins
from generator.rolling.saved_format import brief
from generator.yaml_writing import as_text


def bring_back(build: Build, table: SeatedTable, source: SeatedTable) -> None:
    """Until the user edits it, a seat keeps up with the one that it came from. One with no survivor stays empty."""
    origins = {chair.file.name: chair for chair in source.seats}
    for chair in table.seats:
        chair.sequel = build.record.sequels.get(chair.file.name) if chair.characters else None
        origin = origins.pop(chair.sequel.origin, None) if chair.sequel else None
        if origin and chair.sequel and chair.sequel.was != _checksum(origin.characters):
            if is_unedited(chair):
                before = {each.name for each in chair.characters}
                _copy(table, chair, origin)
                dead = [each.name for each in origin.characters if each.dead and each.name in before]
                died = f" {', '.join(dead)} died at table {source.number}." if dead else ""
                build.tell(table, chair, f"Follows the changes to {origin.file.name}.{died}")
                continue
            message = f"{origin.file.name} has changed, but so has its sequel, which stays as you edited it."
            build.notes.append(
                Problem(message, "A death reaches it; copy any other change yourself.", chair.characters[0].place)
            )
            chair.sequel = chair.sequel.model_copy(update={"was": _checksum(origin.characters)})
        _drop_the_dead(build, table, chair, source)
    seated = {_identity(character) for character in table.party}
    free = [chair for chair in origins.values() if not seated & set(map(_identity, chair.characters))]
    _fill(build, table, source, free)
    known = {seat.character for seat in source.last.players} if source.last and table.last else set()
    newly_left = (each for chair in free if chair.file.name not in known for each in chair.characters)
    if left := [each.name for each in newly_left if not each.dead]:
        message = f"Table {table.number} has no seat for {', '.join(left)}."
        build.notes.append(Problem(message, "Add players to bring them back.", table.spec.place_))


def _fill(build: Build, table: SeatedTable, source: SeatedTable, free: list[Chair]) -> None:
    """Players get their own characters back. Other seats get those of their number, or else any."""
    same_seats = [chair.number for chair in table.seats] == [chair.number for chair in source.seats]
    rules: tuple[Callable[[Chair, Chair], bool], ...] = (
        lambda chair, origin: key(chair.seat.player) == key(origin.seat.player) != "",
        lambda chair, origin: same_seats and chair.number == origin.number,
        lambda chair, origin: not all(character.dead for character in origin.characters),
    )
    for matches in rules:
        for chair in (chair for chair in table.seats if not chair.characters and not chair.sequel):
            if origin := next((origin for origin in free if matches(chair, origin)), None):
                free.remove(origin)
                chair.file.name = chair.file.name or build.new_name(usual_name(chair))
                _copy(table, chair, origin)
                if chair.characters:
                    build.tell(table, chair, f"Back: {chair.names}.")


def _copy(table: SeatedTable, chair: Chair, origin: Chair) -> None:
    survivors = []
    for index, character in enumerate(each for each in origin.characters if not each.dead):
        pins = table.pins(chair, index)
        character = raised(character, int(pins["level"][0]), pins)
        survivors.append(repinned(character, unmet, set()) if (unmet := unmet_pins(character, pins)) else character)
    chair.file.contents, chair.file.changed = survivors, True
    chair.file.source = None
    chair.sequel = Sequel.model_construct(None, origin=origin.file.name, was=_checksum(origin.characters))
    note_as_unedited(chair)


def _drop_the_dead(build: Build, table: SeatedTable, chair: Chair, source: SeatedTable) -> None:
    living = {_identity(each) for each in source.party if not each.dead}
    dead = {_identity(each) for each in source.party if each.dead} - living
    if gone := [each.name for each in chair.characters if _identity(each) in dead]:
        chair.file.contents = [each for each in chair.characters if _identity(each) not in dead]
        chair.file.changed, chair.file.source = True, None
        build.tell(table, chair, f"{', '.join(gone)} died at table {source.number}.")


def is_unedited(chair: Chair) -> bool:
    return chair.sequel is not None and chair.sequel.became == _checksum(chair.characters)


def note_as_unedited(chair: Chair) -> None:
    if chair.sequel:
        chair.sequel = chair.sequel.model_copy(update={"became": _checksum(chair.characters)})


def _identity(character: Character) -> tuple[str, str]:
    return (character.seed, character.number) if character.seed else ("", key(character.name))


def _checksum(characters: Iterable[Character]) -> str:
    """Of what the characters are, however their file is laid out."""
    facts = [
        (each.dead, sorted((name, as_text(brief(value))) for name, value in each.values.items() if name[:1] != "_"))
        for each in characters
    ]
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]
