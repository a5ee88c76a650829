"""Commands for characters."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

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
    rolled = generator.each_character(loaded, count, seed=seed, level=level, pins=fixed)
    if output and output.suffix.lower() != ".pdf":
        _save(rolled, count, output, force)
        say(f"Seed: {seed}\n{output}: {counted(count, 'character')}. Print with: ruinpress sheet {output}")
        return
    with progress("Sheets", count) as counter:
        sheets = generator.sheets(
            loaded, rolled, paper=paper, ink=ink, fillable=fillable, per_page=per_page, progress=counter
        )
    save_printout(sheets, output or default_path(loaded.id, "characters", seed), force, seed, open_)


@app.command()
def sheet(
    saved: Annotated[list[Path], typer.Argument(help="YAML or JSON files of characters.")],
    fillable: Fillable = False,
    per_page: PerPage = None,
    game: GameOption = None,
    paper: Paper = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print saved characters."""
    loaded, notes = load(game) if game else None, list[generator.Problem]()

    def each() -> Iterator[generator.Character]:
        for path in saved:
            for character in generator.each_saved_character(path, loaded):
                notes.extend(character.notes)
                yield character

    first = next(party := each())
    if output and output.suffix.lower() in DATA_ENDINGS:
        say(f"{output}: {_save(chain([first], party), 0, output, force)} saved.")
    else:
        with progress("Sheets") as counter:
            sheets = generator.sheets(
                first.game,
                chain([first], party),
                paper=paper,
                ink=ink,
                fillable=fillable,
                per_page=per_page,
                progress=counter,
            )
        save_printout(sheets, output or default_path(saved[0].stem, "sheets"), force, open_=open_)
    say_notes(notes)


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
