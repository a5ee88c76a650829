"""A game whose sheet is a PDF."""

from generator.dice.wording import Wording
from generator.documents.credits import credit_text
from generator.documents.forms.filling import FormFiller, form_notes
from generator.documents.forms.matching import field_named
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.errors import RuinpressError, mistake
from generator.games.game import Game
from generator.games.printed import FormSlot, Sheet
from generator.press.interface import FROM_THE_EDGE, MM, FormField, FormFieldKind, PdfForm, Piece, Rectangle, Story
from generator.reading.files import inside, is_file
from generator.reading.located import Scalar, place_of, placed
from generator.rolling.scope import Scope

_MARGIN = 12 * MM


class GameForm:
    def __init__(self, job: Job, game: Game, sheet: Sheet) -> None:
        place = place_of(sheet.form, sheet.place_)
        paths = [inside(folder, sheet.form, place) for folder in game.folders]
        self._path = next(filter(is_file, paths), paths[0])
        form = job.press.read_form(self._path, place)
        job.press.notes.extend(form_notes(form, self._path))
        self._texts: dict[str, Wording] = {}
        for name, text in sheet.fields.items():
            self._texts[field_named(name, form.fields, place_of(name, text.place))] = text
        placed_fields = [_field(slot, number, form) for number, slot in enumerate(sheet.slots, 1)]
        self._texts |= {field.name: slot.text for field, slot in zip(placed_fields, sheet.slots, strict=True)}
        self._job, self._form = job, form._replace(fields=form.fields + placed_fields)
        self._ticks = {field.name for field in self._form.fields if field.kind is FormFieldKind.TICK}
        self._fillers: dict[float, FormFiller] = {}

    def reads(self, name: str) -> bool:
        return any(name in formula.reads for text in self._texts.values() for formula in text.formulas)

    def pages(self, scope: Scope, footer: Footer, blank: bool) -> tuple[list[Piece], list[Story]]:
        """A credit, or a packet's table and seat, goes under the form, which shrinks to make room."""
        job, length = self._job, self._job.paper[0] - 2 * _MARGIN
        seed = job.say("seed", seed=footer.seed) if footer.whose else ""
        foot = " · ".join(filter(None, (footer.whose, seed, credit_text(job))))
        lines = job.small_print.lines(foot, length) if foot else ()
        room = FROM_THE_EDGE + job.small_print.depth(lines) if lines else 0
        if room not in self._fillers:
            self._fillers[room] = FormFiller(HeadedPages(job), self._form.on_paper(job.paper, room), self._path.parent)
        values = {name: self._value(name, text, scope, blank) for name, text in self._texts.items()}
        pages, continued = self._fillers[room].pages(values)
        if lines:
            pages = [page.with_marks(job.small_print.along("bottom", lines, length)) for page in pages]
        return pages, continued

    def _value(self, name: str, text: Wording, scope: Scope, blank: bool) -> str:
        if blank and text.formulas:
            return ""
        if name in self._ticks and text.lone:
            return "yes" if scope.holds(text.lone) else ""
        try:
            return placed(Scalar(scope.markdown(text)), text.place)
        except RuinpressError as error:
            raise error.at(text.place) from None


def _field(slot: FormSlot, number: int, form: PdfForm) -> FormField:
    if slot.page > len(form.pages):
        raise mistake(f"The form has no page {slot.page}.", f"Its last is {len(form.pages)}.", slot.place_)
    page, area = form.pages[slot.page - 1], Rectangle(slot.x * MM, slot.y * MM, slot.width * MM, slot.height * MM)
    if area.x + area.width > page.width + 1 or area.y + area.height > page.height + 1:
        hint = f"The page is {page.width / MM:.0f} x {page.height / MM:.0f} mm, measured from its top left."
        raise mistake("This slot runs off the page.", hint, slot.place_)
    kind = FormFieldKind.TICK if slot.tick else FormFieldKind.LINES if slot.lines else FormFieldKind.LINE
    label = slot.label or " ".join(formula.text for formula in slot.text.formulas).capitalize() or slot.text.text
    return FormField(f"slot {number}", kind, slot.page - 1, area, label, slot.size, slot.align)
