"""An event with its games loaded and a character in every seat."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from generator.dice.values import whole
from generator.errors import Problem, RuinpressError, mistake, quoted
from generator.games.event import Event, EventTable, Seat
from generator.games.game import Game
from generator.games.loading import find_game, find_nearby, load_game
from generator.names import key
from generator.reading.files import inside
from generator.rolling.adventure import setting
from generator.rolling.character import Character, pins_for
from generator.rolling.party import bonds, recruit
from generator.rolling.saved import load_characters


@dataclass
class Chair:
    """A seat, or a spare character's place."""

    table: int
    number: int
    seat: Seat
    spare: bool = False
    characters: list[Character] = field(default_factory=list)
    bonds: list[str] = field(default_factory=list)
    kept: bool = False  # its file in the packet's folder stands as it is

    @property
    def id(self) -> str:
        return f"{'spare-' * self.spare}{self.number}"

    @property
    def file(self) -> str:
        return f"characters/{self.table:02}-{self.id}.yaml"


@dataclass
class SeatedTable:
    number: int
    spec: EventTable
    game: Game
    level: int
    chairs: list[Chair]

    @property
    def seats(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.spare]

    @property
    def party(self) -> list[Character]:
        return [character for chair in self.seats for character in chair.characters]

    @property
    def funnel(self) -> int:
        """How many characters each player runs, if this is a funnel."""
        funnel = self.game.spec.party.funnel
        return funnel.characters if funnel and funnel.level == self.level else 0

    def pins(self, chair: Chair, index: int) -> dict[str, list[str]]:
        own = {
            key(name): pin for pins in (self.spec.set, {} if index else chair.seat.set) for name, pin in pins.items()
        }
        return pins_for(self.game, own, None if "level" in own else self.level)


def find_seat(event: Event, text: str, whole_table: bool = False) -> tuple[int, int | None]:
    """The table and seat of "2.4"."""
    table, *rest = (whole(part) for part in text.strip().split("."))
    if table is None or None in rest or len(rest) > 1 or not (rest or whole_table):
        raise mistake(f"{quoted(text)} is not a seat.", "Write the table and the seat, as in 2.4.")
    if not 1 <= table <= len(event.tables):
        raise mistake(f"There is no table {table}.", f"The tables are 1 to {len(event.tables)}.")
    if rest and not 1 <= (rest[0] or 0) <= (count := len(event.tables[table - 1].players)):
        raise mistake(f"Table {table} has no seat {rest[0]}.", f"Its seats are 1 to {count}.")
    return table, rest[0] if rest else None


def seat_event(
    event: Event, folder: Path, confined: bool, games: dict[str, Game], rerolled: Collection[tuple[int, int | None]]
) -> list[SeatedTable]:
    """Saved characters sit down first and rerolls last, so a reroll moves nobody else."""
    tables, problems, names = [], list[Problem](), set[str]()
    for number, spec in enumerate(event.tables, 1):
        try:
            if spec.game not in games:
                games[spec.game] = load_game((find_nearby if confined else find_game)(spec.game, folder, spec.place_))
            game = games[spec.game]
            chairs = [Chair(number, n, seat) for n, seat in enumerate(spec.players, 1)]
            chairs += [Chair(number, n + 1, Seat.model_construct(), spare=True) for n in range(spec.spares)]
            tables.append(table := SeatedTable(number, spec, game, setting(game, spec.level)["level"], chairs))
        except RuinpressError as error:
            problems += error.at(spec.place_).problems
            continue
        for chair in chairs:
            try:
                if chair.spare or (number, chair.number) not in rerolled:
                    _load(event, table, chair, folder, confined)
                names |= {
                    key(name) for name in (*table.pins(chair, 0).get("name", ()), *(c.name for c in chair.characters))
                }
            except RuinpressError as error:
                problems += error.at(chair.seat.place_).at(spec.place_).problems
    if problems:
        raise RuinpressError(*problems)
    for table in tables:
        for chair in sorted(table.chairs, key=lambda chair: not chair.seat.set):
            _fill(event, table, chair, 0, names)
    for table in tables:
        for chair in table.chairs:
            if chair.seat.rerolls and not chair.kept and not chair.seat.character:
                chair.characters = []
                _fill(event, table, chair, chair.seat.rerolls, names)
        _bond(event, table)
    return tables


def _load(event: Event, table: SeatedTable, chair: Chair, folder: Path, confined: bool) -> None:
    if name := chair.seat.character:
        if chair.seat.set:
            raise mistake("A seat cannot have both character and set.", "Edit the saved character instead.")
        chair.kept = event.packet and name == chair.file
        saved = load_characters(inside(folder, name), table.game)
        if len(saved) > 1 and not (table.funnel and chair.kept):
            raise mistake(f"{name} holds {len(saved)} characters.", "Save the one for this seat in a file of its own.")
        chair.characters = saved[: table.funnel or 1]
    elif event.packet and (path := inside(folder, chair.file)).is_file():
        saved = load_characters(path, table.game, confined=confined, any_game=True)
        first, mine = saved[0], f"{table.number}.{chair.id}."
        # One that was rolled for this seat gives way when the event no longer asks for it.
        same_pins = _folded(first.pins) == _folded(table.pins(chair, 0))
        asked = first.number.startswith(f"{mine}{chair.seat.rerolls}.") and first.seed == event.seed and same_pins
        if first.game is table.game and (asked or not first.number.startswith(mine)):
            chair.characters, chair.kept = saved[: table.funnel or 1], True


def _folded(pins: dict[str, list[str]]) -> dict[str, list[str]]:
    return {name: list(map(key, items)) for name, items in pins.items()}


def _fill(event: Event, table: SeatedTable, chair: Chair, rerolls: int, names: set[str]) -> None:
    for index in range(len(chair.characters), table.funnel or 1):
        number = f"{table.number}.{chair.id}.{rerolls}.{index}"
        party = [
            character for other in table.chairs if chair.spare or not other.spare for character in other.characters
        ]
        try:
            character = recruit(table.game, event.seed, number, table.pins(chair, index), party, names)
        except RuinpressError as error:
            raise error.at(chair.seat.place_).at(table.spec.place_) from None
        chair.characters.append(character)
        chair.kept = False
        names.add(key(character.name))


def _bond(event: Event, table: SeatedTable) -> None:
    """Each is bound to the next seat's character, round the table."""
    seats, pairs = table.seats, []
    for chair in table.chairs:
        others = seats[chair.number % len(seats)].characters
        pairs += [
            (character, others[(n + (len(seats) == 1)) % len(others)]) for n, character in enumerate(chair.characters)
        ]
    texts = iter(bonds(pairs, f"{event.seed}/{table.number}"))
    for chair in table.chairs:
        chair.bonds = [next(texts) for _ in chair.characters]
