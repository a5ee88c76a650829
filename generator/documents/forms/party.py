"""A spreadsheet's characters on a form, and the guide to a form's fields."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from generator.documents.bodies import grid
from generator.documents.forms.filling import FormFiller, form_notes
from generator.documents.forms.matching import Source, account, match, names_of
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job, Progress
from generator.documents.printout import Printout
from generator.errors import NOWHERE, Kind, Place, Problem, mistake, quoted
from generator.press.interface import FormFieldKind, Node, Page, PdfForm, Story, as_typed
from generator.reading.headings import NAME, letters, meaning
from generator.reading.located import Fields, Scalar, place_of, placed
from generator.reading.party_file import Party

_NO_FIELDS = (
    "Use the publisher's form-fillable edition. Or place values on this one by position: "
    "ruinpress new FOLDER --form {name}"
)


def open_form(
    paths: Sequence[Path], paper: str | None, usual_paper: str, ink: str, fillable: bool
) -> tuple[Job, PdfForm]:
    """Several files are one form. It is on the paper that was asked for, or else on its own Letter or A4."""
    job = Job(None, paper or usual_paper, ink, fillable)
    form, path, notes = PdfForm([], [], []), paths[0], list[Problem]()
    for each in paths:
        form = form.followed_by(own := job.press.read_form(each, NOWHERE))
        notes += form_notes(own, each)
    if not names_of(form.fields):
        raise mistake(
            f"{path.name} has no form fields to fill in.", _NO_FIELDS.format(name=path.name), kind=Kind.NO_FORM_FIELDS
        )
    if not paper and form.paper_name not in ("", job.paper_name):
        hint = f"To scale it, add --paper {job.paper_name}."
        job = Job(None, form.paper_name, ink, fillable)
        job.press.notes.append(Problem(f"The form is for {form.paper_name.title()} paper, and prints so.", hint))
    if form.is_wide:
        job.paper = job.paper[1], job.paper[0]
    job.press.notes.extend(notes)
    return job, form.on_paper(job.paper)


def headings_to_match(party: Party, mapping: Mapping[str, str]) -> list[str]:
    """An empty column counts only if it is asked for."""
    named = {letters(name) for pair in mapping.items() for side in pair for name in (side, *side.split("+"))}
    return [each for each in party.headings if letters(each) in named or any(row[each] for row in party.rows)]


def party_on_form(
    job: Job, form: PdfForm, party: Party, mapping: Mapping[str, str], progress: Progress | None
) -> Printout:
    filled = headings_to_match(party, mapping)
    if not (sources := match(form.fields, filled, mapping)):
        hint = "Name them alike, or add --map FIELD=COLUMN. To see the fields, leave out the spreadsheet."
        raise mistake("No column matches a field of the form.", hint, Place(party.rows[0].place.file), Kind.NO_MATCH)
    paper = HeadedPages(job)
    filler, ticks = FormFiller(paper, form, party.folder), {field.name for field in form.fields if field.is_tick}
    name_column = next((heading for heading in party.headings if meaning(heading) == NAME), party.headings[0])
    characters: list[list[Page]] = []
    for done, row in enumerate(party.rows, 1):
        with job.press.naming_all_missing((text, row.place) for text in row.values()):
            pieces, continued = filler.pages(
                {name: _value(row, each, name in ticks, party) for name, each in sources.items()}
            )
            if continued:
                pieces += paper.signed(
                    paper.write(row[name_column], job.say("form_continued"), continued, ruled=True), Footer()
                )
            first, *rest = map(job.press.page, pieces)
        characters.append([first.marked(row[name_column] or str(done)), *rest])
        if progress:
            progress(done, len(party.rows))
    printout = _bound(paper, party.title, characters)
    return replace(printout, notes=[*account(form.fields, filled, sources), *party.notes, *printout.notes])


def _value(row: Fields, source: Source, is_tick: bool, party: Party) -> str:
    """A run of tick boxes counts up to the cell's number. The last of a run of lines takes all that is left."""
    if len(source.headings) > 1:
        return placed(Scalar(" ".join(filter(None, (row[each] for each in source.headings)))), row.place)
    (heading,) = source.headings
    cell: str = row[heading]
    if source.items == 1 or not cell:
        return cell
    if is_tick:
        if not cell.isdecimal() or int(cell[:9]) > source.items:
            message = f"{quoted(heading)} is a row of {source.items} tick boxes, and cannot hold {quoted(cell)}."
            raise mistake(message, "Write how many are ticked.", place_of(cell))
        return "yes" if source.item < int(cell) else ""
    items = party.items(heading, cell)
    own = items[source.item :] if source.item == source.items - 1 else items[source.item : source.item + 1]
    return placed(Scalar("; ".join(own)), place_of(cell))


def _bound(paper: HeadedPages, title: str, characters: list[list[Page]]) -> Printout:
    """If anyone has a second page, each starts on a sheet of paper of its own."""
    job, two_sided = paper.job, any(len(pages) > 1 for pages in characters)
    notes = cache(lambda: job.press.page(paper.signed([paper.notes()], Footer())[0]))
    pages = [page for own in characters for page in ([*own, notes()] if two_sided and len(own) % 2 else own)]
    edge = "short" if job.paper[0] > job.paper[1] else "long"
    return job.printout(title, pages, edge if two_sided else "")


def guide_to_fields(job: Job, form: PdfForm, title: str) -> Printout:
    """Each field's name in its box. Where that is too small, a number that a last page explains."""
    paper = HeadedPages(job)
    stamper, names = FormFiller(paper, form, Path()).stamper, names_of(form.fields)
    numbers = {name: number for number, name in enumerate(names, 1)}
    marks: list[list[Node]] = [[] for _ in form.pages]
    unnamed: dict[str, list[str]] = {}
    for field in (field for field in form.fields if field.name):
        node, is_named = stamper.guide(field, numbers[field.name])
        marks[field.page].append(node)
        if not is_named or field.kind is FormFieldKind.RADIO:
            unnamed.setdefault(field.name, []).append(field.choice if field.kind is FormFieldKind.RADIO else "")
    pieces = [page.with_marks(*own) for page, own in zip(form.pages, marks, strict=True)]
    if unnamed:
        rows = [
            (
                as_typed(str(numbers[name]), "td", bold=True),
                as_typed(name, "td") + as_typed(", ".join(filter(None, choices)), "small"),
            )
            for name, choices in unnamed.items()
        ]
        key = [Story(grid(["", ""], rows), columns=3)]
        pieces += paper.signed(paper.write(job.say("form_fields"), title, key), Footer())
    printout = job.printout(title, list(map(job.press.page, pieces)))
    return replace(printout, extra_files={".csv": (_spreadsheet(names), "Fill in a row for each character.")})


def _spreadsheet(names: list[str]) -> bytes:
    """With the mark that tells Excel its encoding. A heading must not start as a formula does."""
    csv.writer(text := io.StringIO()).writerow(f"'{name}" if name[0] in "=+-@" else name for name in names)
    return text.getvalue().encode("utf-8-sig", "replace")
