"""GRCFCC, by its printed rules.

The route: two hazards, each of which catches every second seat (in a funnel, one character from every seat); the
first group of foes; the second, which one party in three avoids; and the finale. Everyone rests after each fight.
Each advantage that can be learned is used two times in three. A twist's turncoat fights half of the time.

The party attacks the weakest foe with its best weapon, or with a damaging spell or mutation if that is better on
average. Warriors call Peel on the villain. Wizards cast Benign Growth after fights. A fallen friend is picked up in
the last round that allows it. Nobody flees, burns Luck, or uses artifacts, scenery or any other power.

Foes attack at random. A group saves or runs when half of it is down. Only the villain's special attack is played;
in a short adventure, where these vary, it is a save against the usual damage for two characters.
"""

import re
from dataclasses import dataclass, field
from random import Random
from typing import Any

from outcome import Outcome

CRIT_DICE = {"I": 1, "II": 2, "III": 3}  # about what each table adds, in d6
# Six-sided dice at each of the three results, and how many foes are caught.
SPELLS = {"Gamma Lance": ((4, 6, 9), 1), "Pocket Doomsday": ((2, 4, 7), 3)}
# Damage, the score whose die adds to it, whether it is a mental attack, and uses.
MUTATIONS = {
    "Battery Spit": ("4d6", "", False, 3),
    "Lobster Claw": ("2d8", "str", False, 99),
    "Migraine Beam": ("2d6", "psy", True, 99),
    "Ghost Forklift": ("3d6", "", True, 99),
    "Hot Temper": ("4d6", "", True, 3),
    "Life Siphon": ("3d6", "", True, 3),
}


def _dice(text: str) -> list[int]:
    return [int(sides) for count, sides in re.findall(r"(\d*)d(\d+)", text) for _ in range(int(count or 1))]


def _average(dice: list[int]) -> float:
    return (sum(dice) + len(dice)) / 2


@dataclass
class Attack:
    damage: list[int]
    is_mental: bool = False
    uses: int = 999


@dataclass(eq=False)
class Foe:
    hp: int
    ac: int
    mind: int
    attack: int
    damage: str
    swings: int = 1
    is_villain: bool = False


@dataclass(eq=False)
class Hero:
    values: Any
    hp: int = field(init=False)
    rounds_down: int = 0
    is_dead: bool = False

    def __post_init__(self) -> None:
        values = self.values
        self.hp = values["hit_points"]
        self.suit = sum(item.get("suit_points") or 0 for item in values["gear"])
        self.type = values.get("type") or {}
        self.spells = {row["name"] for row in values["spells"]}
        weapons = [row for row in values["gear"] if row.get("damage") and "Super-heavy" not in row.get("text", "")]
        self.attacks = [Attack([*_dice(row["damage"]), self.die("str")]) for row in weapons]
        for damage, score, is_mental, uses in filter(None, (MUTATIONS.get(row["name"]) for row in values["mutations"])):
            self.attacks.append(Attack(_dice(damage) + ([self.die(score)] if score else []), is_mental, uses))
        self.attacks.sort(key=lambda attack: -_average(attack.damage))

    def die(self, score: str) -> int:
        return int(self.values[score]["die"][1:])


class Table:
    def __init__(self, adventure: Any, party: list[Any], rng: Random) -> None:
        self.rng, self.level, self.dc = rng, adventure.level, adventure.values["dc"]
        self.heroes, self.seats = [Hero(each.values) for each in party], adventure.players
        self.anyone_fell = False

    def roll(self, *dice: int) -> int:
        return sum(self.rng.randint(1, sides) for sides in dice)

    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.hp > 0]

    def saves(self, hero: Hero, score: str, target: int) -> bool:
        return bool(self.roll(20) + hero.values[score.lower()]["modifier"] >= target)

    def hurt(self, hero: Hero, damage: int) -> None:
        absorbed = min(hero.suit, damage)
        hero.suit -= absorbed
        hero.hp = max(0, hero.hp - damage + absorbed)
        if not hero.hp:
            self.anyone_fell, hero.rounds_down, hero.is_dead = True, 0, self.level == 0

    def blast(self, count: int, dice: int, score: str, halves: bool = False) -> None:
        standing = self.standing()
        for hero in self.rng.sample(standing, min(count, len(standing))):
            damage = self.roll(*[6] * dice)
            self.hurt(hero, (damage // 2 if halves else 0) if self.saves(hero, score, self.dc) else damage)

    def hazard(self, dice: int, score: str) -> None:
        self.blast(self.seats if self.level == 0 else (self.seats + 1) // 2, dice, score)
        if self.standing():
            self.pick_up()

    def cast(self, hero: Hero, spell: str) -> tuple[int, int] | None:
        """The check, and which of the three results it reached."""
        natural = self.roll(20)
        check = natural + self.level + hero.values["int"]["modifier"] + (natural == 20) * self.roll(hero.die("lk"))
        if natural > 1 and check <= 9:
            hero.spells.discard(spell)
        return (check, (check >= 18) + (check >= 24)) if natural > 1 and check >= 12 else None

    def act(self, hero: Hero, foes: list[Foe]) -> None:
        if dying := [each for each in self.heroes if not each.hp and not each.is_dead and each.rounds_down == 2]:
            dying[0].hp = 1
            return
        attack, foe = next(each for each in hero.attacks if each.uses), foes[0]
        for spell, (dice, caught) in SPELLS.items():
            if spell in hero.spells and 3.5 * dice[1] * min(caught, len(foes)) > _average(attack.damage):
                if cast := self.cast(hero, spell):
                    for each in foes[:caught]:
                        each.hp -= self.roll(*[6] * dice[cast[1]]) // (
                            1 + (self.roll(20) + each.attack // 2 >= cast[0])
                        )
                return
        attack.uses -= 1
        natural, bonus = self.roll(20), self.roll(hero.die("psy" if attack.is_mental else "dex"))
        if natural + bonus >= (foe.mind if attack.is_mental else foe.ac):
            foe.hp -= self.roll(*attack.damage)
            if natural >= hero.type.get("crit_from", 20):
                foe.hp -= self.roll(*[6] * CRIT_DICE[hero.type.get("crit_table", "I")])
            if foe.is_villain and bonus >= 4 and hero.type.get("name") == "Wasteland Warrior":
                foe.ac = max(10, foe.ac - 2)

    def strike(self, foe: Foe) -> None:
        for _ in range(foe.swings):
            if standing := self.standing():
                hero, natural = self.rng.choice(standing), self.roll(20)
                if natural + foe.attack >= hero.values["armor_class"]:
                    self.hurt(hero, self.roll(*_dice(foe.damage)) * (2 if natural == 20 else 1))

    def fight(
        self, foes: list[Foe], special: tuple[int, int, str, bool] | None = None, free_round: bool = False
    ) -> None:
        half, rounds = sum(not foe.is_villain for foe in foes) // 2, 0
        while foes and self.standing():
            rounds += 1
            party_first = self.roll(6) >= self.roll(6)
            for is_party in (party_first, not party_first):
                if is_party:
                    for hero in self.standing():
                        if foes := sorted(
                            (foe for foe in foes if foe.hp > 0), key=lambda foe: (foe.is_villain, foe.hp)
                        ):
                            self.act(hero, foes)
                    foes = [foe for foe in foes if foe.hp > 0]
                    if sum(not foe.is_villain for foe in foes) <= half:
                        foes, half = (
                            [foe for foe in foes if foe.is_villain or self.roll(20) + foe.attack // 2 >= 15],
                            -1,
                        )
                elif not (free_round and rounds == 1):
                    for foe in foes:
                        self.strike(foe)
                        if foe.is_villain and special and rounds % 2 == 0:
                            self.blast(*special)
            for hero in self.heroes:
                hero.rounds_down += not hero.hp
        if self.standing():
            self.pick_up()
            self.rest()

    def pick_up(self) -> None:
        for hero in self.heroes:
            if not hero.hp and not hero.is_dead:
                hero.is_dead = hero.rounds_down > 3 and not self.saves(hero, "con", 15)
                hero.hp = int(not hero.is_dead)

    def rest(self) -> None:
        for hero in self.standing():
            hero.hp = min(hero.values["hit_points"], hero.hp + self.roll(hero.die("con")))
        for hero in self.standing():
            patient = max(self.standing(), key=lambda each: each.values["hit_points"] - each.hp)
            if "Benign Growth" in hero.spells and (cast := self.cast(hero, "Benign Growth")):
                patient.hp = min(patient.values["hit_points"], patient.hp + self.roll(*[6] * (3, 5, 8)[cast[1]]))

    def usually(self) -> bool:
        return self.roll(3) > 1


def _group(row: Any, count: int, hp: int) -> list[Foe]:
    return [Foe(hp, row["ac"], row["mind"], row["attack"], row["damage"]) for _ in range(count)]


def _play_long(values: Any, table: Table) -> bool:
    grunt, brute, boss = values["foes"]
    for scene in values["scenes"]:
        if scene.get("hazard"):
            table.hazard(values["peril"], scene["hazard"])
        if scene.get("fight") == "grunt" or (scene.get("fight") == "brute" and table.usually()):
            row = grunt if scene["fight"] == "grunt" else brute
            table.fight(_group(row, row["mob"], row["hp"]))
    fell, edges = table.anyone_fell, {row["edge"] for row in values["plot"]["lessons"] if table.usually()}
    hp = boss["hp"] - values["wound"] * ("wound" in edges)
    foes = [Foe(hp, boss["ac"], boss["mind"], boss["attack"], boss["damage"], boss["swings"], is_villain=True)]
    foes += _group(grunt, values["guards"] * ("alone" not in edges), grunt["hp"])
    if (turncoat := values["twist"].get("turncoat")) and table.roll(2) == 1:
        person = values["people"][turncoat - 1]
        foes += _group({**grunt, **person, "damage": values["folk_damage"]}, 1, values["folk_hp"])
    table.fight(foes, None if "hush" in edges else (table.seats, values["blast"], values["villain"]["save"], True))
    return fell


def _play_short(values: Any, table: Table) -> bool:
    *scenes, last = values["scenes"]
    table.hazard(values["peril"], "dex")
    for scene in scenes:
        if scene.get("hazard"):
            table.hazard(values["peril"], "con")
        if scene.get("foe") and (scene["role"]["name"] == "Guards" or table.usually()):
            table.fight(_group(scene["foe"], scene["mob"], 5 * scene["per_box"]))
    fell, boss, has_bane = table.anyone_fell, last["foe"], table.usually()
    hp = last["full_hp"] - 5 * last["per_box"] * has_bane
    villain = Foe(hp, boss["ac"], boss["mind"], boss["attack"], f"{values['peril']}d6", last["swings"], is_villain=True)
    table.fight([villain], (2, values["peril"], "dex", False), free_round=has_bane)
    return fell


def play(adventure: Any, party: list[Any], rng: Random) -> Outcome:
    table = Table(adventure, party, rng)
    fell = (_play_long if adventure.is_long else _play_short)(adventure.values, table)
    wiped = not table.standing()
    return Outcome(wiped, len(party) if wiped else sum(hero.is_dead for hero in table.heroes), fell)
