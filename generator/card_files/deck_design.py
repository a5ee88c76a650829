"""A template and a back for a whole deck."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.card import Card
from generator.card_files.backs import deck_back
from generator.card_files.template_files import find_template
from generator.errors import Problem


def with_template_and_back(
    cards: Sequence[Card], template: str | Path | None, back: str | Path | None
) -> tuple[list[Card], list[Problem]]:
    """The cards, each with them unless it has its own; and a note on either if no card took it."""
    cards, notes = list(cards), []
    if template:
        path = find_template(template)
        cards = [card if card.template else replace(card, template=path, finished=False) for card in cards]
        if all(card.template != path for card in cards):
            notes.append(Problem(f"Every card names its own template, so {path.name} is not used."))
    if back:
        shared = deck_back(back)
        if shared.picture:  # it may lie among the fronts, under a name that does not say so
            cards = [card for card in cards if not (card.finished and _is_same(card.picture, shared.picture))]
        cards = [card if card.back and not card.back.is_the_decks else replace(card, back=shared) for card in cards]
        if all(card.back != shared for card in cards):
            notes.append(Problem("Every card has its own back, so the deck's is not used."))
    return cards, notes


def _is_same(picture: Path | None, other: Path) -> bool:
    return picture is not None and picture.resolve() == other.resolve()
