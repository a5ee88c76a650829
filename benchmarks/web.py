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
_PAUSE = 0.5  # seconds between an event's edits, in which the server reads back what it has rolled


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


class _Event:
    """Each edit goes on from the form that the last one gave."""

    def __init__(self, server: Server, tables: int, seed: str = "bench") -> None:
        self.server, self.form = server, _order(server, "/event/preview", seed=seed, tables=str(tables))["form"]

    def edit(self, field: str, shown: str, text: Callable[[int], object], run: int) -> None:
        self.form = _order(self.server, "/event/preview", **self.form | {"show": shown, field: str(text(run))})["form"]

    def time(self, field: str, shown: str, text: Callable[[int], object] = "Name {}".format, runs: int = 9) -> float:
        return _median(partial(self.edit, field, shown, text), runs, _PAUSE)


def _event_times(server: Server) -> dict[str, float]:
    six = _Event(server, 6)
    times = {
        "event's title": six.time("title", "1"),
        "table's title": six.time("t1.title", "1"),
        "player": six.time("t1.s2.player", "1"),
        "character's name": six.time("t1.s2.edit.name", "1.2"),
        "page turn": six.time("page", "1.adventure", lambda run: run % 4 + 1),
        "another part": six.time("part", "2", generator.PARTS.__getitem__),
        "a seat rerolled": six.time("do", "1.3", lambda _: "reroll 1.3"),
        "an adventure rerolled": six.time("do", "1.adventure", lambda _: "reroll 1.adventure"),
        "first edit after rolling": median(
            _Event(server, 6, f"first-{n}").time("title", "1", runs=1) for n in range(5)
        ),
    }
    six.form["part"] = "all"
    times["all of another table's paper"] = six.time("show", "", lambda run: run + 2, runs=5)
    times = {f"event preview, 6 tables, {name}": seconds for name, seconds in times.items()}
    times["event preview, 30 tables, player"] = _Event(server, 30).time("t1.s2.player", "1")
    for game in generator.shipped_games():
        roll = partial(_preview, server, "event", {"game": game})
        times[f"event preview that rolls a new table, {game}"] = _median(roll, 9, _PAUSE)
    return times


def _packet(server: Server, run: int) -> None:
    _get(server, _order(server, "/packet/zip", seed=f"bench-{run}")["downloads"][0])


def _median(work: Callable[[int], None], runs: int, pause: float = 0) -> float:
    seconds = []
    for run in range(runs):
        time.sleep(pause)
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
        times |= _event_times(server)
        times["one-table packet download"] = _median(partial(_packet, server), 5)
    return times


if __name__ == "__main__":
    for name, seconds in measure().items():
        print(f"{name}: {seconds * 1000:.0f} ms")
