"""Where the API takes several things, a caller may give just one."""

from collections.abc import Iterable, Sequence
from pathlib import Path

Files = Iterable[str | Path] | str | Path


def as_paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, str | Path) else list(map(Path, files))


def as_texts(texts: Sequence[str]) -> Sequence[str]:
    """A text is not taken for a list of its letters."""
    return [texts] if isinstance(texts, str) and texts else texts
