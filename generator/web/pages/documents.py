"""Loot, rules, adventures, and the games' pictures."""

import generator
from generator import limits
from generator.web.order import Order


def loot(order: Order) -> None:
    seed, stock, game = order.seed(), order.stock(), order.game()
    hauls, level = order.number("hauls", 6, 0, limits.HAULS), order.level(game)
    order.deliver(lambda: generator.loot(game, hauls, seed=seed, level=level, **stock), game.id, "loot", seed)


def rules(order: Order) -> None:
    stock, game, part = order.stock(), order.game(), order.choice("part", ("rules", "reference"))
    make = generator.rules if part == "rules" else generator.reference
    order.deliver(lambda: make(game, **stock), game.id, part)


def adventure(order: Order) -> None:
    seed, stock, game = order.seed(), order.stock(), order.game()
    players, count = order.number("players", 6, 1, limits.PLAYERS), order.number("count", 1, 1, limits.TABLES)
    party = {"seed": seed, "level": order.level(game), "players": players, **stock}
    parts, short = [f"with-{part}" for part in order.form.get("with", ())], bool(order.text("short"))
    order.deliver(
        lambda: generator.adventure(game, count, parts=parts, short=short, **party), game.id, "adventure", seed
    )


def cover(order: Order) -> None:
    game = order.game()
    order.outcome.picture = generator.sheets(game, generator.roll_characters(game, seed="cover")).picture(dpi=80)


def warm_up(order: Order) -> None:
    game = order.game()
    generator.sheets(game, generator.roll_characters(game, 30, seed="warm")).picture()
    generator.cards(game)
    generator.packet(game, seed="warm")
