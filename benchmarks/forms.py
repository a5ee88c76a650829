"""A made-up publisher's sheet with 120 fields, and a spreadsheet that fills most of them."""

import csv
import random
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

_COUNTS = {"Score": 60, "Trained": 40, "Line": 16, "Story": 4}


def made_up_form(folder: Path, characters: int) -> tuple[Path, Path]:
    dice, canvas = random.Random(), Canvas(str(form := folder / "form.pdf"), pagesize=(612, 792))
    words = ["".join(dice.choices("etaoinshrdlucmw", k=dice.randint(2, 9))) for _ in range(1500)]
    numbers, ticks, lines, boxes = ([f"{kind} {n}" for n in range(count)] for kind, count in _COUNTS.items())
    for n, name in enumerate(numbers):
        canvas.acroForm.textfield(name=name, x=30 + n % 15 * 37, y=730 - n // 15 * 30, width=30, height=22)
    for n, name in enumerate(ticks):
        canvas.acroForm.checkbox(name=name, x=30 + n * 13, y=610, size=9)
    for n, name in enumerate(lines):
        canvas.acroForm.textfield(name=name, x=30 + n % 2 * 280, y=570 - n // 2 * 20, width=260, height=16)
    for n, name in enumerate(boxes):
        area = {"x": 30 + n % 2 * 280, "y": 240 - n // 2 * 180, "width": 260, "height": 170}
        canvas.acroForm.textfield(name=name, fieldFlags="multiline", fontSize=10, **area)
    canvas.showPage()
    canvas.save()
    with (party := folder / "party.csv").open("w", newline="") as file:
        (writer := csv.writer(file)).writerow([*numbers, *ticks, *lines, *boxes])
        for _ in range(characters):
            row = [*(dice.randint(-3, 20) for _ in numbers), *(dice.choice(("x", "")) for _ in ticks)]
            row += [" ".join(dice.sample(words, 2)) for _ in lines]
            writer.writerow(row + [" ".join(dice.sample(words, dice.randint(10, 70))) for _ in boxes])
    return party, form
