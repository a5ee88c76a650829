"""Made-up files for the benchmark, new each time."""

import json
import random
from pathlib import Path

from PIL import Image


def made_up_cards(path: Path, count: int) -> Path:
    dice = random.Random()
    words = ["".join(dice.choices("etaoinshrdlucmw", k=dice.randint(1, 9))) for _ in range(3000)]
    rows = [
        {
            "name": " ".join(dice.sample(words, 2)).title(),
            "school": dice.choice(words[:8]).title(),
            "level": dice.randint(0, 9),
            "range": f"{dice.randint(1, 12) * 10} feet",
            "text": " ".join(dice.choices(words, k=min(int(dice.expovariate(1 / 130)) + 10, 700))),
        }
        for _ in range(count)
    ]
    path.write_text(json.dumps(rows), encoding="utf-8")
    return path


def made_up_creatures(path: Path, count: int) -> Path:
    """For the creature template. They share four pictures."""
    dice = random.Random()
    for number in range(4):
        Image.effect_noise((200, 140), 40).resize((800, 560)).convert("RGB").save(path.with_name(f"{number}.jpg"))
    rows = json.loads(made_up_cards(path, count).read_text(encoding="utf-8"))
    for number, row in enumerate(rows):
        row |= {stat: dice.randint(0, 9) for stat in ("cost", "attack", "defence")}
        row |= {"text": row["text"][:120], "picture": f"{number % 4}.jpg"}
    path.write_text(json.dumps(rows), encoding="utf-8")
    return path


def made_up_schedule(path: Path, count: int) -> Path:
    """Ten tables to a slot, with five named players each. One in five plays a shipped game."""
    lines = ["Day,Time,Title,System,GM,Table,Seats,Players"]
    for number in range(count):
        slot, table = divmod(number, 10)
        day, hour = ("Thu", "Fri", "Sat", "Sun")[slot // 3], 9 + slot % 3 * 4
        system = f"System {table}" if number % 5 else "Cyborgs and Wizards"
        players = "; ".join(f"Player {table}{seat}" for seat in "ABCDE")
        lines.append(
            f"{day},{hour}:00-{hour + 3}:30,Scenario {number},{system},GM {number % 30},{table + 1},6,{players}"
        )
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def made_up_tables(path: Path, count: int) -> Path:
    """Each has twenty rows."""
    rows = iter(json.loads(made_up_cards(path, count * 20).read_text(encoding="utf-8")))
    lines = []
    for number in range(count):
        lines += [f"## Table {number}", "", "| d20 | Result |", "|---|---|"]
        lines += [*(f"| {roll} | {next(rows)['text'][:70]} |" for roll in range(1, 21)), ""]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def made_up_pictures(folder: Path, count: int) -> Path:
    """Finished poker cards, at 300 dpi."""
    folder.mkdir()
    for number in range(count):
        Image.effect_noise((75, 105), 40).resize((750, 1050)).convert("RGB").save(folder / f"card-{number}.jpg")
    return folder
