"""Cards on paper: sizes and layouts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator import limits
from generator.card import Card
from generator.documents.card_faces import POKER, CardPrinter
from generator.documents.card_services import DRIVETHRUCARDS, INCH, SERVICES, TABLETOP_SIMULATOR, service_trim
from generator.documents.credits import credit_advice
from generator.documents.cutting_sheets import CuttingSheets
from generator.documents.deck_printer import DeckPrinter, Pair
from generator.documents.drivethrucards import drivethrucards_deck
from generator.documents.job import Job, Progress, one_of
from generator.documents.printout import Printout
from generator.documents.tabletop_simulator import tabletop_sheets
from generator.documents.tuck_box import tuck_boxes
from generator.errors import did_you_mean, mistake, quoted
from generator.names import counted
from generator.press.interface import MM, Point, side_by_side

SIZES: dict[str, Point] = {
    "poker": POKER,
    "bridge": (57 * MM, 89 * MM),
    "tarot": (70 * MM, 120 * MM),
    "mini": (44 * MM, 68 * MM),
    "index": (3 * INCH, 5 * INCH),
}
LAYOUTS = ("duplex", "duplex-short", "fronts", "fold", "single")
ORDERS = ("same", "reversed")
_SMALLEST, _LARGEST = 38 * MM, 300 * MM


def read_size(text: str) -> Point:
    if (name := text.strip().lower()) in SIZES:
        return SIZES[name]
    match = re.fullmatch(r"(\d+(?:[.,]\d+)?)\s*(?:mm|cm|in|\")?\s*[x×]\s*(\d+(?:[.,]\d+)?)\s*(mm|cm|in|\")?", name)
    if not match:
        raise mistake(
            f"There is no card size {quoted(text)}.", f"{did_you_mean(text, SIZES)} Or give 63x88 (mm) or 2.5x3.5in."
        )
    width, height = (float(number.replace(",", ".")) for number in match.groups()[:2])
    unit = {"mm": MM, "cm": 10 * MM, None: MM}.get(match[3], INCH)
    if not _SMALLEST <= min(width, height) * unit <= max(width, height) * unit <= _LARGEST:
        hint = f"Each side must be {_SMALLEST / MM:.0f} to {_LARGEST / MM:.0f} mm. For inches, write 2.5x3.5in."
        raise mistake(f"A card cannot be {width * unit / MM:.0f} x {height * unit / MM:.0f} mm.", hint)
    return width * unit, height * unit


def print_cards(
    job: Job,
    cards: Sequence[Card],
    title: str,
    size: str,
    layout: str,
    separate: str | None,
    service: str | None,
    box: bool,
    offset: Point,
    progress: Progress | None,
    picture_bleed: float | None = None,
) -> Printout:
    """`offset` is how far to move the backs."""
    layout, trim, bleed = one_of("layout", layout, LAYOUTS), read_size(size), INCH / 8
    if service:
        layout, bleed, trim = "single", SERVICES[service], service_trim(service, size, trim)
    if separate and (one_of("order for the backs", separate, ORDERS) and not layout.startswith("duplex")):
        raise mistake(f"The {layout} layout has no separate backs.", "Use duplex or duplex-short with --separate.")
    limits.within(sum(card.count for card in cards), limits.CARDS, "cards", least=1)
    unfolded = (2 * trim[0], trim[1]) if layout == "fold" else trim
    sheets = None if layout == "single" else CuttingSheets(job, unfolded, title)
    printer = CardPrinter(job, trim, 3.3 * MM if layout == "single" else 2.4 * MM, title)
    deck = DeckPrinter(printer, cards, layout, picture_bleed)
    pairs, names = [], []
    with job.press.naming_all_missing((text, card.place) for card in cards for text in _texts(card)):
        for done, (card, own) in enumerate(zip(cards, deck.each_cards_pairs(), strict=True), 1):
            pairs += own * card.count
            names += [card.name] * len(own) * card.count
            limits.within(len(pairs), limits.CARDS, "cards")
            if progress:
                progress(done, len(cards))
    credit_cards = deck.finish()
    pairs, names = pairs + credit_cards, names + [job.say("icon_credit")] * len(credit_cards)
    companions = {"box": tuck_boxes(job, printer, cards[0], title, len(pairs), deck.cover())} if box else {}

    if service == DRIVETHRUCARDS:
        printout = drivethrucards_deck(job, title, pairs, names)
    elif service == TABLETOP_SIMULATOR:
        printout = tabletop_sheets(printer, pairs, deck.cover())
    elif sheets is None:
        printout = _single_cards(job, title, pairs, names, bleed)
    else:
        sheets.credits_icons = deck.uses_icons
        printout = _on_sheets(sheets, pairs, names, deck.layout, separate, offset)
    return replace(printout, companions=printout.companions | companions)


def _single_cards(job: Job, title: str, pairs: list[Pair], names: list[str], bleed: float) -> Printout:
    pages = [job.press.page(face, bleed) for pair in pairs for face in pair if face]
    pages[::2] = [page.marked(name) for page, name in zip(pages[::2], names, strict=True)]
    pictures = [f"{number:03}-{side}" for number in range(1, len(pairs) + 1) for side in ("front", "back")]
    about = f"Each card is a front page and a back page, with bleed.{credit_advice(job)}"
    return replace(job.printout(title, pages, "", about), picture_names=pictures)


def _on_sheets(
    sheets: CuttingSheets, pairs: list[Pair], names: list[str], layout: str, separate: str | None, offset: Point
) -> Printout:
    job, title, cutting = sheets.job, sheets.title, f"{counted(len(pairs), 'card')}; cut at the marks"
    if layout == "fold":
        fronts = sheets.fronts([side_by_side(front, back) for front, back in pairs if back], folds=[0.5])
        finishing = f"{cutting}, and fold at the dashed ones."
    else:
        fronts, finishing = sheets.fronts([front for front, _ in pairs]), f"{cutting}."
    fronts = [page.marked(names[number * sheets.plan.count]) for number, page in enumerate(fronts)]
    if not layout.startswith("duplex"):
        return job.printout(title, fronts, "", finishing)
    edge = "short" if layout == "duplex-short" else "long"
    backs = sheets.backs([back for _, back in pairs], edge == "short", offset)
    if not separate:
        return job.printout(
            title, [page for sheet in zip(fronts, backs, strict=True) for page in sheet], edge, finishing
        )
    backs = backs[::-1] if separate.lower() == "reversed" else backs
    turning = f"Use the printed fronts, turned over their {edge} edge."
    second = job.printout(f"{title}, {job.say('backs')}", backs, "", turning)
    return replace(job.printout(title, fronts, "", finishing), companions={"backs": second})


def _texts(card: Card) -> list[str]:
    return [
        card.name,
        card.group,
        card.subtitle,
        card.cost,
        card.unit,
        *map(" ".join, card.facts),
        card.text,
        card.flavor,
    ]
