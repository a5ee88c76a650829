"""Which rows of a list are ticked. The form names those that are not, so a list starts with all of them."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from generator.errors import closest
from generator.web.order import Order

_EARLIER = "earlier."  # starts the name of the field that holds the list as it last was
_MOST_COMPARISONS = 2_500


def unticked(order: Order, field: str, ids: Sequence[str]) -> set[str]:
    """Rows that are not in the list at present are remembered, since it may be another sheet's turn."""
    names = set(order.form.pop(field, ()))
    earlier = "".join(order.form.pop(_EARLIER + field, ())).splitlines()
    if earlier and earlier != list(ids):
        names = _carried(names, earlier, ids, is_new_file=bool(order.arrivals))
    if names:
        order.form |= {field: sorted(names), _EARLIER + field: ["\n".join(ids)]}
    return names.intersection(ids)


def _carried(names: set[str], earlier: Sequence[str], ids: Sequence[str], is_new_file: bool) -> set[str]:
    """A row that was renamed keeps its state. A new one is ticked, unless the user had ticked only a few."""
    old, new = set(earlier), set(ids)
    if old.isdisjoint(new) and (is_new_file or len(old) != len(new)):  # and not just another column of names
        return set()
    renamed: dict[str, str] = {}
    for change, start, end, own_start, own_end in SequenceMatcher(None, earlier, ids).get_opcodes():
        gone = [name for name in earlier[start:end] if name not in new]
        come = [name for name in ids[own_start:own_end] if name not in old]
        if change == "replace" and len(gone) == len(come):
            renamed |= zip(come, gone, strict=True)
    if len(new - old) * len(lost := sorted(old - new)) < _MOST_COMPARISONS:  # one may have been moved as well
        renamed = {name: near for name in new - old if (near := closest(name, lost, likeness=0.8))} | renamed
    is_choosy = 2 * len(names & old) > len(old)
    return names | {name for name in new - old if (renamed[name] in names if name in renamed else is_choosy)}
