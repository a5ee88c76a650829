"""The web page: a thin caller of the API, served on this computer only. docs/web.md describes it."""

import signal
import sys
import webbrowser
from pathlib import Path
from threading import Thread


def serve(port: int | None = None, browser: bool = True, game: Path | None = None) -> None:
    """Serve the page until interrupted. With `game`, that folder is on the workbench."""
    from generator.web.account import knows_its_sockets
    from generator.web.server import Server  # workers import this package too, and have no use for Flask

    for name in ("SIGTERM", "SIGHUP"):  # a closed terminal must clean up as Ctrl+C does
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: sys.exit())
    with Server(port, game) as server:
        address = server.address + ("/workbench" if game else "/")
        keyed = f"{address}?key={server.account.key}"
        if knows_its_sockets():
            print(f"Ruinpress is at {address}\nFor a browser that it turns away: {keyed}")
        else:
            print(f"Ruinpress is at {keyed}")
        print("Press Ctrl+C to stop.", flush=True)
        server.warm_up()
        if browser:  # some browsers do not return until they are closed
            first = f"{address}?key={server.account.single_use_key()}"
            Thread(target=webbrowser.open, args=(first,), daemon=True).start()
        server.run()
