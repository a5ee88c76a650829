"""An adventure on paper: the GM's pages, and the handout and clue cards for the players."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from generator import run_clock
from generator.card import Card
from generator.documents.bodies import body_copy, checked_icon, stories
from generator.documents.decks import scope_cards
from generator.documents.headed_pages import HeadedPages
from generator.documents.map_pages import keyed_map
from generator.errors import RuinpressError
from generator.press.interface import Piece, Story
from generator.rolling.adventure import Adventure
from generator.rolling.adventure_map import plan_of, with_exits
from generator.rolling.character import Character

_SHORT_SIDES, _LONG_SIDES = 2, 4
_LARGEST, _LARGEST_HANDOUT = 10, 15  # points


def adventure_pages(paper: HeadedPages, adventure: Adventure, party: Sequence[Character] = ()) -> list[Piece]:
    run_clock.allow(run_clock.TABLE)
    job, spec, plan = paper.job, adventure.spec, plan_of(adventure)
    scope = (with_exits(adventure, plan) if plan else adventure).scope(party)
    kicker = job.with_level(job.say("for_gm"), adventure.level)
    head, rest = paper.heading(title := adventure.title or job.say("adventure"), kicker)
    with _blaming(adventure):
        opening = body_copy(spec.opening, scope)
        start = [Story(opening, columns=2), Story((keyed_map(job, adventure, plan),))] if plan else [Story(opening)]
        copy = [*rest, *start, *stories(spec.page, scope)]
    if not adventure.is_long:
        return paper.pieces(head, paper.body.fit(copy, _SHORT_SIDES, _LARGEST), ruled=True)
    leaves, pieces = paper.body.fit(copy, _LONG_SIDES, _LARGEST), []
    for number, leaf in enumerate(leaves, 1):  # loose sheets get shuffled
        head, _ = paper.heading(title, f"{kicker} · {number}/{len(leaves)}")
        pieces += paper.pieces(head, [leaf], ruled=leaf is leaves[-1])
    return pieces


def handout_pages(paper: HeadedPages, adventure: Adventure, party: Sequence[Character] = ()) -> list[Piece]:
    """What is left of the page is ruled, for the players' working."""
    if not (handout := adventure.spec.handout):
        return []
    scope, say = adventure.scope(party), paper.job.say
    with _blaming(adventure):
        title, icon = scope.text(handout.title), checked_icon(scope.text(handout.icon))
        copy = body_copy(handout.body, scope)
    head, rest = paper.heading(title or say("handout"), say("handout") if title else "", icon)
    return paper.pieces(head, paper.body.fit([*rest, Story(copy)], 1, _LARGEST_HANDOUT), ruled=True) if copy else []


def clue_cards(adventure: Adventure, party: Sequence[Character] = (), owner: str = "") -> list[Card]:
    with _blaming(adventure):
        cards = scope_cards(adventure.scope(party), adventure.spec.clues) if adventure.spec.clues else []
    return [replace(card, owner=owner) for card in cards]


@contextmanager
def _blaming(adventure: Adventure) -> Iterator[None]:
    """A fault may come from an edit to its file."""
    try:
        yield
    except RuinpressError as error:
        raise error.from_data_at(adventure.place) from None
