"""The command that fetches Pango, and the offer of it."""

import sys

import typer

import generator
from generator.cli.common import app, progress, say
from generator.errors import Kind, RuinpressError

_MEGABYTE = 10**6


@app.command()
def setup() -> None:
    """Get the Pango library, if it is missing. It needs no administrator's rights."""
    if generator.has_pango():
        say("Pango is here already. Ready to print.")
        return
    print("Fetching a downloader, and then Pango from conda-forge.", flush=True)
    with progress("Megabytes") as show:
        if show:
            folder = generator.set_up(lambda done, total: show(done // _MEGABYTE, total // _MEGABYTE))
        else:
            folder = generator.set_up()
    say(f"Pango is in {folder}. Ready to print." if folder else "Ready to print.")


def agrees_to_set_up(error: RuinpressError) -> bool:
    """Only a person at a terminal is asked."""
    lacks_pango = any(problem.kind is Kind.NO_PANGO for problem in error.problems)
    if not (lacks_pango and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    try:
        return typer.confirm("Printing needs the Pango library. Download it now (about 60 MB)?", err=True)
    except typer.Abort:
        return False
