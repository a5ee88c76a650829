"""Commands for dice and random tables."""

import re
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli.common import (
    Force,
    GameOption,
    Ink,
    Open,
    Output,
    Paper,
    Seed,
    app,
    default_path,
    load,
    save_printout,
    say,
    say_notes,
)
from generator.errors import mistake
from generator.reading.files import is_file

_WIDEST = 60  # a longer result pushes its own odds to the right, and no others


@app.command(context_settings={"ignore_unknown_options": True})
def roll(
    formula: Annotated[
        list[str],
        typer.Argument(
            metavar="FORMULA|TABLE|FILE [TABLE]", help='Such as 3d6, "4d6 drop lowest", weapons or notes.md Weather.'
        ),
    ],
    odds: Annotated[bool, typer.Option("--odds", help="Show the exact odds instead.")] = False,
    count: Annotated[int, typer.Option("--count", "-n", help="How many times.")] = 1,
    game: GameOption = None,
    seed: Seed = None,
) -> None:
    """Roll dice, or roll on one of a game's tables, or on the tables in a file of your own."""
    from generator.rolling.throws import needs_game

    text = " ".join(formula)
    if unknown := [word for word in formula if word.startswith("--")]:
        raise mistake(f"roll has no option {unknown[0]}.", "See ruinpress roll --help.")
    if _names_a_file(formula[0]):
        if game:
            raise mistake("A file's tables need no game.", "Leave out --game.")
        _roll_file(Path(formula[0]), " ".join(formula[1:]), odds, count, seed)
        return
    loaded = load(game) if game or needs_game(text) else None
    if odds:
        chances = generator.odds(text, loaded)
        _say_odds({str(result): chance for result, chance in chances.items()})
        if all(isinstance(result, int) for result in chances):
            say(f"Mean: {float(sum(int(result) * chance for result, chance in chances.items())):g}")
        return
    for throw in generator.roll(text, loaded, seed=seed, count=count):
        say(f"{throw}  (rolled {' '.join(map(str, throw.dice))})" if throw.dice else throw)
        for name, value in throw.value.items() if isinstance(throw.value, dict) else ():
            if name not in ("name", "icon", "color"):
                say(f"  {name}: {generator.show(value)}")


def _names_a_file(word: str) -> bool:
    """A stray file called d6 or weapons changes nothing, and weapons.text is a formula."""
    if not re.search(r"[./\\]", word):
        return False
    from generator.reading.random_tables import ENDINGS

    return is_file(Path(word)) or word.lower().endswith(ENDINGS)


def _roll_file(path: Path, name: str, odds: bool, count: int, seed: str | None) -> None:
    found = generator.read_tables(path).select(*filter(None, [name]))
    found.check()
    several = len(found.tables) > 1
    if odds:
        for index, table in enumerate(found.tables):
            if several:
                if index:
                    say("")
                say(f"{table.name} ({table.dice})")
            _say_odds(generator.table_odds(table))
    else:
        for index, result in enumerate(generator.roll_tables(found, seed=seed, count=count)):
            if several and index and index % len(found.tables) == 0:
                say("")
            _say_roll(result, several)
    say_notes(found.notes)


def _say_roll(result: "generator.TableRoll", is_labelled: bool, indent: str = "") -> None:
    (_, name), *others = result.cells
    dice = ", ".join(f"{dice}: {number}" for dice, number in result.dice)
    lines = [f"{result.table}: " * is_labelled + f"{name}  ({dice})"]
    lines += [f"  {heading}: {text}" if heading else f"  {text}" for heading, text in others if text]
    say(*(indent + line.replace("\n", f"\n{indent}    ") for line in lines))
    for further in result.further:
        _say_roll(further, True, indent + "  ")


def _say_odds(chances: Mapping[str, Fraction]) -> None:
    width, top = min(max(map(len, chances)), _WIDEST), max(chances.values())
    fractions = max(len(str(chance)) for chance in chances.values())
    side = ">" if all(result.lstrip("-").isdecimal() for result in chances) else "<"
    for result, chance in chances.items():
        bar = "#" * round(30 * chance / top)
        say(f"{result:{side}{width}}  {float(chance):7.2%}  {chance!s:>{fractions}}  {bar}".rstrip())


@app.command()
def tables(
    files: Annotated[list[Path], typer.Argument(help="Text, Markdown, spreadsheets, JSON or YAML.")],
    only: Annotated[list[str] | None, typer.Option(metavar="TABLE", help="Print only this table.")] = None,
    game: Annotated[str | None, typer.Option("--game", "-g", help="Print in this game's look.")] = None,
    paper: Paper = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print random tables of your own."""
    found = generator.read_tables(files).select(*only or ())
    printout = generator.tables(load(game) if game else None, found, paper=paper, ink=ink)
    save_printout(printout, output or default_path(found.title, "tables"), force, open_=open_)
    say_notes(found.notes)
