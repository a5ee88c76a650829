"""Everything that prints. Each function gives a `Printout` or a `Packet`, with `.save(path)`.

What only cards, tables, adventures or packets need is imported when they are asked for, so that the rest start sooner.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits, run_clock
from generator.arguments import as_texts
from generator.card import Card
from generator.dice.streams import new_seed
from generator.documents import pages
from generator.documents.calibration import calibration_sheet
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job, Progress, reused_job
from generator.documents.printout import Printout
from generator.documents.sheet_batches import bind_sheets, print_batch
from generator.documents.sheets import SheetPrinter
from generator.errors import mistake
from generator.games.game import Game
from generator.games.loading import load_game
from generator.games.settings import load_settings
from generator.garbage import collected_rarely
from generator.press.interface import MM, Piece, Point
from generator.rolling.adventure import Adventure, roll_adventures, roll_hauls, setting
from generator.rolling.character import Character, each_character
from generator.rolling.pins import Pin

if TYPE_CHECKING:
    from generator.card_files import CardList
    from generator.documents.packet.folder import Packet
    from generator.games.user_tables import TableList

_BLANK_SAMPLE, _BLANK_VETERANS = 60, 10


def _job(game: Game | None, paper: str | None, ink: str, large_paper: bool = False) -> Job:
    return reused_job(game, paper or load_settings().paper, ink, large_paper)


def _sheet_job(game: Game, paper: str | None, ink: str, fillable: bool) -> Job:
    return Job(game, paper or load_settings().paper, ink, fillable)


def _offset_of_backs() -> Point:
    settings = load_settings()
    return settings.right * MM, settings.down * MM


@collected_rarely()
@run_clock.timed()
def sheets(
    game: Game,
    characters: Iterable[Character] | Character,
    *,
    paper: str | None = None,
    ink: str = "color",
    fillable: bool = False,
    per_page: int | None = None,
    progress: Progress | None = None,
) -> Printout:
    """A sheet for each character. `per_page` is 1 or 4; left out, it is 4 for a funnel's characters.

    If any character needs the back of its sheet, every sheet gets a back, so that two-sided printing is safe.
    """
    characters = iter([characters] if isinstance(characters, Character) else characters)
    if (first := next(characters, None)) is None:
        raise mistake("There are no characters to print.", "Give at least one.")
    compact = _compact(game.sheets_to_a_page(first.level) if per_page is None else per_page)
    printers: dict[str, SheetPrinter] = {}
    batches = []
    for name, run in groupby(chain([first], characters), lambda character: character.game.id):
        leader = next(run)  # characters of other games keep their own sheets
        own = game if name in (folder.resolve().name for folder in game.folders) else leader.game
        printer = printers.get(name) or printers.setdefault(
            name, SheetPrinter(_sheet_job(own, paper, ink, fillable), own, compact)
        )
        batches.append(print_batch(printer, chain([leader], run), progress))  # noqa: B031
    return bind_sheets(batches)


@run_clock.timed()
def blank_sheets(
    game: Game,
    count: int = 1,
    *,
    level: int | None = None,
    pins: Mapping[str, Pin] | None = None,
    paper: str | None = None,
    ink: str = "color",
    fillable: bool = False,
    per_page: int | None = None,
) -> Printout:
    """`count` empty copies of each form that the sheet takes; `pins` such as a class narrow them."""
    limits.within(count, limits.CHARACTERS // 10, "blank sheets", least=1)
    compact = _compact(game.sheets_to_a_page(level) if per_page is None else per_page)
    printer = SheetPrinter(_sheet_job(game, paper, ink, fillable), game, compact, blank=True)
    sample = partial(each_character, game, seed="blank", pins=pins)
    grows = level is None and game.spec.level_up  # with no level given, a sheet has to last
    veterans = sample(_BLANK_VETERANS, level=game.levels[-1]) if grows else ()
    forms = printer.blanks(sample(_BLANK_SAMPLE, level=level), veterans)
    copies = -(-count // 4) * 4 if compact else count
    return bind_sheets([print_batch(printer, (form for form in forms for _ in range(copies)))])


def _compact(per_page: int) -> bool:
    if per_page not in (1, 4):
        raise mistake(f"Sheets cannot go {per_page} to a page.", "Use 1 or 4.")
    return per_page == 4


def deck(game: Game, name: str | None = None) -> "CardList":
    """One of a game's decks, or its first, to `select` from or to print."""
    from generator.card_files import CardList
    from generator.documents.decks import deck_cards, deck_title

    return CardList.of(deck_cards(game, game.deck(name)[1]), deck_title(game, name))


@collected_rarely()
@run_clock.timed()
def cards(
    game: Game | None = None,
    source: "CardList | Sequence[Card] | str | None" = None,
    *,
    size: str = "poker",
    layout: str | None = None,
    separate: str | None = None,
    service: str | None = None,
    box: bool = False,
    template: str | Path | None = None,
    back: str | Path | None = None,
    picture_bleed: float | None = None,
    paper: str | None = None,
    ink: str = "color",
    progress: Progress | None = None,
) -> Printout:
    """A deck in a game's look, or a plain one. `source` is a deck's name, `read_cards(...)`, or a list of `Card`.

    `template` is a file or a shipped one's name, and `back` a picture, a template or a text: both are for the cards
    that have none of their own. `picture_bleed` is how many mm of bleed finished pictures include.
    """
    from generator.card_files import CardList
    from generator.card_files.deck_design import with_template_and_back
    from generator.documents.card_services import read_service, unused_options
    from generator.documents.card_sheets import print_cards

    service = service and read_service(service, separate, box)
    unused = unused_options(service, layout, box, paper) if service else []
    layout = layout or "duplex"
    if source is None or isinstance(source, str):
        game = game or load_game()
        source = deck(game, source)
    job = _job(game, paper, ink, large_paper=True)
    source = source if isinstance(source, CardList) else CardList.of(source, job.say("cards"))
    own, notes = with_template_and_back(source.cards, template, back)
    job.press.notes.extend([*unused, *notes])
    return print_cards(
        job, own, source.title, size, layout, separate, service, box, _offset_of_backs(), progress, picture_bleed
    )


def _loose(headed: HeadedPages, game: Game, parts: Sequence[tuple[str, list[Piece]]], seed: str = "") -> Printout:
    bound = []
    for title, pieces in parts:
        own = [headed.job.press.page(piece) for piece in headed.signed(pieces, Footer(seed=seed))]
        bound += [page.marked(title) for page in own[:1]] + own[1:]
    if not bound:
        raise mistake(
            f"{game.title} has nothing to print as {parts[0][0].lower()}.", "See the game format for that section."
        )
    return headed.job.printout(f"{game.title}: {parts[0][0]}", bound, "long" if len(bound) > 1 else "")


@run_clock.timed()
def rules(game: Game, *, paper: str | None = None, ink: str = "color") -> Printout:
    """The rules, on exactly two pages."""
    headed = HeadedPages(_job(game, paper, ink))
    pieces = pages.rules_pages(game, headed)
    return _loose(headed, game, [(game.labels["rules"], pieces + [headed.notes()] * (pages.RULES_PAGES - len(pieces)))])


@run_clock.timed()
def reference(game: Game, *, paper: str | None = None, ink: str = "color") -> Printout:
    """The GM's longer tables, and then the game's rulings and additions."""
    headed = HeadedPages(_job(game, paper, ink))
    return _loose(headed, game, [(game.labels["reference"], pages.reference_pages(game, headed, with_rulings=True))])


@collected_rarely()
@run_clock.timed()
def loot(
    game: Game,
    hauls: int = 6,
    *,
    seed: str | None = None,
    level: int | None = None,
    paper: str | None = None,
    ink: str = "color",
) -> Printout:
    """Tables to roll on, then `hauls` already rolled."""
    seed, headed = seed or new_seed(), HeadedPages(_job(game, paper, ink))
    rolled = pages.haul_pages(headed, roll_hauls(game, hauls, seed, "", setting(game, level)))
    return _loose(
        headed,
        game,
        [(game.labels["loot"], pages.loot_pages(game, headed)), (game.labels["hauls"], rolled)],
        seed,
    )


@collected_rarely()
def tables(game: Game | None, source: "TableList", *, paper: str | None = None, ink: str = "color") -> Printout:
    """A user's own tables, from `read_tables` or `parse_tables`, in a game's look or a plain one."""
    from generator.documents.table_pages import table_pages

    source.check()
    headed = HeadedPages(job := _job(game, paper, ink))
    title = source.tables[0].name if len(source.tables) == 1 else source.title or job.say("random_tables")
    kicker = game.title if game else job.say("random_tables")
    pieces = headed.signed(table_pages(headed, source, title, "" if kicker == title else kicker), Footer())
    bound = [job.press.page(piece) for piece in pieces]
    return job.printout(title, [bound[0].marked(title), *bound[1:]], "long" if len(bound) > 1 else "")


@run_clock.timed()
def adventure(
    game: Game,
    count: int = 1,
    *,
    seed: str | None = None,
    level: int | None = None,
    players: int = 6,
    paper: str | None = None,
    ink: str = "color",
    parts: Sequence[str] = (),
    short: bool = False,
) -> Printout:
    """Adventures for a party of that size and level, each on sheets of its own. They are long ones, unless `short`."""
    adventures = roll_adventures(game, count, seed=seed, level=level, players=players, short=short)
    return adventure_sheets(adventures, paper=paper, ink=ink, parts=parts)


@collected_rarely()
@run_clock.timed()
def adventure_sheets(
    adventures: Sequence[Adventure], *, paper: str | None = None, ink: str = "color", parts: Sequence[str] = ()
) -> Printout:
    """Adventures that are rolled already, each on sheets of its own. `parts` are as a packet's, such as "with-map"."""
    from generator.documents.loose_adventures import print_adventures

    if not adventures:
        raise mistake("There are no adventures to print.", "Give at least one.")
    jobs = {game: _job(game, paper, ink, large_paper=True) for game in {each.game for each in adventures}}
    return print_adventures(adventures, jobs, as_texts(parts))


def faces(characters: Iterable[Character]) -> list[bytes]:
    """A small PNG of each one's portrait, or of its icon."""
    from generator.documents.face_pictures import face_picture

    return [face_picture(character) for character in characters]


def calibration(*, paper: str | None = None) -> Printout:
    """A ruler, and a two-sided sheet that shows how far the printer's backs drift."""
    return calibration_sheet(_job(None, paper, "mono"), _offset_of_backs())


@collected_rarely()
@run_clock.timed()
def packet(
    source: Game | str | Path | None = None,
    *,
    tables: int | None = None,
    players: int | None = None,
    level: int | None = None,
    pins: Mapping[str, Pin] | None = None,
    seed: str | None = None,
    paper: str | None = None,
    ink: str | None = None,
    sides: int | None = None,
    economy: bool | None = None,
    short_adventures: bool = False,
    parts: Sequence[str] = (),
    reroll: Sequence[str] = (),
    only: str | None = None,
    names: str | Path | None = None,
    confined: bool = False,
    preview: bool = False,
    progress: Progress | None = None,
) -> "Packet":
    """A packet for some tables of one game, or for the event file or the schedule's spreadsheet at a path.

    `names` is a spreadsheet of a schedule's players.
    For a packet's own event file, `only` and `parts` give reprints and leave the rest alone.
    With `preview`, only those are printed even if something is rerolled, and there may be none.
    With `confined`, the event can name only shipped games and games inside its own folder.
    """
    from generator.documents.packet.options import PacketOptions, make_packet

    options = PacketOptions(
        tables,
        players,
        level,
        pins,
        seed,
        paper,
        ink,
        sides,
        as_texts(parts),
        as_texts(reroll),
        only,
        confined,
        names,
        economy,
        short_adventures,
        preview,
    )
    return make_packet(source, options, progress)
