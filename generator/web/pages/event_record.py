"""The packet's record. It changes at every edit, so the field `record` names it apart from the draft's other files.

Undo takes a draft back to an earlier record, but the paper stays printed: `printed` names the last download's.
"""

import json

from generator.rolling.event.record import RECORD
from generator.web.order import Order
from generator.web.uploads import File


def files(order: Order) -> dict[str, File]:
    """None, until the first preview has made one."""
    record, printed = (order.store.files(order.text(name)).get(RECORD) for name in ("record", "printed"))
    if record and printed and record != printed:
        data = json.loads(record.read_bytes()) | {"printed": json.loads(printed.read_bytes())["printed"]}
        return {RECORD: json.dumps(data).encode()}
    return {RECORD: either} if (either := record or printed) else {}


def keep(order: Order, record: bytes) -> None:
    with order.blaming("files"):
        order.form["record"] = [order.store.keep({RECORD: record})]
    order.forget("printed")  # the new record has it
