"""How long the web page waits for a warm server. Run it alone with: python benchmarks/web.py"""

import json
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import generator
from generator.web.server import Server

_open = build_opener(ProxyHandler({})).open  # a proxy has no business with loopback


def _get(server: Server, path: str, body: bytes | None = None) -> bytes:
    with _open(server.address + path, body) as response:
        return bytes(response.read())


def _order(server: Server, path: str, /, **form: str | list[str]) -> Any:
    news = json.loads(_get(server, path, urlencode(form, doseq=True).encode()))
    while "job" in news:
        news = json.loads(_get(server, f"/jobs/{news['job']}"))
    if news.get("failure") or news.get("problems"):
        raise RuntimeError(f"{path}: {news.get('failure') or news['problems']}")
    return news


def _preview(server: Server, page: str, form: dict[str, str], run: int) -> None:
    _order(server, f"/{page}/preview", seed=f"bench-{run}", **form)


def _cards(server: Server, names: tuple[str, ...], run: int) -> None:
    """A deck without one of its cards: another each time, since a worker remembers its last deck."""
    game = generator.shipped_games()[0]
    _order(server, "/cards/preview", game=game, deck="spells", **{f"unticked.{game}.spells": names[run]})


def _event_edits(server: Server, tables: int) -> dict[str, float]:
    """Each edit goes on from the form that the last one gave."""
    form = _order(server, "/event/preview", seed="bench", tables=str(tables))["form"]

    def edit(field: str, shown: str, text: Callable[[int], object], run: int) -> None:
        nonlocal form
        form = _order(server, "/event/preview", **form | {"show": shown, field: str(text(run))})["form"]

    edits = {"event's title": ("title", "1"), "table's title": ("t1.title", "1"), "player": ("t1.s2.player", "1")}
    edits["character's name"] = "t1.s2.edit.name", "1.2"
    times = {name: _median(partial(edit, *where, "Name {}".format), 9) for name, where in edits.items()}
    times["page turn"] = _median(partial(edit, "page", "1", lambda run: run + 2), 9)
    return {f"event preview, {tables} tables, {name}": seconds for name, seconds in times.items()}


def _packet(server: Server, run: int) -> None:
    _get(server, _order(server, "/packet/zip", seed=f"bench-{run}")["downloads"][0])


def _median(work: Callable[[int], None], runs: int) -> float:
    seconds = []
    for run in range(runs):
        start = time.perf_counter()
        work(run)
        seconds.append(time.perf_counter() - start)
    return median(seconds)


def measure() -> dict[str, float]:
    """Median seconds from sending a request to holding the picture or the file."""
    with Server(0).start() as server:
        server.warm_up().join()
        times = {
            f"character preview, {game}": _median(partial(_preview, server, "characters", {"game": game}), 21)
            for game in generator.shipped_games()
        }
        names = tuple(generator.deck(generator.load_game(), "spells").ids)
        times["cards preview"] = _median(partial(_cards, server, names), 11)
        for page in ("dice", "rules", "loot", "adventure"):
            times[f"{page} preview"] = _median(partial(_preview, server, page, {}), 11)
        times |= _event_edits(server, 6)
        times["event preview, 30 tables, player"] = _event_edits(server, 30)["event preview, 30 tables, player"]
        times["event preview that rolls a new table"] = _median(partial(_preview, server, "event", {}), 11)
        times["one-table packet download"] = _median(partial(_packet, server), 5)
    return times


if __name__ == "__main__":
    for name, seconds in measure().items():
        print(f"{name}: {seconds * 1000:.0f} ms")
