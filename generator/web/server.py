"""The socket, the temporary folder and the workers, opened and closed together."""

import errno
import logging
import socket
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, Self

from waitress.server import create_server

import generator
from generator import Problem, RuinpressError
from generator.web import uploads
from generator.web.account import Account
from generator.web.app import make_app
from generator.web.drafts import Drafts, drafts_folder
from generator.web.pool import WorkerPool

HOST = "127.0.0.1"
USUAL_PORTS = range(8642, 8742)


def listen(port: int | None) -> socket.socket:
    for number in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((HOST, number))
        except OSError as error:
            reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
    hint = "Choose another with --port" + ("." if port is None else ", or leave --port out to take a free one.")
    raise RuinpressError(Problem(f"Cannot serve on port {number}: {reason}.", hint))


def workbench_folder(game: Path) -> Path:
    folder = game.parent if game.name == "game.yaml" else game
    # A game with mistakes in it is welcome: they are what the workbench is for.
    return folder.resolve() if (folder / "game.yaml").is_file() else generator.load_game(str(game)).folders[0].resolve()


class Server:
    def __init__(self, port: int | None = None, game: Path | None = None) -> None:
        workbench = workbench_folder(game) if game else None
        self.account, self.drafts = Account(kept := drafts_folder()), Drafts(kept)
        self.drafts.clear()
        listener = listen(port)
        port = listener.getsockname()[1]
        self.address = f"http://{HOST}:{port}"
        self._temporary = TemporaryDirectory(prefix="ruinpress-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name).resolve()
        self.pool = WorkerPool(self.folder / "jobs", self.drafts.uploads.folder, workbench)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress: Any = create_server(
            make_app(self.pool, self.drafts, self.account, port),
            sockets=[listener],
            threads=32,  # they only wait for workers
            max_request_body_size=2 * uploads.MOST_BYTES,  # below this, the page explains the limit
            ident="ruinpress",
        )
        self._thread: Thread | None = None

    def warm_up(self) -> Thread:
        """Lay out the usual forms in the background, since the first use of each is slow."""
        (thread := Thread(target=self.pool.warm_up, args=(generator.shipped_games(),), daemon=True)).start()
        return thread

    def run(self) -> None:
        self._waitress.run()

    def start(self) -> Self:
        """Run in the background."""
        self._thread = Thread(target=self.run, daemon=True)
        self._thread.start()
        return self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pool.close()
        self._waitress.task_dispatcher.shutdown()
        if self._thread:  # sockets must be closed by the loop that is watching them
            self._waitress.trigger.pull_trigger(self._hang_up)
            self._thread.join(5)
        else:
            self._hang_up()
        self._temporary.cleanup()

    def _hang_up(self) -> None:
        for channel in list(self._waitress.active_channels.values()):
            channel.close()
        self._waitress.close()
