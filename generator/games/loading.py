"""Find a game by its id or folder, and load it from the cache or its files."""

from pathlib import Path

from generator.dice.parsing import parse
from generator.errors import NOWHERE, Kind, Place, Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.game_cache import remembered
from generator.garbage import collected_rarely
from generator.names import slug
from generator.reading.files import inside
from generator.resources import DEFAULT_GAME, GAMES


def shipped_games() -> list[str]:
    names = [path.parent.name for path in GAMES.glob("*/game.yaml")]
    return sorted(names, key=lambda name: (name != DEFAULT_GAME, name))


def find_game(name: str | Path, near: Path = Path(), place: Place = NOWHERE) -> Path:
    """The folder of a shipped id, or of a path from `near`."""
    if isinstance(name, str) and not name.startswith((".", "/")) and slug(name) in shipped_games():
        return GAMES / slug(name)
    path = near / name
    try:
        folder = path.parent if path.name.lower() == "game.yaml" else path
        if (folder / "game.yaml").is_file():
            return folder
    except (OSError, ValueError):
        pass
    hint = f"{did_you_mean(str(name), shipped_games())} A game of your own is a folder with a game.yaml."
    raise mistake(f"There is no game {quoted(name)}.", hint, place)


def find_nearby(name: str, near: Path, place: Place = NOWHERE) -> Path:
    """As `find_game`, for a name in a stranger's file: a shipped game, or one inside `near`."""
    try:
        inside(near, name, place)
    except RuinpressError:
        hint = "Name a shipped game, or copy that game's folder into this one."
        message = f"The game {quoted(name)} is outside the folder {near}."
        raise mistake(message, hint, place, Kind.OUTSIDE_FOLDER, name) from None
    return find_game(name, near, place)


@collected_rarely()
def load_game(game: str | Path = DEFAULT_GAME) -> Game:
    """Load and check a shipped game by its id, or any game by its folder."""
    folder = find_game(game)
    return remembered(folder, lambda: _load(folder))


def _load(folder: Path) -> Game:
    # A game that is cached needs none of the readers or checks.
    from generator.games.checks.findings import condensed
    from generator.games.game_files import read_game

    problems: list[Problem] = []
    loaded = read_game(folder, problems)
    if problems:
        raise RuinpressError(*condensed(problems))
    parse("player")  # every sheet's template names it, so it is kept with the game's own formulas
    return loaded
