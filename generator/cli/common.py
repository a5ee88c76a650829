"""The options that commands share, and how they report what they wrote."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.errors import mistake, quoted, visible
from generator.names import counted, slug
from generator.resources import DEFAULT_GAME
from generator.writing import free_name

app = typer.Typer(
    help="Prints everything a tabletop RPG table needs. Start with: ruinpress packet",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
OUTPUT = Path("output")
DATA_ENDINGS = (".yaml", ".yml", ".json")
_NOTES = 20

GameOption = Annotated[
    str | None, typer.Option("--game", "-g", help=f"A shipped game's id, or a folder.  [default: {DEFAULT_GAME}]")
]
Seed = Annotated[str | None, typer.Option(help="Any text; the same seed gives the same result.")]
Paper = Annotated[str | None, typer.Option(help="letter or a4.  [default: as saved by calibrate, else letter]")]
Ink = Annotated[str, typer.Option(help="color or mono.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="Where to write; its ending picks the format.  [default: in ./output/]"),
]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that may hold your edits.")]
Open = Annotated[bool, typer.Option("--open", help="Open the result.")]
Level = Annotated[int | None, typer.Option(help="The characters' level.")]
Pins = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Fix a value, or an item of a list.")
]


def _say_version(asked: bool) -> None:
    if asked:
        say(f"ruinpress {generator.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_say_version, help="Show the version.")] = False,
) -> None:
    pass


def load(game: str | None) -> "generator.Game":
    loaded = generator.load_game(game or DEFAULT_GAME)
    say_notes(loaded.notes)
    return loaded


def pairs(texts: Sequence[str] | None, option: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for text in texts or ():
        name, equals, value = text.partition("=")
        if not (equals and name.strip()):
            raise mistake(f"{option} cannot read {quoted(text)}.", f"Write {option} NAME=VALUE.")
        found.setdefault(name.strip(), []).append(value.strip())
    return found


def default_path(*words: str, ending: str = ".pdf") -> Path:
    return free_name(OUTPUT / ("-".join(filter(None, map(slug, words))) + ending))


def say(*lines: object) -> None:
    """Print lines that may hold users' text."""
    for line in lines:
        print(visible(str(line)))


def say_notes(notes: "Iterable[generator.Problem]") -> None:
    distinct = list(dict.fromkeys(notes))
    say(*(f"Note: {note}" for note in distinct[:_NOTES]))
    if len(distinct) > _NOTES:
        say(f"And {counted(len(distinct) - _NOTES, 'more note')}.")


def announce(written: "Sequence[generator.Written]", seed: str = "", open_: bool = False) -> None:
    if seed:
        say(f"Seed: {seed}")
    pictures = [file.path for file in written if file.path.suffix == ".png" and not file.advice]
    if pictures:
        say(f"{pictures[0]} to {pictures[-1].name}: {len(pictures)} pictures at 300 dpi, with bleed.")
    for path, pages, advice in written:
        if path.suffix != ".png" or advice:
            say(f"{path}: {counted(pages, 'page')}. {advice}" if pages else f"{path}: {advice}")
    if open_:
        typer.launch(str(written[0].path))


def save_printout(printout: "generator.Printout", path: Path, force: bool, seed: str = "", open_: bool = False) -> None:
    announce(printout.save(path, force), seed, open_)
    say_notes(printout.notes)


@contextmanager
def progress(what: str, expected: int = 0) -> Iterator[Callable[[int, int], None] | None]:
    """A counter on the terminal, if there is one."""
    if not sys.stderr.isatty():
        yield None
        return

    def show(done: int, total: int) -> None:
        of = f" of {total or expected}" if total or expected else ""
        print(f"\r{what}: {done}{of}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\r" + " " * 40 + "\r", end="", file=sys.stderr, flush=True)
