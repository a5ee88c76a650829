"""What holds for the geometry of every map."""

from functools import cache
from itertools import combinations, pairwise, product

import pytest

from generator.dice.streams import Stream
from generator.errors import RuinpressError
from generator.maps import words
from generator.maps.floors import floor_squares
from generator.maps.furnishing import furnish
from generator.maps.layout import roll_plan
from generator.maps.plan import OUTSIDE, Side
from generator.maps.rooms import roll_room
from generator.maps.sketching import keyed_sketch, players_sketch
from generator.maps.symbols import SYMBOLS
from generator.maps.words import Scene, read_scene

every_look = pytest.mark.parametrize("look", words.LOOKS)


@cache
def plans(look):
    """Of 1 to 12 scenes, some of which say nothing."""
    found = []
    for count, seed in product(range(1, 13), range(5)):
        stream, texts = Stream(look, count, seed), [""] * count
        for kind in (words.SHAPES, words.SIZES[:3], words.SETTINGS, words.FEATURES, *zip(words.HIDDEN)) * (seed % 3):
            if count > 2:
                texts[1 + stream.below(count - 2)] += f" {stream.choice(kind)}"
        found.append(roll_plan(list(map(read_scene, texts)), look, f"{count}/{seed}"))
    return found


def squares(passage):
    return {square for box in passage.boxes for square in box.squares()}


def walks(plan, path):
    """Every way on from the end of a path that visits no room twice."""
    yield path
    for way in plan.exits(path[-1]):
        if way.to not in (*path, OUTSIDE):
            yield from walks(plan, [*path, way.to])


@every_look
def test_every_place_can_be_reached_and_only_the_secret_ones_need_a_secret_way(look):
    for plan in plans(look):
        assert (plan.passages[0].first, plan.passages[0].second, plan.passages[0].is_secret) == (1, OUTSIDE, False)
        assert {path[-1] for path in walks(plan, [1])} == {room.number for room in plan.rooms}
        seen = {room.number for room in plan.rooms if not room.scene.is_secret}
        assert {path[-1] for path in walks(plan.without_secrets(), [1])} == seen
        for room in plan.rooms:
            assert not room.scene.has_shortcut or any(way.is_secret for way in plan.exits(room.number))


@every_look
def test_the_finale_is_the_largest_place_with_two_ways_to_it_and_not_next_to_the_first(look):
    for plan in (plan.without_secrets() for plan in plans(look)):
        finale = plan.rooms[-1]
        assert finale is max(plan.rooms, key=lambda room: room.box.width * room.box.height)
        ways = [path for path in walks(plan, [1]) if path[-1] == finale.number]
        assert len(plan.rooms) < 3 or min(map(len, ways)) > 2
        assert len(plan.rooms) < 4 or len(ways) > 1


@every_look
def test_nothing_overlaps_and_each_passage_joins_the_rooms_that_it_names(look):
    for plan in plans(look):
        rooms = {room.number: set(room.box.squares()) for room in plan.rooms}
        for one, other in combinations(plan.rooms, 2):
            assert rooms[one.number].isdisjoint(other.box.grown(1).squares())
        for one, other in combinations(plan.passages, 2):
            assert squares(one).isdisjoint(square for box in other.boxes for square in box.grown(1).squares())
        for way in plan.passages:
            assert all(x1 == x2 or y1 == y2 for (x1, y1), (x2, y2) in pairwise(way.corners))
            assert all(squares(way).isdisjoint(own) for own in rooms.values())
            touched = {n for n, side, square in product(rooms, Side, squares(way)) if side.step(square) in rooms[n]}
            assert touched == {way.first, way.second} - {OUTSIDE}
        for number, own in rooms.items():
            assert all(way.side.step(way.square, -1) in own for way in plan.exits(number))


@every_look
def test_the_gm_sees_just_the_secrets_that_the_scenes_have(look):
    for plan in plans(look)[::4]:
        sketch = keyed_sketch(plan)
        assert [number for number, _ in sketch.numbers] == [room.number for room in plan.rooms]
        assert len(sketch.traps) == sum(room.scene.has_trap for room in plan.rooms)
        assert bool(sketch.secret_doors) == any(room.scene.is_secret or room.scene.has_shortcut for room in plan.rooms)


@every_look
def test_the_players_copy_is_the_map_that_there_would_be_with_no_secrets(look):
    plain = [Scene()] * 6
    hidden = [Scene(), Scene(has_trap=True), Scene(is_secret=True), *plain[:4]]
    for seed in map(str, range(8)):
        assert players_sketch(roll_plan(hidden, look, seed)) == players_sketch(roll_plan(plain, look, seed))


@pytest.mark.parametrize("shape", words.SHAPES)
def test_the_smallest_room_shows_every_feature_that_it_names(shape):
    assert set(SYMBOLS) == set(words.FEATURES)
    for seed in map(str, range(30)):
        features = tuple(Stream(seed).shuffled(words.FEATURES)[:4])
        room = roll_room(1, Scene(shape, "small", features=features), "ruin", False, seed, 0)
        spots = furnish(room, []).spots
        covered = [square for own in spots.values() for spot in own for square in spot.box.squares()]
        assert all(spots[name] for name in features)
        assert len(covered) == len(set(covered) & floor_squares(room))


def test_the_way_in_is_never_secret():
    secret, plain = (roll_plan([read_scene(text), Scene()], "ruin", "1") for text in ("small secret", "small"))
    assert secret == plain


def test_the_later_of_two_shapes_holds():
    assert read_scene("Round, water box water TRAP") == Scene("box", features=("water",), has_trap=True)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ([""] * 13, "scenes on one map"),
        (["pit fire beds seats trees"], "too much"),
    ],
)
def test_what_cannot_be_drawn_is_refused(texts, message):
    with pytest.raises(RuinpressError, match=message):
        roll_plan(list(map(read_scene, texts)), "ruin", "1")
