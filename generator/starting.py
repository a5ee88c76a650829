"""`new`: start a game, house rules, or a game whose sheet is a PDF."""

from pathlib import Path

from generator.games.game import Game
from generator.games.starter import OwnForm, write_starter


def new_game(folder: str | Path, extends: str | Path | None = None, form: str | Path | None = None) -> Path:
    """Start a game in a new or empty folder, and give the path of its game.yaml.

    With `extends` it is house rules. A base that is not shipped is copied in, so that the folder stands alone.
    With `form`, its characters print on that PDF.
    """
    if form is None:
        return write_starter(Path(folder), extends, None)
    from generator.documents.forms.starter import sheet_section  # only a form needs the PDF libraries

    def section(game: Game) -> str:
        return sheet_section(Path(form), game)

    return write_starter(Path(folder), extends, OwnForm(Path(form), section))
