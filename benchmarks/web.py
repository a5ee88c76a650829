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


def _character(server: Server, game: str, run: int) -> None:
    _order(server, "/characters/preview", game=game, seed=f"bench-{run}")


def _cards(server: Server, run: int) -> None:
    """The first deck without one of its cards: another each time, since a worker remembers its last deck."""
    _order(server, "/cards/preview", ticked=f"1-{run + 1},{run + 3}-9999")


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
            f"character preview, {game}": _median(partial(_character, server, game), 21)
            for game in generator.shipped_games()
        }
        times["cards preview"] = _median(partial(_cards, server), 11)
        times["one-table packet download"] = _median(partial(_packet, server), 5)
    return times


if __name__ == "__main__":
    for name, seconds in measure().items():
        print(f"{name}: {seconds * 1000:.0f} ms")
