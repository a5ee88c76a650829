"""d20 Rifts, by its printed conflict rules.

The party meets every skirmish, has a rest and first aid after each, and then the finale. Foes attack a standing agent
at random. Agents use their best weapon on the foe with the least vitality, and nobody runs. Once half of a crew is
out, the best talker spends each turn on sending off the rest. The finale ends when the heavy and the villain are both
stopped.

In a long case the party has each finding three times in four, and the best agent for it tries until it works. In a
short one the crew has surprise unless someone notices, each proof is won on one roll, and the best talker works on
the culprit.

Left out on both sides: knacks, favors, tools, curios, cover, range, hazards, the clock, and the tactics printed
beside each foe, except for damage reduction, megadamage and the Breaker's two targets.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from outcome import Outcome

from generator.dice.values import show
from generator.rolling.adventure import Adventure
from generator.rolling.character import Character

Values = Mapping[str, Any]

FINDING_KNOWN = 0.75
SKILLS = {
    "STR": ("Athletics",),
    "DEX": ("Larceny", "Stealth"),
    "INT": ("Knowledge", "Repair", "Search"),
    "WIS": ("Medicine", "Notice", "Sense Motive", "Survival"),
    "CHA": ("Bluff", "Bureaucracy", "Diplomacy", "Intimidate"),
}
TALK = ("Diplomacy", "Intimidate")


@dataclass(eq=False)
class Fighter:
    role: str
    defense: int
    attack: int
    dice: str
    bonus: int
    vitality: int
    wounds: int = 0
    attacks: int = 1
    mega: bool = False
    reduction: tuple[int, int] | None = None  # for an MDC target
    stalled: int = 0
    sheet: Any = None

    @property
    def is_up(self) -> bool:
        return self.vitality + self.wounds > 0

    def skill(self, names: Sequence[str]) -> int:
        trained = {row["name"] for row in self.sheet["skills"]}
        return max(
            self.sheet["level"] + self.sheet[score.lower()]["modifier"] + 4 * (name in trained)
            for score, skills in SKILLS.items()
            for name in names
            if name in skills
        )

    def strike(self, target: "Fighter", rng: Random) -> None:
        if (die := rng.randint(1, 20)) + self.attack < target.defense:
            return
        count, sides = map(int, self.dice.split("d"))
        damage = max(1, sum(rng.randint(1, sides) for _ in range(count * (2 if die == 20 else 1))) + self.bonus)
        damage = max(0, damage - target.reduction[self.mega]) if target.reduction else damage * (1 + self.mega)
        target.wounds = max(0, target.wounds - max(0, damage - target.vitality))
        target.vitality = max(0, target.vitality - damage)


@dataclass(eq=False)
class Task:
    """Something to do in place of an attack."""

    effect: str
    skills: Sequence[str]
    dc: int
    successes: int = 1


def agent(sheet: Values) -> Fighter:
    def armed(weapon: Values) -> Fighter:
        kind = weapon["kind"].lower()
        numbers = sheet["defense"], sheet[f"{kind}_attack"], weapon["damage"], sheet[f"{kind}_damage"]
        return Fighter("Agent", *numbers, sheet["vitality"], sheet["wounds"], mega="mdc" in weapon, sheet=sheet)

    def worth(each: Fighter) -> float:
        count, sides = map(int, each.dice.split("d"))
        return (9 + each.attack - sheet["level"] // 2) * (count * (sides + 1) / 2 + each.bonus) * (1 + each.mega)

    best = max((armed(item) for item in sheet["gear"] if "damage" in item), key=worth)
    if sheet["supernatural_endurance"]:
        best.reduction = sheet["con"]["score"], max(0, sheet["con"]["modifier"])
    return best


def standing(fighters: Sequence[Fighter], *roles: str) -> list[Fighter]:
    return [each for each in fighters if each.is_up and (not roles or each.role in roles)]


def passes(party: Sequence[Fighter], skills: Sequence[str], dc: int, rng: Random) -> bool:
    return rng.randint(1, 20) + max(each.skill(skills) for each in standing(party)) >= dc


def take_effect(effect: str, foes: Sequence[Fighter], crack: int) -> None:
    crew = standing(foes, "Crew")
    leaving = {"rout": crew[: (len(crew) + 1) // 2], "dismiss": crew, "yield": standing(foes, "Villain")}
    for foe in leaving.get(effect, ()):
        foe.vitality = 0
    for foe in crew if effect == "stall" else ():
        foe.stalled = 2
    for foe in standing(foes, "Heavy"):
        foe.vitality = max(0, foe.vitality - crack * (effect == "crack"))
        foe.attack -= 4 * (effect == "blunt")


def share_out(tasks: Sequence[Task], party: Sequence[Fighter], foes: Sequence[Fighter]) -> dict[Fighter, Task]:
    jobs: dict[Fighter, Task] = {}
    for task in tasks:
        target = {"yield": "Villain", "crack": "Heavy", "blunt": "Heavy"}.get(task.effect, "Crew")
        if task.successes and standing(foes, target) and (free := [x for x in standing(party) if x not in jobs]):
            jobs[max(free, key=lambda each: each.skill(task.skills))] = task
    return jobs


def fight(
    party: list[Fighter], foes: list[Fighter], tasks: list[Task], rng: Random, crack: int = 0, surprise: bool = False
) -> None:
    crew = standing(foes, "Crew")
    leaders = standing(foes, "Heavy", "Villain") or crew
    dismissal = Task("dismiss", TALK, 14 + party[0].sheet["level"])
    rolled = {role: rng.randint(1, 20) for role in ("Crew", "Heavy", "Villain")}
    order = sorted(party + foes, key=lambda x: -(rolled.get(x.role) or rng.randint(1, 20) + x.sheet["initiative"]))
    for turn in range(100):
        jobs = share_out(tasks + [dismissal] * (2 * len(standing(crew)) <= len(crew)), party, foes)
        for actor in order:
            if not standing(party) or not standing(leaders):
                return
            if not actor.is_up or (surprise and not turn and actor.sheet):
                continue
            if actor.stalled:
                actor.stalled -= 1
            elif task := jobs.get(actor):
                task.successes -= passes([actor], task.skills, task.dc, rng)
                if not task.successes:
                    take_effect(task.effect, foes, crack)
            elif actor.sheet:
                actor.strike(min(standing(foes), key=lambda foe: foe.vitality), rng)
            else:
                for _ in range(actor.attacks):
                    actor.strike(rng.choice(standing(party) or party), rng)


def recover(party: list[Fighter], level: int, treated: set[Fighter], rng: Random) -> list[Fighter]:
    """Those who live, after first aid and a rest."""
    fallen = [each for each in party if not each.is_up]
    saved = [each for each in fallen if standing(party) and passes(party, ["Medicine"], 9 + level, rng)]
    saved += [
        each for each in fallen if each not in saved and rng.randint(1, 20) + each.sheet["fortitude"] >= 9 + level
    ]
    living = [each for each in party if each.is_up or each in saved]
    for each in living:
        each.vitality, each.wounds = each.sheet["vitality"], max(1, each.wounds)
        if each.wounds < each.sheet["wounds"] and each not in treated:
            treated.add(each)
            healed = rng.randint(1, 6) * passes(living, ["Medicine"], 14 + level, rng)
            each.wounds = min(each.sheet["wounds"], each.wounds + healed)
    return living


def long_foes(case: Values) -> tuple[list[list[Fighter]], list[Fighter]]:
    def foe(name: str, role: str, attacks: int = 1) -> Fighter:
        row = next(row for row in case["opponents"] if row["name"] == name)
        return Fighter(
            role, *(row[key] for key in ("defense", "attack", "damage", "sting", "vitality")), attacks=attacks
        )

    crew = [show(case["twist"].get("turns", "")) or case["guard"], *[case["guard"]] * (case["guard_count"] - 1)]
    leaders = [foe(case["heavy"], "Heavy", case["swings"]), foe(case["villain"], "Villain")]
    skirmishes = [[foe(case["raider"], "Crew") for _ in range(case["raider_count"])] for _ in range(case["skirmishes"])]
    return skirmishes, [foe(name, "Crew") for name in crew] + leaders


def short_foes(case: Values, level: int) -> tuple[list[list[Fighter]], list[Fighter]]:
    def foe(place: int, role: str) -> Fighter:
        row = case["opponents"][place]
        kind = row["kind"]
        made = Fighter(role, row["defense"], row["attack"], kind["damage"], level // 4, row["vitality"])
        made.mega, made.attacks = "mega" in kind, 2 if kind["name"] == "Gobbledy Breaker" else 1
        if "reduction" in kind:
            ordinary, mega = map(int, kind["reduction"].split("/"))
            made.reduction = ordinary, mega
        return made

    ambush, reserves = ([foe(0, "Crew") for _ in range(case[count])] for count in ("crew_size", "reserves"))
    return [ambush], [*reserves, foe(1, "Heavy"), foe(2, "Villain")]


def play(adventure: Adventure, party: Sequence[Character], rng: Random) -> Outcome:
    case: Values = adventure.values
    level, tricky = adventure.level, 14 + adventure.level
    agents, treated, fell = [agent(each.values) for each in party], set[Fighter](), False
    if adventure.is_long:
        skirmishes, finale = long_foes(case)
        tasks = [
            Task(row["effect"], [row["skill"]], tricky) for row in case["findings"] if rng.random() < FINDING_KNOWN
        ]
    else:
        skirmishes, finale = short_foes(case, level)
        skills = ("Search", case["archive"]["skill"], "Sense Motive", case["orders"]["skill"])
        proofs = sum(passes(agents, [skill], tricky, rng) for skill in skills)
        tasks = [Task("yield", TALK, tricky + 5 - 2 * proofs, successes=2)]
    for foes in skirmishes:
        fight(agents, foes, [], rng, surprise=not adventure.is_long and not passes(agents, ["Notice"], tricky, rng))
        fell |= len(standing(agents)) < len(agents)
        if not standing(agents):
            break
        agents = recover(agents, level, treated, rng)
    else:
        fight(agents, finale, tasks, rng, case.get("crack", 0))
    wiped = not standing(agents)
    return Outcome(wiped, len(party) - len(recover(agents, level, treated, rng)), fell)
