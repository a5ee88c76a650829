"""Files that are meant for another page. Read here, they would give puzzling problems, or pass as cards or tables."""

from contextlib import suppress
from pathlib import Path

from generator import RuinpressError
from generator.names import key
from generator.reading.lists import read_sections
from generator.web.arrivals import Arrival, ending_in
from generator.web.order import Order

CHARACTERS = "holds saved characters. Load it on the Characters page"
ADVENTURE = "is a saved adventure. Load it on the Adventure page"
_EVENT = "is an event. Load it on the Event page"
_MEANT_FOR = {("format", "game", "values"): CHARACTERS, ("format", "game", "adventure"): ADVENTURE}  # by the top keys


def refuse_other_pages_files(order: Order, arrival: Arrival, own: str = "") -> None:
    """`own` is the kind that this page takes. A packet's event speaks for its folder, so it is looked at first."""
    for name in sorted(filter(ending_in(".yaml", ".yml"), arrival.files), key=lambda name: name != "event.yaml"):
        if (what := what_it_is(arrival.files[name])) not in ("", own):
            order.refuse("files", f"{name} {what}.")


def what_it_is(path: Path) -> str:
    with suppress(RuinpressError):  # reading it will say why
        data = next((section.data for section in read_sections(path)), None)
        first = next(iter(data), None) if isinstance(data, list) else data
        top = {key(name): value for name, value in first.items()} if isinstance(first, dict) else {}
        if "format" in top and isinstance(top.get("tables"), list):
            return _EVENT
        return next((what for keys, what in _MEANT_FOR.items() if top.keys() >= set(keys)), "")
    return ""
