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


def _order(server: Server, path: str, **form: str) -> Any:
    news = json.loads(_get(server, path, urlencode(form).encode()))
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
        for page in ("dice", "rules", "loot", "adventure", "event"):
            times[f"{page} preview"] = _median(partial(_preview, server, page, {}), 11)
        times["one-table packet download"] = _median(partial(_packet, server), 5)
    return times


if __name__ == "__main__":
    for name, seconds in measure().items():
        print(f"{name}: {seconds * 1000:.0f} ms")
