"""What `calibrate` saves about the user's printer."""

import os
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_config_path
from pydantic import Field

from generator.games.model import FORMAT, AnyCase, Format, Model, checked
from generator.reading.yaml_file import read_yaml
from generator.writing import write_files

Paper = Annotated[Literal["letter", "a4"], AnyCase]
Drift = Annotated[float, Field(ge=-10, le=10)]


class Settings(Model):
    """The usual paper, and how far to move the backs of cards, in millimetres."""

    format: Format
    paper: Paper = "letter"
    right: Drift = 0
    down: Drift = 0


def settings_file() -> Path:
    return Path(os.environ.get("RUINPRESS_CONFIG") or user_config_path("ruinpress")) / "printer.yaml"


def load_settings() -> Settings:
    path = settings_file()
    return checked(Settings, read_yaml(path)) if path.is_file() else Settings.model_construct(format=FORMAT)


def save_settings(paper: str | None = None, right: float | None = None, down: float | None = None) -> Path:
    """Save those that are given, and keep the rest."""
    given = {
        name: str(value) for name, value in {"paper": paper, "right": right, "down": down}.items() if value is not None
    }
    old = load_settings()
    new = checked(Settings, {"format": FORMAT, "paper": old.paper, "right": old.right, "down": old.down} | given)
    text = f"format: {FORMAT}\npaper: {new.paper}\nright: {new.right:g}\ndown: {new.down:g}\n"
    write_files([(path := settings_file(), text.encode())])
    return path
