"""A worker process: tickets in, steps and outcomes out, until the server hangs up."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from importlib import import_module

import generator
from generator.garbage import collected_rarely
from generator.web import loaded_games
from generator.web.messages import PREVIEW, Outcome, Tally, Ticket
from generator.web.order import Order, Stopped
from generator.web.pages import HANDLERS

_previews = generator.PreviewMemory()


def fill(ticket: Ticket, report: Callable[[Tally], None]) -> Outcome:
    try:
        before = {name: list(texts) for name, texts in ticket.form.items()}
        order = _handled(ticket, report)
        if order.arrivals and "files" in order.outcome.problems and not order.keeps_arrivals:
            # Only the last to arrive is known to be at fault, and without it the work is as it was.
            outcome = fill(ticket._replace(form=before | {"incoming": before["incoming"][:-1]}), report)
            refusal = [*order.outcome.problems["files"], "It was not loaded, and your work is as it was."]
            outcome.problems["files"] = [*refusal, *outcome.problems.get("files", ())]
            return outcome
    except Exception:
        traceback.print_exc()
        return Outcome(failure="Ruinpress has a fault of its own here. The window that runs it has the details.")
    return order.outcome


def _handled(ticket: Ticket, report: Callable[[Tally], None]) -> Order:
    order = Order(ticket, report)
    with suppress(Stopped), order.blaming(""), _previews.in_use() if ticket.action == PREVIEW else nullcontext():
        HANDLERS[ticket.page_name](order)
    return order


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
            ticket = pickle.load(sys.stdin.buffer)
            with collected_rarely():  # until nobody is waiting
                send(outcome := fill(ticket, send))
                if outcome.has_new_files and ticket.action == PREVIEW:  # read them while the user looks
                    fill(ticket._replace(form=outcome.form), lambda _: None)


if __name__ == "__main__":
    main()
