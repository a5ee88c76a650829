"""One character's values on a form's pages."""

from collections.abc import Mapping
from pathlib import Path

from generator.documents.card_pictures import blur_notes
from generator.documents.headed_pages import HeadedPages
from generator.documents.packet.handouts import pictured_note
from generator.errors import Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.press.interface import (
    EMPTY,
    FormField,
    FormFieldKind,
    FormStamper,
    Node,
    PdfForm,
    Piece,
    Story,
    as_typed,
)
from generator.reading.files import inside, is_file
from generator.reading.headings import letters, ticked
from generator.reading.located import place_of


class FormFiller:
    def __init__(self, paper: HeadedPages, form: PdfForm, folder: Path) -> None:
        """Pictures are found in `folder`."""
        self.job, self.form, self.folder = paper.job, form, folder
        self.stamper = FormStamper(paper.stamper, as_typed(paper.job.say("see_later"), "flavor"))
        self._choices: dict[str, list[str]] = {}
        for field in form.fields:
            if field.is_tick and field.choice not in (own := self._choices.setdefault(field.name, [])):
                own.append(field.choice)

    def pages(self, values: Mapping[str, str]) -> tuple[list[Piece], list[Story]]:
        """`values` are by the fields' names; a field that is left out keeps its own. Also gives what continues."""
        marks: list[list[Node]] = [[] for _ in self.form.pages]
        continued: dict[str, Story] = {}
        for field in self.form.fields:
            value = values.get(field.name)
            try:
                if field.is_tick:
                    node = self.stamper.tick(field, bool(field.value) if value is None else self._is_on(field, value))
                elif field.kind is FormFieldKind.BUTTON:
                    node = self._picture(field, value) if value else EMPTY
                else:
                    node, in_full = self.stamper.text(field, field.value if value is None else value)
                    if in_full:
                        continued.setdefault(field.name, Story(as_typed(field.label or field.name, "h2") + in_full, 2))
            except RuinpressError as error:
                raise error.at(place_of(value)) from None
            marks[field.page].append(node)
        pages = [page.with_marks(*own) for page, own in zip(self.form.pages, marks, strict=True)]
        return pages, list(continued.values())

    def _is_on(self, field: FormField, value: str) -> bool:
        choices = self._choices[field.name]
        if value and letters(value) in map(letters, choices):
            return letters(value) == letters(field.choice)
        answer = ticked(value)
        if answer is False or (answer and len(choices) == 1):
            return answer
        if len(choices) > 1:
            raise mistake(f"{quoted(value)} is not a choice for {quoted(field.name)}.", did_you_mean(value, choices))
        raise mistake(f"{quoted(field.name)} is a tick box, and cannot hold {quoted(value)}.", "Write yes or no.")

    def _picture(self, field: FormField, name: str) -> Node:
        if not is_file(path := inside(self.folder, name)):
            hint = f"{quoted(field.name)} takes a picture: put its file in {self.folder.resolve().name}."
            raise mistake(f"There is no picture {quoted(name)}.", hint)
        marks, dpi = self.stamper.picture(field, path)
        notes = self.job.press.notes
        notes += [note for note in blur_notes(path, dpi) if note not in notes]
        return marks


def form_notes(form: PdfForm, path: Path) -> list[Problem]:
    return [pictured_note(path, form.pictured)] if form.pictured else []
