"""Gives colours and icons to cards that came without."""

from collections.abc import Iterable
from dataclasses import replace

from generator.card import Card
from generator.card_files.emblems import group_emblem
from generator.card_files.group_inks import INKS, free_ink
from generator.card_files.name_icons import name_icon
from generator.names import key


def with_default_look(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Fills only what is empty. Give it a whole deck before choosing from it, so that its colours stay put."""
    cards = tuple(cards)
    emblems = {group: group_emblem(group) for group in sorted({key(card.group) for card in cards})}
    colors = {key(card.group): card.color for card in reversed(cards) if card.color and card.group}
    taken = set(colors.values())
    # Groups that suggest an ink choose first, so that Fire is red whatever else is in the deck.
    for group, (_, ink) in emblems.items():
        suggested = INKS.get(ink if group else "slate")
        if suggested and group not in colors and suggested not in taken:
            colors[group] = suggested
            taken.add(suggested)
    for group in emblems:
        if group not in colors:
            colors[group] = free_ink(group, taken)
            taken.add(colors[group])

    def filled(card: Card) -> Card:
        group_icon = emblems[key(card.group)][0]
        return replace(
            card,
            color=card.color or colors[key(card.group)],
            icon=card.icon or name_icon(card.name) or group_icon,
            back_icon=card.back_icon or (group_icon if card.group else card.icon or group_icon),
        )

    return tuple(map(filled, cards))
