"""The author's workbench: any of a game's documents, and what `check` says of it."""

from pathlib import Path
from typing import Any

import generator
from generator import Problem, Report
from generator.reading.spreadsheet import WORKBOOKS
from generator.web import loaded_games
from generator.web.order import Order
from generator.web.pages import cards, characters, documents

_DOCUMENTS = {
    "sheet": characters.characters,
    "cards": cards.cards,
    "rules": documents.rules,
    "reference": documents.rules,
    "loot": documents.loot,
    "adventure": documents.adventure,
}
_AROUND = 2  # lines shown on each side of a problem


def workbench(order: Order) -> None:
    order.seed()
    order.stock()
    order.view["documents"] = list(_DOCUMENTS)
    document = order.choice("document", _DOCUMENTS)
    order.form |= {"game": [loaded_games.WORKBENCH], "part": [document]}
    order.form["set.level"] = [order.text("level")]
    _DOCUMENTS[document](order)


def check(order: Order) -> None:
    assert order.ticket.workbench
    show_report(order, generator.check(order.ticket.workbench), order.ticket.workbench)


def show_report(order: Order, report: Report, folder: Path) -> None:
    """Only the files in `folder` are quoted."""
    faults = [_in_place(order, problem, folder) for problem in report.problems]
    notes = [_in_place(order, note, folder) for note in report.notes]
    order.view |= {"faults": faults, "notes": notes, "ranges": report.ranges}


def _in_place(order: Order, problem: Problem, folder: Path) -> dict[str, Any]:
    path, line, lines = Path(problem.place.file), problem.place.line, []
    if line and path.is_file() and path.suffix.lower() not in WORKBOOKS and path.resolve().is_relative_to(folder):
        lines = list(enumerate(path.read_text(encoding="utf-8-sig", errors="replace").split("\n"), 1))
    shown = order.reworded(problem)
    return {
        "where": str(shown.place),
        "message": shown.message,
        "hint": shown.hint,
        "line": line,
        "lines": [(number, text[:200]) for number, text in lines[max(line - 1 - _AROUND, 0) : line + _AROUND]],
    }
