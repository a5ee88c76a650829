"""Commands for characters."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

import generator
from generator.cli.common import (
    DATA_ENDINGS,
    Force,
    GameOption,
    Ink,
    Level,
    Open,
    Output,
    Paper,
    Pins,
    Seed,
    app,
    default_path,
    load,
    pairs,
    progress,
    save_printout,
    say,
    say_notes,
)
from generator.errors import mistake
from generator.names import counted

Fillable = Annotated[bool, typer.Option("--fillable", help="Make the empty boxes and ticks form fields.")]
PerPage = Annotated[int | None, typer.Option(help="1, or 4 for compact sheets to cut apart.  [default: 4 in a funnel]")]


@app.command()
def characters(
    count: Annotated[int | None, typer.Option("--count", "-n", help="How many.  [default: one page]")] = None,
    level: Level = None,
    pins: Pins = None,
    blank: Annotated[bool, typer.Option("--blank", help="Print empty sheets.")] = False,
    fillable: Fillable = False,
    per_page: PerPage = None,
    game: GameOption = None,
    seed: Seed = None,
    paper: Paper = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Roll characters, as sheets or as YAML or JSON to keep."""
    loaded, fixed, seed = load(game), pairs(pins, "--set"), seed or generator.new_seed()
    if count is None:
        count = per_page or loaded.sheets_to_a_page(level)
    if blank:
        sheets = generator.blank_sheets(
            loaded, count, level=level, pins=fixed, paper=paper, ink=ink, fillable=fillable, per_page=per_page
        )
        save_printout(sheets, output or default_path(loaded.id, "blank"), force, open_=open_)
        return
    notes: dict[generator.Problem, None] = {}

    def each() -> Iterator[generator.Character]:
        for character in generator.each_character(loaded, count, seed=seed, level=level, pins=fixed):
            notes.update(dict.fromkeys(character.notes))
            yield character

    rolled = each()
    if output and output.suffix.lower() != ".pdf":
        _save(rolled, count, output, force)
        say(f"Seed: {seed}\n{output}: {counted(count, 'character')}. Print with: ruinpress sheet {output}")
        say_notes(notes)
        return
    with progress("Sheets", count) as counter:
        sheets = generator.sheets(
            loaded, rolled, paper=paper, ink=ink, fillable=fillable, per_page=per_page, progress=counter
        )
    save_printout(sheets, output or default_path(loaded.id, "characters", seed), force, seed, open_)
    say_notes(notes)


@app.command()
def sheet(
    saved: Annotated[
        list[Path] | None, typer.Argument(help="YAML or JSON files of characters, or a spreadsheet.")
    ] = None,
    form: Annotated[
        list[Path] | None,
        typer.Option(metavar="BLANK.pdf", help="Fill in this PDF form. With no characters, show its fields."),
    ] = None,
    mapping: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="FIELD=COLUMN", help="Say which column fills a field or a value."),
    ] = None,
    sheets_: Annotated[
        list[str] | None, typer.Option("--sheet", help="This sheet of a workbook, by name or number.")
    ] = None,
    by_column: Annotated[
        bool | None, typer.Option("--by-column/--by-row", help="Whether each character is a column.")
    ] = None,
    fillable: Fillable = False,
    per_page: PerPage = None,
    game: GameOption = None,
    paper: Paper = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print saved characters or a spreadsheet of them, on a game's sheet, a general one or a publisher's PDF."""
    from generator.reading.party_file import PARTY_ENDINGS

    saved, loaded, notes = saved or [], load(game) if game else None, list[generator.Problem]()
    columns = {field: "+".join(own) for field, own in pairs(mapping, "--map").items()}
    spreadsheet = next((path for path in saved if path.suffix.lower() in PARTY_ENDINGS), None)
    is_saving = bool(output and output.suffix.lower() in DATA_ENDINGS)
    _refuse_senseless(
        saved, spreadsheet, form, game, per_page, bool(columns), bool(sheets_) or by_column is not None, is_saving
    )
    if not saved and form:
        guide = generator.form_guide(form, paper=paper, ink=ink)
        save_printout(guide, output or default_path(form[0].stem, "fields"), force, open_=open_)
        return
    rows = generator.read_party(spreadsheet, sheet=sheets_ or (), by_column=by_column) if spreadsheet else None

    def each() -> Iterator[generator.Character]:
        sources = (generator.each_saved_character(path, loaded) for path in saved)
        for character in generator.party_characters(rows, loaded, columns) if rows and loaded else chain(*sources):
            notes.extend(character.notes)
            yield character

    if output and is_saving:
        say(f"{output}: {_save(each(), 0, output, force)} saved.")
        say_notes(notes)
        return
    with progress("Sheets") as counter:
        options: dict[str, Any] = {"paper": paper, "ink": ink, "fillable": fillable, "progress": counter}
        if form:
            sheets = generator.form_sheets(form, rows or each(), mapping=columns, **options)
        elif rows:
            sheets = generator.party_sheets(rows, loaded, mapping=columns, per_page=per_page, **options)
        else:
            first = next(party := each())
            sheets = generator.sheets(first.game, chain([first], party), per_page=per_page, **options)
    save_printout(sheets, output or default_path(saved[0].stem, "sheets"), force, open_=open_)
    say_notes(notes)


def _refuse_senseless(
    saved: list[Path],
    spreadsheet: Path | None,
    form: list[Path] | None,
    game: str | None,
    per_page: int | None,
    is_mapped: bool,
    has_sheet: bool,
    is_saving: bool,
) -> None:
    pdf = next((path for path in saved if path.suffix.lower() == ".pdf"), None)
    faults = [
        (not (saved or form), "There are no characters to print.", "Name a file of them, or add --form BLANK.pdf."),
        (pdf, f"{pdf} is not a file of characters.", f"If it is a form, write --form {pdf}."),
        (spreadsheet and len(saved) > 1, "A spreadsheet is printed by itself.", "Name one file."),
        (has_sheet and not spreadsheet, "--sheet and --by-column are for a spreadsheet.", "Leave them out."),
        (is_mapped and not (spreadsheet or (form and saved)), "--map needs a spreadsheet.", "Name one."),
        (form and (per_page or is_saving), "A form is printed whole, as a PDF.", "Leave out --per-page, or change -o."),
        (
            form and game and (spreadsheet or not saved),
            "A form takes the place of a game's sheet.",
            "Leave out --game.",
        ),
        (is_saving and spreadsheet and not game, "Saved characters belong to a game.", "Add --game."),
    ]
    for is_wrong, message, hint in faults:
        if is_wrong:
            raise mistake(message, hint)


def _save(party: "Iterable[generator.Character]", expected: int, output: Path, force: bool) -> int:
    """Gives how many were saved."""
    count = 0

    def counted() -> Iterator[generator.Character]:
        nonlocal count
        for count, character in enumerate(party, 1):
            if counter:
                counter(count, 0)
            yield character

    with progress("Characters", expected) as counter:
        generator.save_characters(counted(), output, force)
    return count


@app.command("level-up")
def level_up(
    saved: Annotated[list[Path], typer.Argument(help="YAML or JSON files of characters.")],
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Raise only this character.")] = None,
    pins: Pins = None,
    game: GameOption = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write here, and leave SAVED as it is.")] = None,
    force: Force = False,
) -> None:
    """Raise saved characters by one level. Give the player's choices with --set advance=..."""
    with progress("Characters") as counter:
        report = generator.level_up_saved(
            saved,
            pairs(pins, "--set"),
            only=only or (),
            game=load(game) if game else None,
            output=output,
            force=force,
            progress=counter,
        )
    for name, changes in report.changes:
        say(name, *(f"  {change}" for change in changes))
    for path, before in report.files:
        say(f"Saved as {path}. The version before is {before}." if before else f"Saved as {path}.")
    say_notes(report.notes)
