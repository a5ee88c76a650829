"""Bookmarks of the Event page from before it had drafts, which list seats by position."""

import json

from generator import Problem
from generator.web.order import Order


def read_old_fields(order: Order, prefix: str) -> None:
    """Files were not kept then, so only names and pins carry over."""
    for number, name in enumerate(order.take(prefix + "names").rstrip().splitlines(), 1):
        order.form[f"{prefix}s{number}.player"] = [name.strip()]
    try:
        for owner, kept in json.loads(order.take(prefix + "kept") or "{}").items():
            own, pins = (prefix, kept) if owner == "set" else (f"{prefix}s{owner}.", kept.get("set", {}))
            order.form[own + "pins"] = ["\n".join(f"{name} = {item}" for name, items in pins.items() for item in items)]
            if owner != "set":
                order.form[own + "rerolls"] = [str(kept.get("rerolls", ""))]
    except (ValueError, TypeError, AttributeError, RecursionError):
        order.note(
            prefix + "table", [Problem("Part of this address is damaged, so the table has lost its set values.")]
        )
