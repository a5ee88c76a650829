"""Adventures that are printed by themselves, outside a packet."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from generator.cores import on_all_cores
from generator.documents.adventure_pages import adventure_pages, clue_cards, handout_pages
from generator.documents.card_faces import POKER, CardPrinter
from generator.documents.cutting_sheets import CuttingSheets
from generator.documents.extra_maps import extra_map_pages, no_map
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.packet.parts import MAP_PARTS, choose_parts
from generator.documents.printout import Printout
from generator.errors import RuinpressError, mistake, quoted
from generator.games.game import Game
from generator.press.interface import LARGE_PAPERS, Page, Piece
from generator.rolling.adventure import Adventure
from generator.rolling.adventure_map import scenes_of

_USUAL = ("adventure", "clues")


def print_adventures(adventures: Sequence[Adventure], jobs: dict[Game, Job], words: Sequence[str]) -> Printout:
    """If the GM's pages are among the parts, it is two-sided, and what goes to the players has blank backs."""
    parts = _parts(words, jobs[adventures[0].game].paper_name)
    headed = {game: HeadedPages(job) for game, job in jobs.items()}
    presses = [job.press for job in jobs.values()]
    printed = on_all_cores(lambda each: list(_runs(headed[each.game], each, parts)), adventures, 1, learners=presses)
    runs = [(jobs[each.game], run) for each, own in zip(adventures, printed, strict=True) for run in own]
    if not runs:
        raise mistake("These adventures have no handout and no clue cards.", "Print the part adventure.")
    pages: list[Page] = []
    for job, run in runs:
        pages += run
        if len(run) % 2 and "adventure" in parts and len(runs) > 1:
            pages.append(job.blank_page)
    first, two_sided = adventures[0], "adventure" in parts and len(pages) > 1
    title = f"{first.game.title}: {first.title or first.game.labels['adventure']}"
    printout = jobs[first.game].printout(title, pages, "long" if two_sided else "")
    notes = [note for job in jobs.values() for note in job.printout(title, []).notes]
    return replace(printout, notes=list(dict.fromkeys(notes)))


def _parts(words: Sequence[str], paper: str) -> set[str]:
    parts, offered = choose_parts(words, _USUAL), (*_USUAL, *MAP_PARTS)
    if others := sorted(parts - set(offered)):
        raise mistake(f"{quoted(others[0])} is a part of a packet.", f"Choose from: {', '.join(offered)}.")
    if paper in LARGE_PAPERS and not parts <= set(MAP_PARTS):
        raise mistake(f"{paper.title()} paper is for the maps alone.", "Choose the parts map or finale, or both.")
    return parts


def _runs(paper: HeadedPages, adventure: Adventure, parts: Collection[str]) -> Iterator[list[Page]]:
    """The sides of each thing that must start on a new sheet."""
    job, footer = paper.job, Footer(seed=adventure.seed)

    def bound(pieces: Sequence[Piece]) -> list[Page]:
        return [job.press.page(piece) for piece in pieces]

    if not scenes_of(adventure) and any(part in parts for part in MAP_PARTS):
        raise RuinpressError(no_map(adventure))
    if "adventure" in parts:
        first, *rest = bound(paper.signed(adventure_pages(paper, adventure), footer))
        yield [first.marked(adventure.title or job.say("adventure")), *rest]
    for_players: list[tuple[str, list[Page]]] = []
    if "clues" in parts:
        for_players.append((job.say("handout"), bound(paper.signed(handout_pages(paper, adventure), footer))))
        for_players.append((job.say("clue_cards"), _clue_sheets(job, adventure)))
    for_players += [(label, bound(pieces)) for _, label, pieces in extra_map_pages(paper, adventure, (), parts, footer)]
    for label, pages in for_players:
        yield from ([page.marked(label, int("adventure" in parts)) if page is pages[0] else page] for page in pages)


def _clue_sheets(job: Job, adventure: Adventure) -> list[Page]:
    if not (cards := clue_cards(adventure)):
        return []
    printer = CardPrinter(job)
    return CuttingSheets(job, POKER, job.say("clue_cards")).fronts(
        [face for card in cards for face in printer.faces(card)]
    )
