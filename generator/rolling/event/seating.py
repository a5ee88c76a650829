"""Put a character in every seat, and bring those who are there in line with what the event now asks."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from generator.cores import on_all_cores
from generator.dice.numbers import whole
from generator.dice.values import show
from generator.errors import Kind, Problem, RuinpressError, mistake
from generator.games.event import EventTable
from generator.names import first_name, key
from generator.rolling.character import Character, pins_for, roll_character
from generator.rolling.event import sequels
from generator.rolling.event.build import OUR_FILES, Build
from generator.rolling.event.seat_files import usual_name
from generator.rolling.event.tables import Chair, SeatedTable, Stored, merged_pins
from generator.rolling.party import recruit
from generator.rolling.repinning import Pins, first_roll, lowered, raised, repinned, unmet_pins


class Seating:
    def __init__(self, build: Build, tables: Sequence[SeatedTable]) -> None:
        self.build, self.tables = build, tables
        self.settled: set[Stored[list[Character]]] = set()  # tables that share a file must not change it twice
        self.replaced: set[str] = set()  # the files that now hold someone else
        self.names = {key(name) for table in tables for name in _names_at(table)}
        new = [table for table in tables if not (table.source or any(chair.characters for chair in table.chairs))]
        parties = on_all_cores(self._recruited_alone, new, 1, {table.game for table in new})
        self._recruits = dict(zip(new, parties, strict=True))

    def _recruited_alone(self, table: SeatedTable) -> dict[str, Character]:
        """Who would sit at an empty table if it were the only one, by their numbers. This is most of the rolling."""
        alone = replace(table, chairs=[replace(chair, file=Stored("", [])) for chair in table.chairs])
        found: dict[str, Character] = {}
        with suppress(RuinpressError):  # `seat` meets it again, and knows whom to blame
            for chair in sorted(alone.chairs, key=lambda chair: not chair.seat.set):
                for index in range(table.funnel or 1):
                    number, names = _number(alone, chair, 0, index), set(map(key, _names_at(alone)))
                    found[number] = self._recruit(alone, chair, number, index, names)
                    chair.characters.append(found[number])
        return found

    def seat(self, table: SeatedTable, rerolled: Collection[Chair]) -> None:
        """Those who are there keep their places, and rerolls come last, so that a reroll moves nobody else."""
        if table.source and table.spec.same_as:
            _share(table, table.source)
        elif table.source:
            sequels.bring_back(self.build, table, table.source)
        elif table.spec.after:  # that table is gone, but may be put back
            for chair in table.seats:
                chair.sequel = self.build.record.sequels.get(chair.file.name)
        chairs = [chair for chair in table.chairs if chair.file not in self.settled]
        self.settled |= {chair.file for chair in chairs}
        chairs += [
            chair for chair in table.seats if chair.seat.set and chair not in chairs
        ]  # a pin reaches both tables
        files = {chair.file for chair in rerolled}
        was_empty = {chair for chair in chairs if not chair.characters}
        for chair in sorted(chairs, key=lambda chair: (chair in was_empty, not chair.seat.set)):
            try:
                if chair in was_empty:
                    self._roll(table, chair, 0)
                    sequels.note_as_unedited(chair)
                elif chair.file not in files:
                    self._update(table, chair)
            except RuinpressError as error:
                raise error.at(chair.seat.place_).at(table.spec.place_) from None
        for chair in table.chairs:
            if chair.file.name in self.replaced:
                continue
            if chair.file in files:
                self._reroll(table, chair, max(chair.seat.rerolls, _rerolls(chair)) + 1)
            elif chair.seat.rerolls > (0 if chair in was_empty else self._last_rerolls(table, chair)):
                self._reroll(table, chair, chair.seat.rerolls)
            if chair in was_empty:
                self.build.tell(table, chair, f"New: {chair.names}.")

    def _last_rerolls(self, table: SeatedTable, chair: Chair) -> int:
        """So that raising a seat's `rerolls` by hand rerolls it too."""
        if table.last:
            own = (seat for seat in table.last.players if seat.character == chair.file.name and not chair.spare)
            return next((seat.rerolls for seat in own if seat.seat == chair.number), chair.seat.rerolls)
        first = chair.characters[0]
        rolled_here = self._is_ours(first) and first.number.startswith(f"{table.spec.id}.{chair.id}.")
        return _rerolls(chair) if rolled_here else chair.seat.rerolls

    def _is_ours(self, character: Character) -> bool:
        """Did this event roll it?"""
        return self.build.event.packet and character.seed == self.build.last_seed and "." in character.number

    def _reroll(self, table: SeatedTable, chair: Chair, rerolls: int) -> None:
        before, was_saved = chair.names, chair.file.source is not None
        chair.file.contents, chair.file.source, chair.sequel = [], None, None
        if not OUR_FILES.fullmatch(chair.file.name):
            chair.file.name = ""
        self._roll(table, chair, rerolls)
        self.replaced.add(chair.file.name)
        if not chair.spare:
            chair.seat = chair.seat.model_copy(update={"rerolls": rerolls})
        if was_saved:
            self.build.tell(table, chair, f"{chair.names}, in place of {before}.")

    def _roll(self, table: SeatedTable, chair: Chair, rerolls: int) -> None:
        chair.file.name = chair.file.name or self.build.new_name(usual_name(chair))
        for index in range(len(chair.characters), table.funnel or 1):
            number = _number(table, chair, rerolls, index)
            if (character := self._recruits.get(table, {}).pop(number, None)) is None:
                character = self._recruit(table, chair, number, index, self.names)
            elif key(character.name) in self.names or first_name(character.name) in _first_names_at(table):
                seed, pins = character.seed, character.pins
                character = roll_character(table.game, seed, character.number, pins, self.names, _first_names_at(table))
            chair.characters.append(character)
            chair.file.changed = True
            self.build.notes += character.notes
            self.names.add(key(character.name))

    def _recruit(self, table: SeatedTable, chair: Chair, number: str, index: int, names: set[str]) -> Character:
        party = [each for other in table.chairs if chair.spare or not other.spare for each in other.characters]
        seed, pins = self.build.event.seed, table.pins(chair, index)
        return recruit(table.game, seed, number, pins, party, names, _first_names_at(table))

    def _update(self, table: SeatedTable, chair: Chair) -> None:
        first = chair.characters[0]
        other_game = next((each for each in chair.characters if each.game is not table.game), None)
        if other_game and not self._is_ours(first) and not (table.last and table.last.game != table.spec.game):
            message = f"{other_game.name} is from {other_game.game.title}, not {table.game.title}."
            raise mistake(message, "Seat it at a table of its own game.", other_game.place)
        if other_game or (self._is_ours(first) and first.seed != self.build.event.seed):
            self._reroll(table, chair, chair.seat.rerolls)
            return
        unedited = sequels.is_unedited(chair)
        if self._leaves_a_funnel_unplayed(table, chair):
            chair.file.contents, chair.file.changed = [first], True
            self.build.tell(table, chair, f"The table is no longer a funnel, so only {first.name} stays.")
        updated = [self._updated(table, chair, index) for index in range(len(chair.characters))]
        if updated != chair.characters:
            chair.file.contents, chair.file.changed = updated, True
            if unedited:
                sequels.note_as_unedited(chair)
        if chair.is_guest or (table.last and table.last.level != table.level):
            self._roll(table, chair, chair.seat.rerolls)  # a funnel's seat is filled up

    def _leaves_a_funnel_unplayed(self, table: SeatedTable, chair: Chair) -> bool:
        """Then it has one character again. A death at the table, or an edit to the seat's others, is a sign of play."""
        funnel, extras = table.game.spec.party.funnel, chair.characters[1:]
        if not (funnel and extras) or table.level <= funnel.level or table.source:
            return False
        if self._last_pins(table, chair, 1).get("level") == table.pins(chair, 1)["level"]:
            return False
        if any(each.dead for other in table.chairs for each in other.characters):
            return False
        return all(self._is_ours(each) and each.level == funnel.level and first_roll(each) for each in extras)

    def _updated(self, table: SeatedTable, chair: Chair, index: int) -> Character:
        """With whatever the event asks that it did not ask at the last build."""
        character, pins, build = chair.characters[index], table.pins(chair, index), self.build
        before = self._last_pins(table, chair, index)
        level, name = int(pins["level"][0]), character.name
        if character.dead:
            return character
        if character.level < level and before.get("level") != pins["level"]:
            character = raised(character, level, pins)
            build.tell(table, chair, f"{name} is raised to level {level}.")
        elif character.level > level and level < (whole(before.get("level", [""])[0]) or level):
            if lower := lowered(character, level):
                character = lower
                build.tell(table, chair, f"{name} is lowered to level {level}.")
            else:
                message = f"{name} has edits, so stays level {character.level} at a table of level {level}."
                hint = f"Edit the file, or use --reroll {table.number}.{chair.id}."
                build.notes.append(Problem(message, hint, character.place, Kind.CURED_BY_A_REROLL))
        elif character.level < level:
            message = f"{name} is level {character.level}, at a table of level {level}."
            hint = f"To raise it, use level-up on {chair.file.name}."
            build.notes.append(Problem(message, hint, character.place, Kind.BELOW_THE_TABLES_LEVEL))
        if unmet := unmet_pins(character, {n: items for n, items in pins.items() if before.get(n) != items}):
            try:
                was, character = character, repinned(character, unmet, self.names - {key(name)})
            except RuinpressError as error:  # the game rolled it well enough without them
                raise error.from_data_at(chair.seat.place_ if chair.seat.set else table.spec.place_) from None
            _refuse_another_kind(was, character, unmet, f"{table.number}.{chair.id}")
            self.names.add(key(character.name))
            build.notes += character.notes
            wanted = "; ".join(f"{table.game.traits[n].name} {', '.join(items)}" for n, items in unmet.items())
            becomes = f"{name} becomes {character.name}, who" if character.name != name else f"{name} now"
            build.tell(table, chair, f"{becomes} has {wanted}.")
        return character

    def _last_pins(self, table: SeatedTable, chair: Chair, index: int) -> Pins:
        if (last := table.last) and not _is_back_from_another_game(table.spec, last, chair):
            seat = next((seat for seat in last.players if seat.character == chair.file.name), None)
            own = merged_pins(last, None if index or chair.spare else seat)
            try:
                return pins_for(table.game, own, None if "level" in own else last.level)
            except RuinpressError:  # the game has changed since
                return {"level": [str(last.level)]}
        # With no record, the characters that were rolled for the table show what it asked.
        if self._is_ours(chair.characters[index]) and not table.source:
            return chair.characters[index].pins
        ours = (each for other in table.chairs for each in other.characters if self._is_ours(each))
        level = next((each.pins["level"] for each in ours if "level" in each.pins and not table.source), None)
        return table.pins(chair, index) | ({"level": level} if level else {})


def _is_back_from_another_game(now: EventTable, last: EventTable, chair: Chair) -> bool:
    """Then what the last build asked was asked of someone else."""
    had_it = any(name == chair.file.name for name, _ in last.character_files)
    return (now.game, now.system) != (last.game, last.system) and not had_it


def _refuse_another_kind(was: Character, now: Character, pins: Pins, seat: str) -> None:
    """A new character takes the class that a pin needs. One that somebody already plays must not."""
    traits = was.game.traits
    guards = {guard for name in pins for guard in traits[name].guards if guard in traits and traits[guard].is_row}
    for name in sorted(guards - pins.keys()):
        if (old := show(was.values.get(name, ""))) not in ("", new := show(now.values.get(name, ""))):
            message = f"{was.name} cannot have that {', '.join(pins)}: it needs the {name} {new}, not {old}."
            hint = f"Edit the character's file, or replace the character with --reroll {seat}."
            raise mistake(message, hint, kind=Kind.PIN_NEEDS_ANOTHER_CHARACTER)


def _names_at(table: SeatedTable) -> list[str]:
    pinned = [name for chair in table.chairs for name in merged_pins(table.spec, chair.seat).get("name", ())]
    return pinned + [character.name for chair in table.chairs for character in chair.characters]


def _first_names_at(table: SeatedTable) -> set[str]:
    return set(map(first_name, _names_at(table)))


def _number(table: SeatedTable, chair: Chair, rerolls: int, index: int) -> str:
    """A later file for the same seat, such as 02-4_2.yaml, holds someone else."""
    later = "".join(chair.file.name.removesuffix(".yaml").partition("_")[1:])
    return f"{table.spec.id}.{chair.id}{later}.{rerolls}.{index}"


def _rerolls(chair: Chair) -> int:
    """How often the seat had been rerolled when its character was, as in the number 2.4.1.0.0."""
    parts = chair.characters[0].number.split(".") if chair.characters else []
    return (whole(parts[-3]) or 0) if len(parts) >= 5 else 0


def _share(table: SeatedTable, source: SeatedTable) -> None:
    """Empty seats take the source's characters. Unless the table says how many spares it has, the rest are those."""
    held = {chair.file for chair in table.chairs}
    free = [chair for chair in source.chairs if chair.file not in held]
    empty = [chair for chair in table.seats if not chair.characters and not chair.seat.set]
    for chair in sorted(empty, key=lambda chair: all(other.id != chair.id for other in free)):
        if other := next((other for other in free if other.id == chair.id), free[0] if free else None):
            chair.file = other.file
            free.remove(other)
    if "spares" not in table.entry.model_fields_set:
        table.chairs = table.seats + [Chair.for_spare(table.number, number + 1) for number in range(len(free))]
    free.sort(key=lambda chair: not chair.spare)
    for chair, other in zip((chair for chair in table.spares if not chair.characters), free, strict=False):
        chair.file = other.file
