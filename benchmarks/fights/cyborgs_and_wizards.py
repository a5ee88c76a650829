"""Cyborgs and Wizards, by its printed rules.

The route. Each hero risks one hazard, on a Might or Tech roll. The party fights both lesser fights, then the villain
and guards, and never flees. A long adventure allows its one rest before the finale; a short one has none. Each thing
that can be learned about the villain is used at two tables in three.

The heroes. Everyone attacks the foe with the fewest EP, and a blast catches two. Each round one hero tends a friend
who is down, by a spell or else a Tech roll. A Wizard keeps half of their AP for the finale, casts the first spell in
SPELLS that they can pay for, and otherwise shoots. Other spells, finds, kits and the adventure's favors go unused.

The foes. Each attack picks a standing hero at random, a Cyborg twice as often as a Wizard. Every foe counts as alive.
Tricks and twists are left out.
"""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from outcome import Outcome

from generator import Adventure, Character

Values = Mapping[str, Any]
LEARNED, MOST_ROUNDS, UNARMORED, CREATURE_PSYCHE = 2 / 3, 40, 4, 7
SPELLS = {  # and the least that each costs
    "Junk Golem": 10,
    "Imbue Weapon": 5,
    "Alacrity": 5,
    "Trepidation": 5,
    "Life Drain": 2,
    "Wizard's Fire": 2,
    "Bioelectric Shock": 2,
    "Slay": 4,
}
_DICE = re.compile(r"(\d+)d(\d+)([+-]\d+)?")


@dataclass(eq=False)
class Fighter:
    ep: int
    ac: int
    combat: int
    damage: str
    blows: int = 1
    blast: bool = False
    might: int = 0
    tech: int = 0
    ap: int = 0
    spells: set[str] = field(default_factory=set)
    is_wizard: bool = False
    quits_at: int = 0
    stunned: int = 0  # this and the next two count rounds
    slowed: int = 0
    doubled: int = 0

    def __post_init__(self) -> None:
        self.full_ep, self.full_ap = self.ep, self.ap

    def heal(self, points: int) -> None:
        self.ep = min(self.full_ep, self.ep + points)

    def hurt(self, points: int) -> None:
        self.ep = max(0, self.ep - points)


def _hero(values: Values) -> Fighter:
    weapon = values.get("weapon") or {"damage": "1d6"}
    return Fighter(
        values["endurance"],
        values["armor_class"] + values["evasion"],
        values["combat"],
        weapon["damage"],
        blast=bool(weapon.get("blast")),
        might=values["_might_target"],
        tech=values["_tech_target"],
        ap=values["astral"],
        spells={spell["name"] for spell in values.get("spells", ())},
        is_wizard=values["class"]["name"] == "Wizard",
    )


def _foe(row: Values, ep: int = 0) -> Fighter:
    """A short adventure's foes have their attacks in words."""
    attacks = row.get("attacks", "")
    times = re.search(r"(\d+) times", attacks)
    blows = row.get("blows") or (int(times[1]) if times else 2 if attacks.startswith("Two") else 1)
    return Fighter(ep or row["endurance"], row["ac"], row["combat"], row.get("damage") or attacks, blows)


def _standing(side: Sequence[Fighter]) -> list[Fighter]:
    return [each for each in side if each.ep > each.quits_at]


class Table:
    def __init__(self, party: Sequence[Character], rng: random.Random) -> None:
        self.heroes, self.rng, self.anyone_down = [_hero(each.values) for each in party], rng, False

    def roll(self, text: str) -> int:
        dice = _DICE.search(text)
        assert dice
        return sum(self.rng.randint(1, int(dice[2])) for _ in range(int(dice[1]))) + int(dice[3] or 0)

    def learned(self) -> bool:
        return self.rng.random() < LEARNED

    def hazard(self, damage: str) -> None:
        for hero in self.heroes:
            if self.roll("2d6") > self.rng.choice((hero.might, hero.tech)):
                hero.hurt(self.roll(damage))
            self.anyone_down |= not hero.ep
            hero.ep = max(hero.ep, 1)  # with no fight on, friends keep trying

    def rest(self, dice: str) -> None:
        for hero in self.heroes:
            hero.heal(points := self.roll(dice))
            hero.ap = min(hero.full_ap, hero.ap + points)

    def fight(self, foes: list[Fighter], finale: bool = False) -> None:
        side, lead = list(self.heroes), self.roll("1d6") - self.roll("1d6")
        for _ in range(MOST_ROUNDS):
            if not (_standing(self.heroes) and (ready := _standing(foes))):
                break
            if lead < 0:
                self.foes_act(ready, side)
            self.heroes_act(side, foes, finale)
            if lead >= 0:
                self.foes_act(_standing(foes) if lead else ready, side)
        won = bool(_standing(self.heroes))
        self.heroes = [hero for hero in self.heroes if won and (hero.ep or self.roll("2d6") <= hero.might)]
        for hero in self.heroes:
            hero.ep, hero.doubled = max(hero.ep, 1), 0

    def foes_act(self, foes: list[Fighter], side: list[Fighter]) -> None:
        for foe in foes:
            waits = foe.stunned or foe.slowed % 2
            foe.stunned, foe.slowed = max(0, foe.stunned - 1), max(0, foe.slowed - 1)
            for _ in range(0 if waits else foe.blows):
                if targets := _standing(side):
                    (target,) = self.rng.choices(targets, [1 if each.is_wizard else 2 for each in targets])
                    if self.roll("2d6") + foe.combat >= target.ac:
                        target.hurt(self.roll(foe.damage))
                        self.anyone_down |= not target.ep

    def heroes_act(self, side: list[Fighter], foes: list[Fighter], finale: bool) -> None:
        acting, fallen = _standing(side), [hero for hero in self.heroes if not hero.ep]
        if fallen and len(acting) > 1:
            acting.remove(self.tend(fallen[0], acting))
        for hero in acting:
            targets = sorted(_standing(foes), key=lambda foe: foe.ep)
            if targets and not self.cast(hero, side, targets, hero.ap - (0 if finale else hero.full_ap // 2)):
                for target in targets[: 1 + hero.blast]:
                    if self.roll("2d6") + hero.combat >= target.ac:
                        target.hurt(self.roll(hero.damage) * (2 if hero.doubled else 1))
            hero.doubled = max(0, hero.doubled - 1)

    def tend(self, friend: Fighter, helpers: list[Fighter]) -> Fighter:
        """Gives whoever spent an action on it."""
        for helper in helpers:
            points = min(helper.ap, 6)
            if points >= 2 and "Repair" in helper.spells and not friend.is_wizard:
                friend.heal(points)
            elif points >= 2 and "Healing Touch" in helper.spells:
                friend.heal(self.roll(f"{points // 2}d6") // (1 if friend.is_wizard else 2))
            else:
                continue
            helper.ap -= points
            return helper
        helper = max(helpers, key=lambda each: each.tech)
        friend.heal(self.roll("2d6") <= helper.tech)
        return helper

    def cast(self, wizard: Fighter, side: list[Fighter], targets: list[Fighter], budget: int) -> bool:
        weakest, strongest = targets[0], targets[-1]
        gunners = [each for each in _standing(side) if not each.is_wizard and not each.doubled]
        for spell, cost in SPELLS.items():
            if spell not in wizard.spells or cost > budget:
                continue
            share = 2 if self.roll("2d6") <= CREATURE_PSYCHE else 1
            if spell == "Junk Golem":
                if len(side) > len(self.heroes):
                    continue
                side.append(Fighter(50, 12, 10, "2d8"))
            elif spell in ("Imbue Weapon", "Alacrity"):
                if not gunners:
                    continue
                gunners[0].doubled = self.roll("1d6")
            elif spell == "Trepidation":
                if strongest.slowed:
                    continue
                strongest.slowed = self.roll("1d6") // share
            elif spell == "Life Drain":
                weakest.hurt(points := self.roll("2d6") // share)
                wizard.heal(points // 2)
            elif spell == "Slay":
                strongest.hurt(2 * (cost := budget) // share)
                wizard.spells.remove(spell)
            else:
                cost = min(6, budget // 2 * 2)
                if self.roll("2d6") + wizard.combat >= UNARMORED:
                    weakest.hurt(self.roll(f"{cost // 2}d6") // share)
            wizard.ap -= cost
            return True
        return False


def _long(table: Table, values: Values) -> list[Fighter]:
    """Plays up to the finale, and gives its foes."""
    table.hazard(values["ouch"])
    table.fight([_foe(values["rabble"]) for _ in range(values["mob_count"])])
    table.fight([_foe(values["heavy"])])
    table.rest(values["breather"])
    villain = _foe(values["chief"])
    villain.stunned, villain.quits_at = table.learned(), values["chief"]["quits_at"] * table.learned()
    return [villain, *(_foe(values["rabble"]) for _ in range(0 if table.learned() else values["guard_count"]))]


def _short(table: Table, values: Values) -> list[Fighter]:
    def pack(scene: Values) -> list[Fighter]:
        return [_foe(scene["mob"], member["wounds"]) for member in scene.get("pack", ())]

    *scenes, finale = values["scenes"]
    table.hazard("1d6")
    for scene in scenes:
        if foes := pack(scene):
            table.fight(foes)
    villain = _foe(finale["foe"])
    if table.learned():
        villain.stunned, villain.ac = 1, villain.ac - 3
    return [villain, *pack(finale)]


def play(adventure: Adventure, party: Sequence[Character], rng: random.Random) -> Outcome:
    table = Table(party, rng)
    foes = (_long if adventure.is_long else _short)(table, adventure.values)
    down_before_finale = table.anyone_down
    table.fight(foes, finale=True)
    return Outcome(not table.heroes, len(party) - len(table.heroes), down_before_finale)
