"""Everything that is wrong with a game or a file that the user hands over."""

from functools import lru_cache
from pathlib import Path

import generator
from generator import Report
from generator.games.schedule.reader import SPREADSHEETS, is_schedule
from generator.web.messages import PREVIEW
from generator.web.order import Order
from generator.web.pages.workbench import show_report

_HEADS = ("game.yaml", "event.yaml")  # each speaks for its whole folder


def checker(order: Order) -> None:
    if any(len(each.files) > 1 and not set(each.files).isdisjoint(_HEADS) for each in order.arrivals):
        order.drop_files()  # a whole folder again: what was deleted from it must go
    readable = set(_readable(order.paths)).union(*(_readable(each.files) for each in order.arrivals))
    order.take_files(readable.__contains__, extra=lambda _: True, wanted="a game's folder, or a file", copies=True)
    order.view["targets"] = targets = _targets(order)
    if order.text("files") and not targets:
        order.refuse("files", "There is nothing to check in that. Choose a game's folder, YAML, a spreadsheet or text.")
    if unread := [name for each in order.arrivals if readable.isdisjoint(each.files) for name in each.files][:5]:
        # "No problems" is about another file, and must not seem to be about this one.
        order.view["left_out"].append(f"Not checked, unless another file names it: {', '.join(unread)}.")
    if order.text("target") not in (known := [*targets, *generator.shipped_games()]) or order.arrivals:
        order.form["target"] = targets[:1]
    if not order.form["target"]:
        del order.form["target"]
        return
    target = order.choice("target", known)
    path = order.paths.get(target)
    others = [name for name in targets if name != target and name.lower().endswith(SPREADSHEETS)]
    order.view["lists"] = lists = others if path and others and is_schedule(path) else []
    names = order.paths[order.text("names")] if order.text("names") in lists else None
    if order.action == PREVIEW:
        report = _checked(path or target, names)
        show_report(order, report, order.batch or order.folder)
        order.view["subject"] = order.reworded(generator.Problem(report.subject)).message


@lru_cache(maxsize=8)
def _checked(target: str | Path, names: Path | None) -> Report:
    """Neither a batch of files nor a shipped game ever changes."""
    return generator.check(target, names, confined=True)


def _readable(files: dict[str, Path]) -> list[str]:
    """Every kind of file that can be checked has an ending that a list of cards may have."""
    return [name for name, path in files.items() if generator.card_lists([path])]


def _targets(order: Order) -> list[str]:
    """The likeliest first. A game's own files are checked with it."""
    paths = {name: order.paths[name] for name in _readable(order.paths)}
    heads = [name for name, path in paths.items() if path.name in _HEADS]
    games = [path.parent for path in paths.values() if path.name == "game.yaml"]
    others = [name for name, path in paths.items() if name not in heads and path.parent not in games]
    if len(others) == 2:  # perhaps a schedule and its players
        others.sort(key=lambda name: not is_schedule(paths[name]))
    return heads + others
