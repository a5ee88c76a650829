"""Files for one table. None replaces another table's file of its name, and no note shows another table's picture."""

from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from generator.documents.packet.text_handouts import pictures_in
from generator.web import uploads
from generator.web.order import Order

Files = Mapping[str, Path]


def add_handouts(order: Order, table: str, new: Files) -> list[str]:
    """Tick them, all but the pictures that are part of a note. Gives their names in the draft."""
    before = order.form.get(table + "handouts", [])
    notes = {name: path for name, path in new.items() if name.lower().endswith(".md")}
    others = {name: path for name, path in new.items() if name not in notes}
    elsewhere, own = _in_use(order, but=table), {*before, *_shown(order.batch, before)}
    at_hand = {name: path for name, path in order.paths.items() if name not in elsewhere}
    at_hand |= {PurePosixPath(name).name: order.paths[name] for name in sorted(own & order.paths.keys())}
    names, inside = list[str](), set[str]()
    for name, path in notes.items():
        is_known = name in order.paths and uploads.digest(path) == uploads.digest(order.paths[name])
        files = _with_pictures(order, name, path, (order.paths if is_known else at_hand) | others)
        names.append(add_apart(order, files)[0])
        inside |= files.keys() & others.keys()
    for note in before if others and not notes else ():
        inside |= _give_pictures(order, table, note, others)
    names += add_apart(order, {name: path for name, path in others.items() if name not in inside})
    order.form[table + "handouts"] = list(dict.fromkeys([*order.form.get(table + "handouts", ()), *names]))
    if inside:
        order.view["left_out"].append(
            f"Printed inside a Markdown handout, and not by itself: {', '.join(sorted(inside))}."
        )
    return names


def add_apart(order: Order, files: Files) -> list[str]:
    """In the first numbered folder where they replace nothing, and a note finds no picture but its own."""
    old = order.paths
    taken = {name.casefold(): (name, uploads.digest(path)) for name, path in old.items()}
    for folder in ("" if number == 1 else f"{number}/" for number in count(1)) if files else ():
        placed = {folder + name: path for name, path in files.items()}
        wanted = [(name, uploads.digest(path)) for name, path in placed.items()]
        if all(taken.get(pair[0].casefold(), pair) == pair for pair in wanted):
            order.keep_files(old | placed)
            if {name for name in _shown(order.batch, placed) if name.startswith(folder)} <= placed.keys():
                return list(placed)
    return []


def _give_pictures(order: Order, table: str, note: str, pictures: Files) -> set[str]:
    """Those that the note names take the place of any that it had, at this table."""
    folder, name = "".join(note.rpartition("/")[:2]), note.rpartition("/")[2]
    shown = _shown(order.batch, [note])
    if note not in order.paths or not all(each.startswith(folder) for each in shown):
        return set()
    had = {each.removeprefix(folder): order.paths[each] for each in shown}
    files = _with_pictures(order, name, order.paths[note], had | dict(pictures))
    if given := files.keys() & pictures.keys():
        ticked = order.form[table + "handouts"]
        order.form[table + "handouts"] = [each for each in ticked if each != note]
        order.remove_files({note, *shown} - _in_use(order))
        moved = add_apart(order, files)[0]
        order.form[table + "handouts"] = [moved if each == note else each for each in ticked]
        order.form[f"{table}for.{moved}"] = order.form.get(f"{table}for.{note}", [])
    return given


def _with_pictures(order: Order, note: str, path: Path, at_hand: Files) -> dict[str, Path]:
    """The note first, and then those that it would show."""
    files = {**at_hand, note: path}
    return {name: files[name] for name in (note, *_shown(order.store.find(order.store.keep(files)), [note]))}


def _shown(batch: Path | None, handouts: Iterable[str]) -> set[str]:
    """The pictures that are part of these handouts."""
    if batch is None:
        return set()
    notes = [batch / name for name in set(handouts).intersection(uploads.contents(batch))]
    paths = (path.resolve() for note in notes for path in pictures_in(note, batch)[0])
    return {path.relative_to(batch.resolve()).as_posix() for path in paths}


def _in_use(order: Order, but: str = "") -> set[str]:
    """By any table, even one that is removed and may be put back."""
    fields = [name for name in order.form if name.endswith((".handouts", ".spare", ".character"))]
    names = {text for name in fields if name != but + "handouts" for text in order.form[name]}
    return names | _shown(order.batch, names)
