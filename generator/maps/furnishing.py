"""Put a room's features on its floor, clear of each other, of its doorways and of its number."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from generator.dice.streams import Stream
from generator.maps.floors import floor_squares
from generator.maps.plan import Box, Exit, Point, Room, Side, Square
from generator.maps.sketch import Circle, Line, Mark
from generator.maps.symbols import SYMBOLS, Placing, Symbol

_MOST_OF_A_KIND = 14
_NUMBER_SIDE = 2  # squares
_HUGE_GROWTH = 1  # squares that a huge room's centrepiece gains
_AISLE = 3  # squares from one row of things to the next, end to end


class Spot(NamedTuple):
    box: Box
    back: Side = Side.NORTH


class Furnished(NamedTuple):
    marks: list[Mark]
    number_at: Point
    spots: dict[str, list[Spot]]


def furnish(room: Room, exits: Sequence[Exit]) -> Furnished:
    """`exits` leaves out the secret ones, since floor that was kept clear would give them away."""
    stream, floor = Stream(room.seed, "furniture"), floor_squares(room)
    free = floor - {way.side.step(way.square, -1) for way in exits}
    names = sorted(room.scene.features, key=lambda name: SYMBOLS[name].placing is not Placing.MIDDLE)
    spots: dict[str, list[Spot]] = {name: [] for name in names}
    offered = {name: _spots(SYMBOLS[name], room, floor, stream) for name in names}

    def take(name: str, among: Sequence[Spot], count: int) -> None:
        kept = sum(not own for other, own in spots.items() if other != name)  # a square for each that has none yet
        for spot in among:
            if len(spots[name]) >= count:
                return
            if len(free) - spot.box.width * spot.box.height > kept and free.issuperset(spot.box.squares()):
                spots[name].append(spot)
                free.difference_update(spot.box.squares())

    # Every feature gets a place, and is drawn smaller if it must be. The number comes next, and then the repeats.
    for name in names:
        is_a_pattern = SYMBOLS[name].placing in (Placing.COLONNADE, Placing.ACROSS)  # it would show any gap
        take(name, offered[name], _MOST_OF_A_KIND if is_a_pattern else 1)
        if not spots[name]:
            sides = (2, 1) if SYMBOLS[name].width > 1 else (1,)
            take(name, [Spot(box) for side in sides for box in _central(room.box, side, side)], 1)
    places = (box for side in (_NUMBER_SIDE, 1) for box in _central(room.box, side, side))
    number = next((box for box in places if free.issuperset(box.squares())), room.box)
    free.difference_update(number.squares())
    for name in names:
        if each := SYMBOLS[name].floor_each:
            take(name, offered[name], min(len(floor) // each, _MOST_OF_A_KIND))
    marks = [mark for name in names for spot in spots[name] for mark in _drawn(SYMBOLS[name], spot, stream)]
    return Furnished(marks, number.centre, spots)


def _spots(symbol: Symbol, room: Room, floor: set[Square], stream: Stream) -> list[Spot]:
    """The best first."""
    box, width, height = room.box, symbol.width, symbol.height
    match symbol.placing:
        case Placing.MIDDLE:
            growth = _HUGE_GROWTH if room.scene.size == "huge" else 0
            growth = min(growth, min(box.width, box.height) - 2 - height)  # leave a way round it
            if min(width, height) + growth < 2:
                growth = 2 - min(width, height)
            return [Spot(each) for each in _central(box, width + growth, height + growth)]
        case Placing.WALLS:
            return [spot for side in stream.shuffled(list(Side)) for spot in _against(side, symbol, box, floor)]
        case Placing.ROWS:
            left, pitch = box.left + (box.width + 1) % _AISLE // 2, 1 if symbol is SYMBOLS["seats"] else 2
            rows = [each for each in _central(box, width, height) if (each.top - box.top - 1) % pitch == 0]
            return [Spot(each) for each in rows if (each.left - left) % _AISLE == 0]
        case Placing.HEAPED:
            corner = stream.choice((box.left, box.right)), stream.choice((box.top, box.bottom))
            heap = sorted(_boxes(box, 1, 1), key=lambda each: dist(each.centre, corner) + 1.5 * stream.random())
            return [Spot(each) for each in heap]
        case Placing.SCATTERED:
            return [Spot(each) for each in stream.shuffled(list(_boxes(box, width, height)))]
        case Placing.COLONNADE:
            return [Spot(Box.at(square)) for square in _colonnade(box)]
        case Placing.ACROSS:
            if box.height > box.width:
                return [
                    Spot(each, Side.WEST) for each in _boxes(box, 1, 1) if each.left == box.left + _offside(box.width)
                ]
            return [Spot(each) for each in _boxes(box, 1, 1) if each.top == box.top + _offside(box.height)]


def _offside(length: int) -> int:
    """The row beside the middle ones, which doorways take."""
    return (length - 1) // 2 - 1


def _colonnade(box: Box) -> list[Square]:
    """Two rows down the length of the room, each the same from either end."""
    length, breadth = max(box.width, box.height), min(box.width, box.height)
    inset = 0 if breadth < 5 else 1 if breadth < 9 else 2
    steps = [step for n in range(1, length // 2, 2) for step in (n, length - 1 - n) if length - 1 - 2 * n > 1]
    steps += [length // 2] if length % 4 == 3 else []
    offsets = [(step, row) for step in steps or (0, length - 1) for row in (inset, breadth - 1 - inset)]
    if box.height > box.width:
        offsets = [(row, step) for step, row in offsets]
    return [(box.left + x, box.top + y) for x, y in offsets]


def _boxes(within: Box, width: int, height: int) -> Iterator[Box]:
    corners = Box(within.left, within.top, within.right - width + 1, within.bottom - height + 1)
    return (Box(x, y, x + width, y + height) for x, y in corners.squares())


def _central(within: Box, width: int, height: int) -> Iterator[Box]:
    """The nearest to the middle first."""
    for across, down in _offsets_from_the_middle(within.width, within.height, width, height):
        x, y = within.left + across, within.top + down
        yield Box(x, y, x + width, y + height)


@lru_cache(maxsize=1024)
def _offsets_from_the_middle(room_width: int, room_height: int, width: int, height: int) -> list[Square]:
    middle = (room_width - width) / 2, (room_height - height) / 2
    return sorted(Box(0, 0, room_width - width + 1, room_height - height + 1).squares(), key=partial(dist, middle))


def _against(side: Side, symbol: Symbol, within: Box, floor: set[Square]) -> Iterator[Spot]:
    width, height = (symbol.height, symbol.width) if side.across else (symbol.width, symbol.height)
    for box in _boxes(within, width, height) if symbol.floor_each else _central(within, width, height):
        x, y = side.step((box.left, box.top), symbol.height)
        if (x, y) not in floor and floor.isdisjoint(Box(x, y, x + width, y + height).squares()):
            yield Spot(box, side)


def _drawn(symbol: Symbol, spot: Spot, stream: Stream) -> list[Mark]:
    (middle_x, middle_y), back = spot.box.centre, spot.back
    width, height = (spot.box.height, spot.box.width) if back.across else (spot.box.width, spot.box.height)
    scale = min(width / symbol.width, height / symbol.height)

    def point(x: float, y: float) -> Point:
        right, ahead = (x - symbol.width / 2) * scale, (y - symbol.height / 2) * scale
        return middle_x - right * back.down - ahead * back.across, middle_y + right * back.across - ahead * back.down

    def placed(each: Line | Circle) -> Line | Circle:
        if isinstance(each, Circle):
            return Circle(*point(each.x, each.y), each.radius * scale)
        return Line([point(x, y) for x, y in each.points], each.closed)

    return [mark._replace(lines=[placed(each) for each in mark.lines]) for mark in symbol.draw(stream)]
