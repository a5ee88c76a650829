"""Seeded randomness, built on `random()` alone: Python promises to keep nothing else the same."""

import secrets
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from generator import limits
from generator.dice.die import EXPLOSIONS, Advantage, Die, Keep

T = TypeVar("T")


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
        return options[int(self.random() * len(options))]

    def weighted(self, weights: Sequence[float]) -> int:
        point = self.random() * sum(weights)
        for index, weight in enumerate(weights):
            if (point := point - weight) < 0:
                return index
        return max(index for index, weight in enumerate(weights) if weight)

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())

    def throw(self, count: int, die: Die) -> int:
        if die.advantage is Advantage.NONE:
            return self._handful(count, die)
        totals = self._handful(count, die), self._handful(count, die)
        return max(totals) if die.advantage is Advantage.HIGHER else min(totals)

    def plain_faces(self, count: int, sides: Sequence[int]) -> list[int]:
        limits.spend(3 * count)
        random, size = self.random, len(sides)
        faces = [sides[int(random() * size)]] if count == 1 else [sides[int(random() * size)] for _ in range(count)]
        self.faces += faces
        return faces

    def _handful(self, count: int, die: Die) -> int:
        sides = die.faces
        if die.explodes or die.rerolled:
            limits.spend(count * (3 * EXPLOSIONS + len(die.rerolled)) + len(die.rerolled) * len(sides) // 100)
            standing = [face for face in sides if face not in die.rerolled] if die.rerolled else sides
            faces = [self._exploded(die, standing) for _ in range(count)]
            self.faces += faces
        else:
            faces = self.plain_faces(count, sides)
        if die.keep is not Keep.ALL:
            some, highest = die.kept(count)
            faces = sorted(faces, reverse=highest)[:some]
        return sum(faces) if die.success is None else sum(face >= die.success for face in faces)

    def _exploded(self, die: Die, standing: Sequence[int]) -> int:
        total = 0
        for _ in range(EXPLOSIONS + 1):
            total += (face := self._rerolled(die, standing))
            if not die.explodes or face != die.faces[-1]:
                break
        return total

    def _rerolled(self, die: Die, standing: Sequence[int]) -> int:
        """Throwing until a face stands comes to the same as choosing among those that do."""
        if not die.once:
            return self.choice(standing)
        face = self.choice(die.faces)
        return self.choice(die.faces) if face in die.rerolled else face
