"""Loot, rules, adventures, and the games' pictures."""

from contextlib import suppress
from pathlib import Path

import generator
from generator import Adventure, Printout, RuinpressError, limits
from generator.web import loaded_games
from generator.web.arrivals import ending_in
from generator.web.messages import FORM_ONLY, Download
from generator.web.order import Order, Stopped, file_name
from generator.web.pages.wrong_files import ADVENTURE, refuse_other_pages_files

_SAVED = (".yaml", ".yml")
_PLOTS = 10  # in each shipped game
_USUAL_PARTS = ("adventure", "clues")


def loot(order: Order) -> None:
    seed, stock, game = order.seed(), order.stock(), order.game()
    hauls, level = order.number("hauls", 6, 0, limits.HAULS), order.level(game)
    order.deliver(lambda: generator.loot(game, hauls, seed=seed, level=level, **stock), game.id, "loot", seed)


def rules(order: Order) -> None:
    stock, game, part = order.stock(), order.game(), order.choice("part", ("rules", "reference"))
    make = generator.rules if part == "rules" else generator.reference
    order.deliver(lambda: make(game, **stock), game.id, part)


def adventure(order: Order) -> None:
    for arrival in order.arrivals:
        refuse_other_pages_files(order, arrival, own=ADVENTURE)
    if order.take_files(ending_in(*_SAVED), wanted="an adventure that was saved as YAML", copies=True):
        order.forget("page")
    left_out, added = order.form.get("without", ()), order.form.get("with", [])
    parts = [*(part for part in _USUAL_PARTS if part not in left_out), *added]
    order.view["only_maps"] = only_maps = bool(added) and parts == added
    stock, paths = order.stock(large=only_maps), order.uploaded(*_SAVED)
    if paths:
        adventures, name = _saved(order, paths), [paths[0].stem]
    else:
        adventures, name = _rolled(order), [order.game().id, "adventure", order.seed()]
    if order.action == "yaml":
        path = generator.save_adventures(adventures, order.folder / f"{file_name(*name)}.yaml")
        order.outcome.downloads = [Download(path, advice="Edit it, and load it on this page to print it.")]
        return
    if not parts:
        order.refuse("parts", "Tick at least one part.")

    def make() -> Printout:
        with order.blaming("files" if order.arrivals else ""):
            printout = generator.adventure_sheets(adventures, parts=parts, **stock)
        order.show_notes(printout.notes)
        return printout

    order.deliver(make, *name)


def _rolled(order: Order) -> list[Adventure]:
    seed, game = order.seed(), order.game()
    players, count = order.number("players", 6, 1, limits.PLAYERS), order.number("count", 1, 1, limits.TABLES)
    level, short = order.level(game), bool(order.text("short"))
    if order.action == FORM_ONLY:
        raise Stopped
    return generator.roll_adventures(game, count, seed=seed, level=level, players=players, short=short)


def _saved(order: Order, paths: list[Path]) -> list[Adventure]:
    own = None
    with suppress(RuinpressError):  # a slip on the workbench is no reason to refuse another game's adventure
        own = loaded_games.game(loaded_games.WORKBENCH, order.ticket.workbench) if order.ticket.workbench else None
    with order.blaming("files"):
        found = [each for path in paths for each in generator.load_adventures(path, own, confined=True, any_game=True)]
    if not found:
        order.refuse("files", "There is no adventure in that file.")
    order.follow(loaded_games.WORKBENCH if found[0].game is own else found[0].game.id)
    order.view["titles"] = [each.title for each in found if each.title]
    return found


def cover(order: Order) -> None:
    game = order.game()
    order.outcome.picture = generator.sheets(game, generator.roll_characters(game, seed="cover")).picture(dpi=80)


def warm_up(order: Order) -> None:
    """Words, icons and formulas are slow at their first use, and each plot has its own."""
    game = order.game()
    characters = generator.roll_characters(game, 30, seed="warm")
    generator.sheets(game, characters).picture()
    generator.faces(characters[:6])
    generator.cards(game)
    generator.packet(game, seed="warm")
    for each in generator.roll_adventures(game, _PLOTS, seed="warm"):
        generator.adventure_sheets([each])  # together, they would be set on other cores
