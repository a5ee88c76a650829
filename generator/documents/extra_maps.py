"""The maps that are printed only when they are asked for. They go to the players, so each page has its own sheet."""

from collections.abc import Collection, Iterator, Sequence

from generator.documents.finale_pages import finale_pages
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.map_pages import players_map_pages
from generator.documents.packet.parts import MAP_PARTS
from generator.errors import Problem
from generator.press.interface import Piece
from generator.rolling.adventure import Adventure
from generator.rolling.adventure_map import scenes_of
from generator.rolling.character import Character


def extra_map_pages(
    paper: HeadedPages, adventure: Adventure | None, party: Sequence[Character], parts: Collection[str], footer: Footer
) -> Iterator[tuple[str, str, list[Piece]]]:
    """The name, the bookmark and the pages of each of those parts."""
    if adventure is None:
        return
    if any(part in parts for part in MAP_PARTS) and not scenes_of(adventure):
        paper.job.press.notes.append(no_map(adventure))
        return
    if "map" in parts:
        yield "map", paper.job.say("players_map"), paper.signed(players_map_pages(paper, adventure), footer)
    if "finale" in parts:
        yield "finale", paper.job.say("finale"), paper.signed(finale_pages(paper, adventure, party), footer)


def no_map(adventure: Adventure) -> Problem:
    return Problem("An adventure has no scenes, so it has no map.", "Have its recipe make scenes.", adventure.place)
