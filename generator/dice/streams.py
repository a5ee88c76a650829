"""Seeded randomness, built on `random()` alone: Python promises to keep nothing else the same."""

import secrets
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from generator import limits
from generator.dice.grammar import Die

T = TypeVar("T")
EXPLOSIONS = 10  # per die, in rolls and in odds alike, which keeps the odds exact
D66 = [tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7)]


def new_seed() -> str:
    letters = "".join(secrets.choice("23456789ABCDEFGHJKMNPQRSTVWXYZ") for _ in range(6))
    return f"{letters[:4]}-{letters[4:]}"


class Stream:
    """One run of dice. `faces` collects what they showed, for the record of rolls."""

    def __init__(self, *path: object) -> None:
        self.path = path
        self.faces: list[int] = []

    @cached_property
    def random(self) -> Callable[[], float]:
        """Seeding is slow, and most streams never throw."""
        return Random("\x1f".join(map(str, self.path)).encode(errors="replace")).random

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Sequence[float]) -> int:
        point = self.random() * sum(weights)
        for index, weight in enumerate(weights):
            if (point := point - weight) < 0:
                return index
        return max(index for index, weight in enumerate(weights) if weight)

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())

    def throw(self, count: int, die: Die) -> int:
        faces = [self._face(die) for _ in range(count)]
        limits.spend(3 * count * (EXPLOSIONS if die.explodes else 1))
        self.faces += faces
        if die.keep:
            some, highest = die.kept(count)
            faces = sorted(faces, reverse=highest)[:some]
        return sum(face >= die.success for face in faces) if die.success else sum(faces)

    def _face(self, die: Die) -> int:
        total = 0
        for _ in range(EXPLOSIONS + 1):
            total += (face := self.choice(D66) if die.sides == 66 else self.below(die.sides) + 1)
            if not die.explodes or face != die.sides:
                break
        return total
