"""Jinja, sandboxed, with plain data and only the job's files."""

import traceback
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator import limits
from generator.errors import Place, RuinpressError, mistake
from generator.press.plates.folders import TemplateFolders
from generator.reading.files import read_text

_FOR_CARDS = 'Print a column with {{ slot("<name>", "class") }}, and test one with has("name").'


class _Loader(BaseLoader):
    def __init__(self, folders: TemplateFolders) -> None:
        self.folders = folders
        self.read: dict[str, str] = {}

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        digest = self.read[template] = self.folders.digest(template)
        if (path := self.folders.find(template)) is None:
            raise TemplateNotFound(template, f"there is no template {template}")

        def unchanged() -> bool:
            self.read[template] = self.folders.digest(template)
            return self.read[template] == digest

        return read_text(path), str(path), unchanged


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Data first, so that `block.items` is a field and not dict's method."""
        return obj[attribute] if isinstance(obj, dict) and attribute in obj else super().getattr(obj, attribute)


@lru_cache(maxsize=8)
def _environment(folders: TemplateFolders) -> _Sandbox:
    environment = _Sandbox(
        loader=_Loader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    del environment.filters["random"], environment.globals["lipsum"]  # the same job gives the same bytes
    return environment


def fill_template(folders: TemplateFolders, name: str, context: dict[str, Any]) -> tuple[str, dict[str, str]]:
    """The HTML, and the digest of each template that went into it."""
    environment = _environment(folders)
    assert isinstance(environment.loader, _Loader)
    read = environment.loader.read = {}
    place = Place(str(folders.find(name) or name))
    try:
        html = environment.get_template(name).render(context)
    except RuinpressError as error:
        raise error.at(place) from None
    except TemplateSyntaxError as error:
        place = Place(error.filename or name, error.lineno)
        raise mistake(f"This template cannot be read: {error.message}", "Check its {% %} and {{ }}.", place) from None
    except Exception as error:  # a template can fail in any way that Python can
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
        place = Place(frames[-1].filename, frames[-1].lineno or 0) if frames else place
        cause = "it needs too much memory" if isinstance(error, MemoryError) else str(error)[:200]
        hint = _FOR_CARDS if folders.card_folder else "The page on templates lists what it may use."
        raise mistake(f"This template fails: {cause}.", hint, place) from None
    limits.within(len(html), limits.HTML_LENGTH, "characters of HTML", place)
    return html, read
