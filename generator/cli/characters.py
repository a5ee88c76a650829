"""Commands for characters and dice."""

from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli.common import (
    Force,
    GameOption,
    Ink,
    Level,
    Open,
    Output,
    Paper,
    Pins,
    Seed,
    announce,
    app,
    default_path,
    load,
    pairs,
    progress,
)
from generator.errors import mistake

Fillable = Annotated[bool, typer.Option("--fillable", help="Make the empty boxes and ticks form fields.")]
PerPage = Annotated[int | None, typer.Option(help="1, or 4 for compact sheets to cut apart.  [default: 4 in a funnel]")]
_DATA = (".yaml", ".yml", ".json")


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
        announce(sheets.save(output or default_path(loaded.id, "blank"), force), open_=open_)
        return
    rolled = generator.each_character(loaded, count, seed=seed, level=level, pins=fixed)
    if output and output.suffix.lower() != ".pdf":
        generator.save_characters(rolled, output, force)
        print(f"Seed: {seed}\n{output}: {count} character{'s' * (count != 1)}. Print with: ruinpress sheet {output}")
        return
    with progress("Sheets", count) as counter:
        sheets = generator.sheets(
            loaded, rolled, paper=paper, ink=ink, fillable=fillable, per_page=per_page, progress=counter
        )
    announce(sheets.save(output or default_path(loaded.id, "characters", seed), force), seed, open_)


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
    loaded = load(game) if game else None
    party = [character for path in saved for character in generator.load_characters(path, loaded)]
    if output and output.suffix.lower() in _DATA:
        print(f"{generator.save_characters(party, output, force)}: {len(party)} saved.")
        return
    with progress("Sheets", len(party)) as counter:
        sheets = generator.sheets(
            party[0].game, party, paper=paper, ink=ink, fillable=fillable, per_page=per_page, progress=counter
        )
    announce(sheets.save(output or default_path(saved[0].stem, "sheets"), force), open_=open_)


@app.command("level-up")
def level_up(
    saved: Annotated[Path, typer.Argument(help="A YAML or JSON file of characters.")],
    pins: Pins = None,
    game: GameOption = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write here, and leave SAVED as it is.")] = None,
    force: Force = False,
) -> None:
    """Raise saved characters by one level. Give the player's choices with --set advance=..."""
    party = generator.load_characters(saved, load(game) if game else None)
    results = [generator.level_up(character, pairs(pins, "--set")) for character in party]
    party = [character for character, _ in results]
    if output and output.resolve() != saved.resolve():
        ending = f"Saved as {generator.save_characters(party, output, force)}."
    else:
        ending = f"Saved as {saved}. The version before is {generator.update_characters(party, saved)}."
    for character, changes in results:
        print(character.name, *changes, sep="\n  ")
    print(ending)


@app.command(context_settings={"ignore_unknown_options": True})
def roll(
    formula: Annotated[
        list[str], typer.Argument(metavar="FORMULA|TABLE", help='Such as 3d6, "4d6 drop lowest" or weapons.')
    ],
    odds: Annotated[bool, typer.Option("--odds", help="Show the exact odds instead.")] = False,
    count: Annotated[int, typer.Option("--count", "-n", help="How many times.")] = 1,
    game: GameOption = None,
    seed: Seed = None,
) -> None:
    """Roll dice, or roll on one of a game's tables."""
    from generator.rolling.throws import needs_game

    text = " ".join(formula)
    if unknown := [word for word in formula if word.startswith("--")]:
        raise mistake(f"roll has no option {unknown[0]}.", "See ruinpress roll --help.")
    loaded = load(game) if game or needs_game(text) else None
    if odds:
        chances = generator.odds(text, loaded)
        width, top = max(len(str(result)) for result in chances), max(chances.values())
        fractions = max(len(str(chance)) for chance in chances.values())
        for result, chance in chances.items():
            bar = "#" * round(30 * chance / top)
            print(f"{result!s:>{width}}  {float(chance):7.2%}  {chance!s:>{fractions}}  {bar}".rstrip())
        if all(isinstance(result, int) for result in chances):
            print(f"Mean: {float(sum(int(result) * chance for result, chance in chances.items())):g}")
        return
    for throw in generator.roll(text, loaded, seed=seed, count=count):
        print(f"{throw}" + f"  (rolled {' '.join(map(str, throw.dice))})" * bool(throw.dice))
        for name, value in throw.value.items() if isinstance(throw.value, dict) else ():
            if name not in ("name", "icon", "color"):
                print(f"  {name}: {generator.show(value)}")
