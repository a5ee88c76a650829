"""Commands for finding, starting and checking games, and for the web page."""

import json
import textwrap
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli.common import GameOption, app, say
from generator.names import counted
from generator.resources import DEFAULT_GAME


def _offer(option: "generator.Setting") -> str:
    return "-".join(map(str, option.bounds or ())) or "|".join(option.choices) or "any"


@app.command()
def games(game: GameOption = None) -> None:
    """List the games, with their decks, options and values."""
    for loaded in map(generator.load_game, [game] if game else generator.shipped_games()):
        settings = generator.pinnable(loaded)
        options = [
            f"{each.name} ({_offer(each)}; default {each.default})" for each in settings if each.kind == "option"
        ]
        lists = {
            "Decks": list(loaded.spec.decks),
            "Options": options,
            "Values": [each.name for each in settings if each.kind != "option"],
            "Tables": [table.name for table in loaded.tables.values() if game],
        }
        say(f"{loaded.id}: {loaded.title}")
        for text in [loaded.spec.about, *(f"{name}: {', '.join(items)}" for name, items in lists.items() if items)]:
            say(textwrap.fill(text, 100, initial_indent="  ", subsequent_indent="    "))
        say("")


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(help="The folder to make.")],
    extends: Annotated[str | None, typer.Option(metavar="GAME", help="Start house rules on top of this game.")] = None,
    form: Annotated[Path | None, typer.Option(metavar="BLANK.pdf", help="Print its characters on this PDF.")] = None,
) -> None:
    """Start a game of your own, or house rules."""
    say(f"Wrote {generator.new_game(folder, extends, form)}. Edit it, then:")
    say(f"  ruinpress check {folder}\n  ruinpress packet -g {folder}")


@app.command()
def check(
    target: Annotated[
        str | None, typer.Argument(metavar="[FOLDER|FILE]", help="A game, an event, saved characters, cards or tables.")
    ] = None,
    game: GameOption = None,
    names: Annotated[Path | None, typer.Option(help="A spreadsheet of who plays at a schedule's tables.")] = None,
) -> None:
    """Report every problem in a game or a file, and show what a game's dice give."""
    report = generator.check(target or game or ("." if Path("game.yaml").is_file() else DEFAULT_GAME), names)
    if report.ranges:
        width = max(map(len, report.ranges))
        say(
            "A sample of characters rolled:",
            *(f"  {name:<{width}}  {text}" for name, text in report.ranges.items()),
        )
    say(*(f"Note: {note}" for note in report.notes))
    if report.problems:
        raise generator.RuinpressError(*report.problems)
    doubts = f"{counted(len(report.notes), 'note')} to read, and nothing that stops it from printing"
    say(f"{report.subject}: {doubts if report.notes else 'no problems'}.")


@app.command()
def schema(kind: Annotated[str, typer.Argument(help="game or event.")] = "game") -> None:
    """Print a JSON Schema, for completion in editors."""
    print(json.dumps(generator.json_schema(kind), indent=1))


@app.command()
def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="[default: the first free one from 8642]")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    game: Annotated[
        Path | None, typer.Option("--game", "-g", help="A game's folder, to preview as you edit it.")
    ] = None,
) -> None:
    """Do all of this from a web page, on this computer only."""
    from generator.press.readiness import require_pango
    from generator.web import serve

    require_pango()  # here it can be offered
    serve(port=port, browser=browser, game=game)
