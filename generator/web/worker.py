"""A worker process: tickets in, steps and outcomes out, until the server hangs up."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

import generator
from generator.web import loaded_games
from generator.web.messages import Outcome, Tally, Ticket
from generator.web.order import Order, Stopped
from generator.web.pages import HANDLERS


def fill(ticket: Ticket, report: Callable[[Tally], None]) -> Outcome:
    try:
        order = Order(ticket, report)
        with suppress(Stopped), order.blaming(""):
            HANDLERS[ticket.page_name](order)
    except Exception:
        traceback.print_exc()
        return Outcome(failure="Ruinpress has a fault of its own here. The window that runs it has the details.")
    return order.outcome


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    line = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not reach the server

    def send(message: Tally | Outcome) -> None:
        pickle.dump(message, line)
        line.flush()

    import_module(generator.sheets.__module__)  # the slow imports, before anyone is waiting
    loaded_games.catalogue(None)
    with suppress(EOFError, OSError):
        while True:
            send(fill(pickle.load(sys.stdin.buffer), send))


if __name__ == "__main__":
    main()
