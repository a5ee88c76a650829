"""Cards in a template of the user's, which may put any column anywhere."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from generator import limits, run_clock
from generator.card import Card
from generator.card_files.headings import bare
from generator.card_files.template_columns import CardColumns
from generator.card_files.template_files import SHIPPED, columns_tested_in, names_outside_slots, strings_in
from generator.dice.wording import PLACEHOLDER
from generator.documents.bodies import checked_icon
from generator.documents.card_faces import POKER
from generator.documents.card_pictures import PicturePrinter
from generator.documents.card_slots import PROSE, columns_in, filled_text, slot_problems, slot_text
from generator.documents.job import Job
from generator.errors import Place, Problem, RuinpressError, did_you_mean, mistake, quoted, slip_for
from generator.press.interface import (
    EMPTY,
    Copy,
    Node,
    Piece,
    Point,
    Slot,
    Stamper,
    Ticks,
    as_typed,
    continued,
    in_place,
    phrase,
    prose,
    stamped_card,
    upright,
)
from generator.reading.files import inside, is_file

TEXT_BACK = SHIPPED / "text-back.html"
_LEAST_SCALE = 0.78  # any smaller, and type that was 9 pt would be under 7
_MISFITS = 20  # more than a screenful helps nobody
_NAMED = 5


class TemplatePrinter:
    def __init__(self, job: Job, size: Point, cards: Sequence[Card], pictures: PicturePrinter) -> None:
        self._job, self._size, self._cards, self._pictures = job, size, cards, pictures
        self.uses_icons = False
        self._printed = defaultdict[tuple[str, Place], set[str]](set)  # headings, by each card's name and place
        self._misfits: list[Problem] = []
        self._continuing: list[str] = []
        self._notes: dict[Problem, None] = {}
        self._in_folder = lru_cache(None)(job.for_card_templates)
        self._strings = lru_cache(None)(strings_in)
        self._layout = lru_cache(None)(self._lay_out)
        self._stamper = lru_cache(None)(self._make_stamper)
        self._known = lru_cache(None)(self._known_columns)

    def _lay_out(self, template: Path, filled: tuple[str, ...]) -> str:
        what = "different layouts of card templates, which has() multiplies"
        limits.within(self._layout.cache_info().currsize + 1, limits.CARD_LAYOUTS, what, Place(str(template)))
        scale = round(max(min(self._size[0] / POKER[0], self._size[1] / POKER[1]), _LEAST_SCALE), 3)
        answers = {text: text in filled for text in self._strings(template)}
        self._note_slips(template)
        self._note_columns_outside_slots(template)
        return self._in_folder(template.parent).layout(
            "own-card.html", self._size, Place(str(template)), file=template.name, filled=answers, scale=scale
        )

    def _note_slips(self, template: Path) -> None:
        """has() may ask for a column that the list lacks, so only a likely slip is worth a note."""
        known = list(map(bare, self._known()))
        for name in columns_tested_in(template) if template.parent != SHIPPED else ():
            if bare(name) not in known and slip_for(bare(name), known):
                message = f"The cards have no column {quoted(name)}, so has() is never true of it."
                self._notes[Problem(message, did_you_mean(name, self._known()), Place(str(template)))] = None

    def _note_columns_outside_slots(self, template: Path) -> None:
        """HTML takes one for an unknown element, and prints nothing."""
        for name in names_outside_slots(template):
            if bare(name) in map(bare, self._known()):
                hint = f'Write {{{{ slot("<{name}>", "class") }}}}.'
                self._notes[Problem(f"<{name}> prints nothing outside a slot.", hint, Place(str(template)))] = None

    def _known_columns(self) -> list[str]:
        """Of the whole deck, since in a game's or a JSON list not every card has every one."""
        return list(dict.fromkeys(name for card in self._cards for name in CardColumns(card).names))

    def _make_stamper(self, template: Path, filled: tuple[str, ...], color: str) -> Stamper:
        job, place = self._in_folder(template.parent), Place(str(template))
        stamper = job.trial_stamper(self._layout(template, filled), color, memory=32)
        problems = [Problem(text, "Move it, or choose a larger card.") for text in stamper.plate.overruns]
        known = self._known() if template != TEXT_BACK else ["text"]
        if problems := problems + [problem for slot in stamper.plate.slots for problem in slot_problems(slot, known)]:
            raise RuinpressError(*problems).at(place)
        for slot in stamper.plate.slots:
            family = slot.style.lettering.families[0]
            if slot.kind not in ("icon", "picture") and family.lower() not in map(str.lower, job.press.font_families):
                message = f"The font {quoted(family)} is not beside the template, so an installed one is used."
                hint = f"Put its .ttf there, or use one of: {', '.join(job.press.font_families)}."
                self._notes[Problem(message, hint, place)] = None
        return stamper

    def faces(self, card: Card, template: Path, may_continue: bool = True) -> list[Piece]:
        run_clock.allow(run_clock.CARD)
        columns = CardColumns(card)
        try:
            # A template learns only which of the columns that it mentions are filled, so that cards share layouts.
            filled = tuple(text for text in self._strings(template) if columns.has(text))
            stamper = self._stamper(template, filled, card.color)
            in_slots = [name for slot in stamper.plate.slots for name in columns_in(slot)]
            if template != TEXT_BACK:
                self._count_as_printed(columns, in_slots)
            faces = self._faces(stamper, CardColumns(card, in_slots), template, may_continue)
            return list(map(self._job.press.kept, faces))
        except RuinpressError as error:
            raise error.at(card.place) from None

    def with_columns(self, text: str, card: Card) -> str:
        """Markdown with the card's values in place of its columns' names. Other angle brackets stay as typed."""
        columns, known = CardColumns(card), set(map(bare, self._known()))
        self._count_as_printed(columns, PLACEHOLDER.findall(text))
        return filled_text(text, columns, known)

    def _count_as_printed(self, columns: CardColumns, names: Iterable[str]) -> None:
        printed = self._printed[columns.card.name, columns.card.place]
        printed.update(heading for name in names for heading in columns.headings(name))

    def _faces(self, stamper: Stamper, columns: CardColumns, template: Path, may_continue: bool) -> list[Piece]:
        pictures, marks, runs = {}, [], list[list[Node]]()
        for slot in stamper.plate.slots:
            if not (text := slot_text(slot, columns)) and "ruled" not in slot.options:
                continue
            if slot.kind == "picture":
                if path := _picture(slot, text, columns, template):
                    pictures[slot] = self._pictures.in_slot(path, slot)
            elif (fitted := self._fitted(stamper, slot, text)) is not None:
                marks.append(in_place(slot, fitted))
            elif may_continue and slot.kind in PROSE and (run := self._continued(stamper, slot, text)):
                runs.append(run)
            else:
                self._note_misfit(columns.card, slot, text, template)
        if runs:
            self._continuing.append(columns.card.name)
        return [
            stamped_card(stamper.plate, pictures, [*marks, *(run[face] for run in runs if face < len(run))])
            for face in range(max(map(len, runs), default=1))
        ]

    def _fitted(self, stamper: Stamper, slot: Slot, text: str) -> Node | None:
        """For the upright slot. None if it does not fit."""
        if slot.kind == "icon":
            self.uses_icons = True
            return stamper.icon(upright(slot), checked_icon(text)) if text else EMPTY
        copy = _copy(slot.kind, text)
        if slot.kind not in PROSE and not stamper.holds(upright(slot), copy):  # 100 must not break into 10 and 0
            return None
        fit = stamper.fit(upright(slot), copy)
        return None if fit.rest else fit.marks

    def _continued(self, stamper: Stamper, slot: Slot, text: str) -> list[Node]:
        run = continued(stamper, slot, prose(text), lambda page, pages: self._job.say("page", page=page, pages=pages))
        return run if len(run) <= limits.CARD_FACES else []

    def _note_misfit(self, card: Card, slot: Slot, text: str, template: Path) -> None:
        if template == TEXT_BACK:
            message, hint = f"{quoted(text)} does not fit the back of {quoted(card.name)}.", "Shorten it."
        else:
            message = f"On the card {quoted(card.name)}, {quoted(text)} does not fit the slot {quoted(slot.name)}."
            hint = f"Shorten it, or make the slot larger in {template.name}."
        self._misfits.append(Problem(message, hint, card.place))
        if len(self._misfits) == _MISFITS:
            self.refuse_misfits()

    def refuse_misfits(self) -> None:
        """They are gathered so that one run shows them all."""
        if self._misfits:
            raise RuinpressError(*self._misfits)

    def notes(self) -> list[Problem]:
        notes = [*self._notes, *self._notes_on_unprinted()]
        if self._continuing:
            hint = "To keep it on one, shorten it or make its slot larger."
            notes.append(Problem(f"The text of {_some(self._continuing)} continues on further faces.", hint))
        return notes

    def _notes_on_unprinted(self) -> Iterator[Problem]:
        """Card by card, since what one template prints another may leave out."""
        anywhere = {bare(heading) for headings in self._printed.values() for heading in headings}
        nowhere, left_out = dict[str, None](), defaultdict[tuple[Path, str], list[str]](list)
        for card in self._cards:
            if not card.template:
                continue
            columns, printed = CardColumns(card), self._printed[card.name, card.place]
            for heading in (heading for heading in columns.to_print() if heading not in printed):
                is_on_our_back = columns.role(heading) == "group" and not card.back
                if bare(heading) not in anywhere:
                    nowhere[heading] = None
                elif columns.has(heading) and not is_on_our_back:
                    left_out[card.template, heading].append(card.name)
        if nowhere:
            hint = f'To print one, add slot("<{next(iter(nowhere))}>") to the template.'
            yield Problem(f"No slot prints {', '.join(map(quoted, nowhere))}.", hint)
        for (template, heading), names in left_out.items():
            hint = f'To print it, add slot("<{heading}>") to {template.name}.'
            yield Problem(f"{quoted(heading)} is left off {_some(names)}.", hint)


def _some(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(map(quoted, names[:_NAMED])) + more


@lru_cache(maxsize=2048)
def _copy(kind: str, text: str) -> Copy:
    if kind in ("boxes", "circles"):
        if not text.isdecimal() or len(text) > 9:
            raise mistake(f"{quoted(text)} is not a number of {kind}.", "Use a whole number.")
        count = limits.within(int(text), limits.TICKS, kind)
        return (Ticks(count, kind == "circles"),) if count else ()
    return prose(text) if kind in PROSE else phrase(text) if kind == "text" else as_typed(text)


def _picture(slot: Slot, name: str, columns: CardColumns, template: Path) -> Path | None:
    """Beside the card's file, or else beside the template."""
    card, named = columns.card, columns_in(slot)
    if len(named) == 1 and slot.name == f"<{named[0]}>" and columns.is_the_picture(named[0]):
        return card.picture
    folders = [card.row.folder, template.parent] if card.row else [template.parent]
    if path := next(filter(is_file, (inside(folder, name) for folder in folders)), None):
        return path
    message = f"There is no picture {quoted(name)} for the card {quoted(card.name)}."
    raise mistake(message, "Put it in the card file's folder or in the template's.")
