"""Plain data that remembers where it was typed."""

from typing import Any, TypeVar

from generator.errors import NOWHERE, Place


class Scalar(str):
    place: Place = NOWHERE


class Items(list[Any]):
    place: Place = NOWHERE


class Fields(dict[str, Any]):
    place: Place = NOWHERE


L = TypeVar("L", Scalar, Items, Fields)


def placed(value: L, place: Place) -> L:
    value.place = place
    return value


def place_of(value: object, fallback: Place = NOWHERE) -> Place:
    return value.place if isinstance(value, (Scalar, Items, Fields)) else fallback
