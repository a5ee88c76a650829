"""Character sheets: a front, and a back for whatever the front cannot hold."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice, takewhile
from time import monotonic
from typing import Any, NamedTuple

from generator import limits, run_clock
from generator.dice.parsing import parse
from generator.dice.values import Values
from generator.dice.wording import Wording, wording
from generator.documents.blank_sheets import blank_sheet, blank_ticks, is_personal, write_in_lines
from generator.documents.bodies import body_copy, checked_icon, grid, stories
from generator.documents.credits import PageCredit, QuarterCredit
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.portraits import portrait_of
from generator.documents.sheet_form import Layout, blocks_by_id, form_blocks, layout_for, sheet_of
from generator.documents.sheet_wrapping import MEASURED, wrapped_form
from generator.errors import RuinpressError, did_you_mean, mistake, quoted
from generator.games.checks.names import known_names
from generator.games.game import Game
from generator.markup import escape
from generator.portraits import Portrait
from generator.press.interface import MM, Copy, Fit, Piece, Point, Slot, Stamper, Story, Ticks, as_typed, phrase, prose
from generator.rolling.character import Character, each_character
from generator.rolling.scope import Scope

_FEW, _SAMPLE, _USUAL_FORMS = 12, 60, 6
_SAMPLING = 0.3  # seconds, at most
_MARGINS = 29.9 * MM  # beside and between a page's two columns
Filler = Callable[[Scope], Fit]


class _FilledPlate(NamedTuple):
    stamper: Stamper
    fillers: list[tuple[Slot, Filler]]


class SheetPrinter:
    def __init__(self, job: Job, game: Game, compact: bool = False, blank: bool = False) -> None:
        self.job, self.game, self.compact, self.blank = job, game, compact, blank
        self.sheet = sheet_of(game, compact, blank)
        self.page_credit, self.quarter_credit = PageCredit(job, wanted=not compact), QuarterCredit(job)
        self.size: Point = self.quarter_credit.form_size if compact else self.page_credit.form_size
        self._pdf = None
        if self.sheet.form:
            from generator.documents.forms.game_form import GameForm  # slow to import, and seldom needed

            self._pdf = GameForm(job, game, self.sheet)
        self._form = lru_cache(None)(self._make_form)
        self._lay_out = lru_cache(None)(self._wrapped_layout)
        self._sample: list[Scope] = []  # the characters that a blank sheet has to serve
        self._onward = as_typed(job.say("see_back"), "flavor")

    @limits.metered
    def faces(
        self,
        character: Character,
        footer: Footer,
        extra: Values | None = None,
        advice: bool = False,
        rolls: bool = False,
    ) -> list[Piece]:
        """The front, and as many further faces as it needs. `advice` adds the game's back, and `rolls` their record."""
        run_clock.allow(run_clock.CHARACTER)
        scope, job = character.scope(extra), self.job
        bond = str(scope.values.get("bond", ""))
        try:
            color, icon = scope.text(self.sheet.color), scope.text(self.sheet.icon)
            if self._pdf:
                fronts, back = self._pdf.pages(scope, footer, self.blank)
            else:
                portrait = None if self.blank else portrait_of(character, self.sheet)
                fronts, back = self._front(scope, portrait, footer, color, bool(bond) and not self.compact)
            own_back = stories(self.sheet.back, scope) if advice else []
        except RuinpressError as error:
            raise error.at(character.place) from None
        if bond and ((advice and self.compact) or (self._pdf and not self._pdf.reads("bond"))):
            back.append(Story(as_typed(job.say("bond"), "h2") + prose(bond)))
        back += own_back + (self._record(character) if rolls else [])
        if not back:
            return fronts
        paper = HeadedPages(job, color, self.size if self.compact else None)
        pieces = paper.write(character.name, self.game.title, back, icon, ruled=True)
        return [*fronts, *paper.signed(pieces, footer)]

    def _front(
        self, scope: Scope, portrait: Portrait | None, footer: Footer, color: str, bonded: bool
    ) -> tuple[list[Piece], list[Story]]:
        stamper, fillers = self._form(layout_for(self.sheet, scope, self.compact), color, bonded)
        marks, back = [footer.marks(self.job, stamper, brief=self.compact)], list[Story]()
        marks.append(face := stamper.portrait(portrait))
        for slot, filler in fillers:
            if face and "instead_of" in slot.options:
                continue
            fit = filler(scope)
            marks.append(fit.marks)
            if fit.rest:
                title = self.job.say("continued", title=scope.text(wording(slot.options.get("label", ""))))
                columns = 2 if 2 * slot.width < stamper.plate.width - _MARGINS and not self.compact else 1
                back += [Story(as_typed(title, "h2")), Story((), columns, lines=fit.rest)]
        return [self.page_credit.added_to(stamper.piece(*marks))], back

    def _record(self, character: Character) -> list[Story]:
        say = self.job.say
        rows = []
        for level, name, formula, dice, result in character.rolls:
            label = (name[:1].upper() + name[1:]).replace("_", " ")
            texts = str(level) if character.level > 1 else "", label, formula, " ".join(map(str, dice)), result
            rows.append(tuple(as_typed(text, "td") for text in texts))
        table = grid([say(f"roll_{name}") for name in ("level", "value", "formula", "dice", "result")], rows)
        columns = 1 if self.compact or len(rows) < 16 else 2
        return [Story(as_typed(say("rolls"), "h2")), Story(table, columns)] if table else []

    def _wrapped_layout(self, layout: Layout, bonded: bool) -> str:
        def lay_out(rows: list[dict[str, Any]]) -> Stamper:
            name = self._template_layout(rows, bonded)
            names[stamper := self.job.trial_stamper(name)] = name
            return stamper

        names: dict[Stamper, str] = {}
        return names[wrapped_form(self.sheet, form_blocks(self.sheet, layout), lay_out)]

    def _template_layout(self, rows: list[dict[str, Any]], bonded: bool) -> str:
        sheet = self.sheet
        return self.job.layout(
            "sheet.html",
            self.size,
            sheet.place_,
            title=self.game.title,
            compact=self.compact,
            credited=bool(self.page_credit.marks),
            icon=sheet.icon.text or self.job.look.icon.text,
            subtitle=sheet.subtitle.text,
            bond=f"**{escape(self.job.say('bond'))}.** <bond>" if bonded else "",
            xp=sheet.xp,
            write_in=write_in_lines(sheet, self.job, self._sample) if self.blank else [],
            rows=rows,
        )

    def stock_cache(self, printed: int, level: int) -> None:
        """If a few sheets started the layout process, also lay out the forms that the next few will need."""
        if self.blank or self._pdf or printed >= _FEW or not self.job.press.laid_out_afresh:
            return
        # With a press of its own, so that this job's file is the same whatever was in the cache.
        other = SheetPrinter(Job(self.game, self.job.paper_name, self.job.ink), self.game, self.compact)
        with suppress(RuinpressError):  # none of them is part of this job
            others, end = each_character(self.game, _SAMPLE, seed="others", level=level), monotonic() + _SAMPLING
            sample = takewhile(lambda _: monotonic() < end, others)
            forms = Counter(layout_for(self.sheet, character.scope(), self.compact) for character in sample)
            for layout, _ in forms.most_common(_USUAL_FORMS):
                other._lay_out(layout, False)

    def _make_form(self, layout: Layout, color: str, bonded: bool) -> _FilledPlate:
        stamper = self.job.stamper(self._lay_out(layout, bonded), color)
        slots = [slot for slot in stamper.plate.slots if slot.kind not in ("given", "portrait", *MEASURED)]
        try:
            return _FilledPlate(stamper, [(slot, self._filler(stamper, slot)) for slot in slots])
        except RuinpressError as error:
            raise error.at(stamper.plate.place) from None

    def _filler(self, stamper: Stamper, slot: Slot) -> Filler:
        """How one slot is filled. Its name is the text to print, unless it is a list's or a plain label."""
        if slot.kind == "label":
            return _fixed(stamper.fit(slot, as_typed(slot.name)), slot.name)
        if slot.kind == "body":
            blocks = blocks_by_id(self.sheet)
            if slot.name not in blocks:
                raise mistake(f"The sheet has no block {quoted(slot.name)}.", "Use a block's id from rows.")
            block = blocks[slot.name]
            return lambda scope: stamper.fit(slot, body_copy(block.body, scope), self._onward)
        text = self._text(slot.name)
        if slot.kind == "icon":
            return lambda scope: Fit(stamper.icon(slot, checked_icon(scope.text(text)) or self.job.look.icon.text))
        if slot.kind == "tick":
            if not text or (self.blank and is_personal(text, self.game)):
                return _fixed(stamper.tick_box(slot, ticked=False), slot.name)
            return lambda scope: stamper.tick_box(slot, scope.holds(text.lone or parse(text.text)))
        if self.blank and is_personal(text, self.game):
            if slot.kind in ("boxes", "circles"):
                ticks = _ticks(blank_ticks(text.lone or parse(text.text), self._sample), slot.kind)
                track = stamper.fit(slot, ticks)
                return _fixed(stamper.full_track(slot, slot.kind == "circles") if track.rest else track, slot.name)
            text = self._text(slot.options.get("blank", ""))
        if slot.kind in ("boxes", "circles"):
            return lambda scope: stamper.fit(
                slot, _ticks(scope.number(text.lone or parse(text.text)), slot.kind), self._onward
            )

        @lru_cache(512)
        def fit(words: str) -> Fit:
            if not words:
                return Fit(stamper.empty(slot))
            if slot.kind == "die":
                return stamper.die(slot, words)
            return stamper.fit(slot, as_typed(words) if slot.kind == "plain" else phrase(words))

        if not text.formulas:
            return _fixed(fit(text.text), text.text)
        return lambda scope: fit(scope.text(text) if slot.kind == "plain" else scope.markdown(text))

    def _text(self, text: str) -> Wording:
        found = wording(text, self.sheet.place_)
        for name in {name for formula in found.formulas for name in formula.reads} - _names(self.game):
            raise mistake(
                f"There is no value {quoted(name)} in {quoted(text)}.", did_you_mean(name, sorted(_names(self.game)))
            )
        return found

    def blanks(self, characters: Iterable[Character], veterans: Iterable[Character] = ()) -> list[Character]:
        """A stand-in for each form that the sheet takes, in the game's own colour and icon if the form's vary.

        Tracks are also long enough for `veterans`.
        """
        if self._pdf:
            return [replace(each, seed="", values=each.values | {"name": ""}) for each in islice(characters, 1)]
        forms: dict[object, list[Character]] = {}
        for character in characters:
            layout = layout_for(self.sheet, character.scope(), self.compact)
            forms.setdefault(tuple(tuple(shown[:2] for shown in row) for row in layout), []).append(character)
        scopes = [each.scope() for group in forms.values() for each in group]
        self._sample = [*scopes, *(each.scope() for each in veterans)]
        self.sheet = blank_sheet(self.sheet, self.game, scopes)
        for name in ("color", "icon"):
            text = getattr(self.sheet, name)
            if any(len({each.scope().text(text) for each in group}) > 1 for group in forms.values()):
                self.sheet = self.sheet.model_copy(update={name: wording("")})
        return [
            replace(forms[layout][0], seed="", values=forms[layout][0].values | {"name": ""})
            for layout in sorted(forms, key=str)
        ]


def _fixed(fit: Fit, text: str) -> Filler:
    """What is the same on every sheet has to fit: it would give each one a back."""
    if fit.rest:
        raise mistake(f"{quoted(text)} does not fit its place on the sheet.", "Shorten it, or widen its block.")
    return lambda _: fit


_names = lru_cache(8)(known_names)


@lru_cache(maxsize=512)
def _ticks(count: int, kind: str) -> Copy:
    return (Ticks(limits.within(count, limits.TICKS, "ticks on one track"), kind == "circles"),) if count > 0 else ()
