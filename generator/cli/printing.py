"""Commands for packets, cards and the GM's pages."""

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
    announce,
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


@app.command()
def packet(
    event: Annotated[
        Path | None,
        typer.Argument(help="An event file, or a schedule's spreadsheet. A packet's own event file rebuilds it."),
    ] = None,
    tables: Annotated[int | None, typer.Option(help="How many tables.  [default: 1]")] = None,
    players: Annotated[int | None, typer.Option(help="How many at each.  [default: 6]")] = None,
    names: Annotated[Path | None, typer.Option(help="A spreadsheet of who plays at a schedule's tables.")] = None,
    level: Level = None,
    pins: Pins = None,
    parts: Annotated[
        list[str] | None,
        typer.Option(help="Only these (sheets,rules), or all but these (no-signup,no-tents)."),
    ] = None,
    sides: Annotated[int | None, typer.Option(help="1 for a printer that cannot do both.  [default: 2]")] = None,
    economy: Annotated[
        bool | None, typer.Option(help="Shared rules, no spares or cardstock, and colour for the sheets alone.")
    ] = None,
    short_adventures: Annotated[bool, typer.Option("--short-adventures", help="One sheet each.")] = False,
    reroll: Annotated[
        list[str] | None, typer.Option(metavar="TABLE.SEAT", help="Replace 2.4, 2.spare-1, 2.adventure or 2.hauls.")
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="TABLE[.SEAT]", help="Reprint one table, or 2.4, 2.spare-1 or 2.adventure.")
    ] = None,
    game: GameOption = None,
    seed: Seed = None,
    paper: Paper = None,
    ink: Annotated[str | None, typer.Option(help="color or mono.  [default: color]")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The packet's folder.  [default: in ./output/]")
    ] = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print everything for a convention's tables."""
    if event and game:
        raise mistake("The event file says which games are played.", "Leave out --game.")
    with progress("Tables") as counter:
        made = generator.packet(
            event or load(game),
            tables=tables,
            players=players,
            level=level,
            pins=pairs(pins, "--set") or None,
            seed=seed,
            paper=paper,
            ink=ink,
            sides=sides,
            economy=economy,
            short_adventures=short_adventures,
            parts=parts or (),
            reroll=reroll or (),
            only=only,
            names=names,
            progress=counter,
        )
    folder = output or made.home or default_path("packet", made.event.title, made.seed, ending="")
    written = made.save(folder, force)
    say(*made.changes)
    if made.is_compared and not made.changes:
        say("Nothing on paper has changed since the last build.")
    whole = [file for file in written if file.path.parent != folder / "tables"]
    if made.is_compared and folder == made.home:  # only the reprints are for the copy shop
        whole = [file for file in whole if file.path.parent != folder or not file.pages]
        whole.append(generator.Written(folder, advice="Its main PDFs hold the whole packet, up to date."))
        written = whole
    announce(sorted(whole, key=lambda file: file.path.parent != folder / "reprints"), made.seed, open_)
    if len(whole) < len(written):
        say(f"{folder / 'tables'}: the same pages table by table, for printing at home.")
    say_notes(made.notes)


@app.command()
def cards(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Spreadsheets, JSON, YAML, Markdown, pictures or folders. Without any, a game's deck."),
    ] = None,
    deck: Annotated[str | None, typer.Option(help="Which of the game's decks.")] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="FIELD=VALUE", help="Keep only the cards that match.")
    ] = None,
    sort: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Order by this field.")] = None,
    names: Annotated[
        list[str] | None, typer.Option(help="Only these: names with commas between, or a text file of them.")
    ] = None,
    mapping: Annotated[
        list[str] | None, typer.Option("--map", metavar="ROLE=COLUMN", help="Say what a column is.")
    ] = None,
    sheet: Annotated[list[str] | None, typer.Option(help="Only this sheet of a workbook, by name or number.")] = None,
    size: Annotated[str, typer.Option(help="poker, bridge, tarot, mini, index, or WxH (63x88, 2.5x3.5in).")] = "poker",
    layout: Annotated[
        str | None, typer.Option(help="duplex, duplex-short, fronts, fold or single.  [default: duplex]")
    ] = None,
    separate: Annotated[
        str | None, typer.Option(metavar="same|reversed", help="Put the backs in their own file, in this order.")
    ] = None,
    service: Annotated[str | None, typer.Option(help="drivethrucards, gamecrafter, makeplayingcards or tts.")] = None,
    template: Annotated[
        str | None, typer.Option(metavar="CARD.html", help="Your own design, or creature, full-art or playing-card.")
    ] = None,
    back: Annotated[str | None, typer.Option(help="The deck's back: a picture, a template or a text.")] = None,
    picture_bleed: Annotated[
        float | None,
        typer.Option(metavar="MM", help="The bleed that finished pictures include.  [default: by their shape]"),
    ] = None,
    box: Annotated[bool, typer.Option("--box", help="Add a tuck box.")] = False,
    game: GameOption = None,
    seed: Annotated[str | None, typer.Option(hidden=True)] = None,
    paper: Annotated[
        str | None,
        typer.Option(help="letter, a4, legal, tabloid or a3.  [default: as saved by calibrate, else letter]"),
    ] = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print a deck: a game's, or your own file's."""
    if (files and deck) or ((mapping or sheet) and not files):
        raise mistake("--deck is for a game's cards, and --map and --sheet for a file's.", "Give one or the other.")
    loaded = load(game) if game or not files else None
    if loaded and not files:
        source = generator.deck(loaded, deck)
    else:
        source = generator.read_cards(
            files or [],
            mapping={role: ",".join(columns) for role, columns in pairs(mapping, "--map").items()},
            sheet=sheet or (),
            template=template,
        )
        say(f"Columns: {source.understood}", *(f"Note: {note}" for note in source.notes))
    wanted = [
        name
        for text in names or ()
        for name in (generator.read_names(Path(text)) if text.lower().endswith(".txt") else [text])
    ]
    source = source.select(where or (), sort or (), wanted)
    layout = layout or ("single" if output and output.suffix.lower() == ".png" else None)
    with progress("Cards") as counter:
        printout = generator.cards(
            loaded,
            source,
            size=size,
            layout=layout,
            separate=separate,
            service=service,
            box=box,
            template=template,
            back=back,
            picture_bleed=picture_bleed,
            paper=paper,
            ink=ink,
            progress=counter,
        )
    save_printout(printout, output or default_path(source.title, "cards", ending=printout.ending), force, open_=open_)


@app.command()
def card_template(
    name: Annotated[str, typer.Argument(help="creature, full-art or playing-card.")],
    folder: Annotated[Path, typer.Argument(help="Where to put it.")] = Path(),
) -> None:
    """Copy a card template, with a list that suits it, to make your own."""
    template, cards = generator.copy_card_template(name, folder)
    say(f"Wrote {template} and {cards}. Edit them, then:", f"  ruinpress cards {cards} --template {template}")


@app.command()
def loot(
    hauls: Annotated[int, typer.Option(help="How many to roll.")] = 6,
    level: Level = None,
    game: GameOption = None,
    seed: Seed = None,
    paper: Paper = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print loot tables and rolled hauls."""
    loaded, seed = load(game), seed or generator.new_seed()
    printout = generator.loot(loaded, hauls, seed=seed, level=level, paper=paper, ink=ink)
    save_printout(printout, output or default_path(loaded.id, "loot", seed), force, seed, open_)


@app.command()
def rules(
    reference: Annotated[
        bool, typer.Option("--reference", help="The GM's longer tables and the rulings instead.")
    ] = False,
    game: GameOption = None,
    seed: Annotated[str | None, typer.Option(hidden=True)] = None,
    paper: Paper = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print the two-page rules."""
    loaded = load(game)
    printout = (generator.reference if reference else generator.rules)(loaded, paper=paper, ink=ink)
    save_printout(
        printout, output or default_path(loaded.id, "reference" if reference else "rules"), force, open_=open_
    )


@app.command()
def adventure(
    saved: Annotated[list[Path] | None, typer.Argument(help="YAML files of saved adventures, to print.")] = None,
    count: Annotated[int | None, typer.Option("--count", "-n", help="How many.  [default: 1]")] = None,
    level: Level = None,
    players: Annotated[int | None, typer.Option(help="The size of the party.  [default: 6]")] = None,
    parts: Annotated[
        list[str] | None, typer.Option(help="adventure, clues, map (the players') or finale; with-map adds one.")
    ] = None,
    short: Annotated[bool, typer.Option("--short", help="One sheet, for two hours or so.")] = False,
    game: GameOption = None,
    seed: Seed = None,
    paper: Paper = None,
    ink: Ink = "color",
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Roll an adventure, as a PDF or as YAML to keep; or print a saved one."""
    if saved:
        if (count, level, players, seed) != (None, None, None, None) or short:
            hint = "Leave out --count, --level, --players, --short and --seed."
            raise mistake("A saved adventure is rolled already.", hint)
        loaded = load(game) if game else None
        adventures = [each for path in saved for each in generator.load_adventures(path, loaded)]
        name = [saved[0].stem]
    else:
        loaded, seed = load(game), seed or generator.new_seed()
        count, players = 1 if count is None else count, 6 if players is None else players
        adventures = generator.roll_adventures(loaded, count, seed=seed, level=level, players=players, short=short)
        name = [loaded.id, "adventure", seed]
    if output and output.suffix.lower() in DATA_ENDINGS:
        if parts:
            raise mistake("A saved adventure holds no pages.", "Give --parts when you print it.")
        path = generator.save_adventures(adventures, output, force)
        announce([generator.Written(path, advice=f"Print with: ruinpress adventure {path}")], seed or "")
        return
    printout = generator.adventure_sheets(adventures, paper=paper, ink=ink, parts=parts or ())
    save_printout(printout, output or default_path(*name), force, seed or "", open_)


@app.command()
def calibrate(
    right: Annotated[float | None, typer.Option(metavar="MM", help="Save how far to move backs to the right.")] = None,
    down: Annotated[float | None, typer.Option(metavar="MM", help="Save how far to move backs down.")] = None,
    paper: Annotated[str | None, typer.Option(help="Save your usual paper: letter or a4.")] = None,
    output: Output = None,
    force: Force = False,
    open_: Open = False,
) -> None:
    """Print a ruler and a two-sided test sheet, and save what it shows."""
    if (right, down, paper) != (None, None, None):
        path, saved = generator.save_settings(paper, right, down), generator.load_settings()
        say(f"Saved in {path}: {saved.paper} paper; backs move {saved.right:g} mm right and {saved.down:g} mm down.")
    save_printout(generator.calibration(), output or default_path("calibration"), force, open_=open_)
