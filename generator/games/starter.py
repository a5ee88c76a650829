"""`new`: a folder with a small game in it, or with house rules for another."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.errors import mistake
from generator.games.game import Game
from generator.games.loading import load_game
from generator.games.schema import json_schema
from generator.reading.files import inside, read_bytes, read_text
from generator.resources import GAMES, TEMPLATES
from generator.writing import write_files

_STARTER = TEMPLATES / "starter"
FORM_FILE = "sheet.pdf"
_SCHEMA, _BASE = "game.schema.json", "base"


class OwnForm(NamedTuple):
    path: Path
    section: Callable[[Game], str]  # the YAML of a sheet on it, for that game's values


def write_starter(folder: Path, extends: str | Path | None, form: OwnForm | None) -> Path:
    _refuse_if_used(folder)
    files: dict[Path, bytes] = {}
    if extends is None:
        home = _STARTER / "form" if form else _STARTER
        text = read_text(home / "game.yaml")
    else:
        base = load_game(extends)
        shipped = base.folders[0].resolve().parent == GAMES
        text = _house_rules(base, base.id if shipped else f"./{_BASE}")
        for name in () if shipped else _game_files(base):
            files[folder / _BASE / name] = read_bytes(inside(base.folders[0], name))
    if form:
        text += form.section(load_game(extends or home))
        files[folder / FORM_FILE] = read_bytes(form.path, limits.HANDOUT_BYTES)
    files[folder / _SCHEMA] = (json.dumps(json_schema("game"), indent=1) + "\n").encode()
    files[folder / "game.yaml"] = f"# yaml-language-server: $schema={_SCHEMA}\n{text}".encode()
    write_files(files.items())
    return folder / "game.yaml"


def _refuse_if_used(folder: Path) -> None:
    try:
        used = folder.exists() and (not folder.is_dir() or any(folder.iterdir()))
    except OSError as error:
        raise mistake(f"Cannot use {folder}: {error.strerror}.", "Choose another folder.") from None
    if used:
        raise mistake(f"{folder} already exists, and is not an empty folder.", "Choose a new name.")


def _game_files(game: Game) -> list[str]:
    """Everything but hidden files and what was printed."""
    home, form = game.folders[0], game.spec.sheet.form if game.spec.sheet else ""
    paths = (path.relative_to(home) for path in sorted(home.rglob("*")) if path.is_file())
    kept = [
        p
        for p in paths
        if p.parts[0] != "output" and (p.suffix != ".pdf" or p == Path(form)) and all(n[0] != "." for n in p.parts)
    ]
    limits.within(len(kept), limits.GAME_FILES, f"files in {home}")
    return [path.as_posix() for path in kept]


def _house_rules(base: Game, reference: str) -> str:
    """Its suggestions use the base's own names, so that each works as it stands."""
    formulas = [f"{name}: {_quote(formula.text)}" for name, formula in base.spec.formulas.items()]
    tables = [
        f"{table.name}:\n#     add: [A row of your own]"
        for name, table in base.tables.items()
        if not (table.roll or table.by or name in base.groups)
        and all(len(entry.row) == 1 and not entry.link for entry in table.entries)
    ]
    return read_text(_STARTER / "house-rules.txt").format(
        extends=reference,
        title=_quote(f"{base.title}, our way"),
        formula="".join(f"\n# formulas:\n#   {line}\n" for line in formulas[:1]),
        table="".join(f"\n# tables:\n#   {lines}\n" for lines in tables[:1]),
    )


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
