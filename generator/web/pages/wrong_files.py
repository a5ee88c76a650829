"""Almost any YAML can be read as cards or tables, so those pages must know the files that are meant for others."""

from contextlib import suppress
from pathlib import Path

from generator import RuinpressError
from generator.names import key
from generator.reading.lists import read_sections
from generator.web.arrivals import Arrival
from generator.web.order import Order

# By the keys at the top of the file.
_MEANT_FOR = {
    ("format", "game", "values"): "holds saved characters. Load it on the Characters page",
    ("format", "game", "adventure"): "is a saved adventure. Load it on the Adventure page",
}
_EVENT = "is an event. Load it on the Event page"


def refuse_other_pages_files(order: Order, arrival: Arrival) -> None:
    for name, path in arrival.files.items():
        if name.lower().endswith((".yaml", ".yml")) and (what := _what_it_is(path)):
            order.refuse("files", f"{name} {what}.")


def _what_it_is(path: Path) -> str:
    with suppress(RuinpressError):  # reading it will say why
        data = next((section.data for section in read_sections(path)), None)
        first = next(iter(data), None) if isinstance(data, list) else data
        top = {key(name): value for name, value in first.items()} if isinstance(first, dict) else {}
        if "format" in top and isinstance(top.get("tables"), list):
            return _EVENT
        return next((what for keys, what in _MEANT_FOR.items() if top.keys() >= set(keys)), "")
    return ""
