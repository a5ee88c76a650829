"""An event that is edited table by table and seat by seat. What is rolled for it joins the draft's files."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import generator
from generator import Packet, Place, Problem, RuinpressError
from generator.errors import Kind
from generator.rolling.event.record import RECORD
from generator.rolling.event.tables import AnyTable, SeatedTable
from generator.web import loaded_games, uploads
from generator.web.messages import FORM_ONLY, PREVIEW, Download
from generator.web.order import Order, Stopped, file_name
from generator.web.pages import event_actions, event_files, event_form, event_record, packets
from generator.web.pages.event_addresses import read_old_fields
from generator.web.pages.event_aside import follow_games_and_links
from generator.web.pages.event_folder import SAVED, gather
from generator.web.pages.event_parts import NOTICES, parts_to_show
from generator.web.pages.event_view import rolled_tables

T = TypeVar("T")
_ALL_OPEN = 6  # tables; of more, only the one in the preview is open
_EVENT_ALONE = "The tables and players. The characters and adventures, with your edits, are in the packet's ZIP."
_TYPED = "file."  # starts the field of a file that is being edited


def event(order: Order) -> None:
    order.view |= {"parts": generator.PARTS, "extra_parts": generator.EXTRA_PARTS, "rolled": {}, "texts": {}}
    games = packets.file_names(order)
    try:
        placed = event_files.take_arrivals(order, games)
    finally:  # the tables that were typed still have to be shown
        keys = _lay_tables(order)
    follow_games_and_links(order, keys)
    rerolls = event_actions.carry_out(order, keys)
    order.form["do"] = [f"reroll {target}" for target in rerolls]
    data = event_form.from_form(order, keys, games)
    if order.action != FORM_ONLY:
        _Work(order, keys, data, placed).do(rerolls)


def _lay_tables(order: Order) -> list[str]:
    keys = event_form.table_keys(order)
    for key in keys:
        read_old_fields(order, f"t{key}.")
    if order.text("show").partition(".")[0] not in keys:
        order.form["show"] = keys[:1]
    order.follow(order.text(f"t{keys[0]}.game"))
    order.seed()
    order.stock()
    shown = order.text("show").partition(".")[0]
    order.view |= {"tables": keys, "open": keys if len(keys) <= _ALL_OPEN else [shown]}
    order.view |= {"other_game": event_form.OTHER_GAME, "own_games": event_files.own_games(order)}
    order.view["handouts"] = event_files.handout_labels(order)
    return keys


class _Work:
    def __init__(self, order: Order, keys: list[str], data: dict[str, Any], placed: Collection[str]) -> None:
        self.order, self.keys, self.data, self.placed = order, keys, data, placed
        self.text = generator.event_text(data)
        self.typed = {
            name.removeprefix(_TYPED): order.form[name][0].replace("\r\n", "\n").encode()
            for name in order.starting(_TYPED)
            if name.removeprefix(_TYPED) in order.files and name.lower().endswith(SAVED)
        }
        files: dict[str, uploads.File] = order.paths | event_record.files(order) | self.typed
        self.fights: list[str] = []
        names = order.by_prefix()
        for key in keys:
            if any(".edit." in name or order.text(name) in self.typed for name in names[f"t{key}."]):
                order.forget(f"t{key}.untouched")
            outdated, needs_fights = event_actions.outdated(order, key)
            self.fights += [f"{key}.fights"] if needs_fights else []
            for name in outdated:
                files.pop(name, None)
        uses_workbench = any(order.text(f"t{key}.game") == loaded_games.WORKBENCH for key in keys)
        self.path = gather(order, self.text, files, uses_workbench)

    def do(self, rerolls: Sequence[str]) -> None:
        order, name = self.order, self.order.text("title") or "event"
        reroll = [self._target(text) for text in (*rerolls, *self.fights)]
        if order.action == PREVIEW:
            self._preview(reroll)
        elif order.action == "reprint":
            only, parts = order.take("only"), order.take("reprint_part")
            self._reprint(
                self._packet(reroll, only=self._target(only) if only else None, parts=[parts] if parts else [])
            )
        elif order.action == "yaml":
            self._explained(lambda: generator.read_event(self.path))
            event = event_form.without_rolled_files(order, self.keys, self.data)
            (path := order.folder / f"{file_name(name)}.yaml").write_text(generator.event_text(event), "utf-8")
            order.outcome.downloads = [Download(path, advice=_EVENT_ALONE)]
        else:
            packet = self._packet(reroll)
            self._keep(packet)
            order.outcome.changes = {name: order.form.get(name, []) for name in ("files", "record")}
            order.outcome.lasting = {f"t{key}.untouched": [] for key in self.keys} | {"printed": order.form["record"]}
            self._explained(lambda: packets.pack(order, packet, name))

    def _target(self, text: str) -> str:
        """The page names a table by its key, and the API by its place."""
        key, dot, what = text.partition(".")
        if key not in self.keys:
            self.order.refuse("", "That table has been removed.")
        return f"#{self.keys.index(key) + 1}{dot}{what}"

    def _packet(
        self, reroll: Sequence[str], only: str | None = None, parts: Sequence[str] = (), preview: bool = False
    ) -> Packet:
        make = partial(generator.packet, self.path, confined=True, progress=self.order.progress)
        return self._explained(lambda: make(reroll=reroll, only=only, parts=parts, preview=preview))

    def _preview(self, reroll: Sequence[str]) -> None:
        order, stock = self.order, self.order.choice("stock", ("paper", "cardstock", *NOTICES))
        key, _, what = order.text("show").partition(".")
        if what and (stock in NOTICES or not self._has(key, what)):
            order.form["show"] = [key]
        only = None if stock == "schedule" else self._target(order.text("show"))
        parts = parts_to_show(order, self.data, stock)
        try:
            if order.arrivals:  # printing a file is what shows whether it can be read
                self._packet(reroll, self._target(key), preview=True)
            packet = self._packet(reroll, only, parts, preview=True)
        finally:
            order.forget("do")  # one that fails would fail again at every edit
        self._keep(packet)
        order.view["rolled"] = rolled_tables(packet, self.keys, order.view["open"], order.text("show"))
        files = order.paths
        if file := order.view["rolled"][key]["rows"].get(what, {}).get("file"):
            order.view["texts"] = {file: files[file].read_text("utf-8", "replace")} if file in files else {}
        self._show_notes(packet)
        if names := [name for name in packet.printouts if name.endswith(f"{stock}.pdf")]:
            printout = packet.printouts[names[0]]
            order.preview(printout.without_blank_pages() if parts else printout)
        else:
            order.view["is_blank"] = True

    def _show_notes(self, packet: Packet) -> None:
        """One about a seat, an adventure or hauls goes under its row, if that is in sight. The rest go above all."""
        order, notes, placed = self.order, packet.notes, set[Problem]()
        for what, row in (pair for key in order.view["open"] for pair in order.view["rolled"][key]["rows"].items()):
            own = [*row["notes"], *(note for note in notes if note.place.file == str(self.path.parent / row["file"]))]
            placed.update(own)
            row["notes"] = [_beside_row(order.reworded(note), what) for note in dict.fromkeys(own)]
        order.view["notes"] = packets.notes_of(order, packet, (note for note in notes if note not in placed))

    def _has(self, key: str, what: str) -> bool:
        text = self.order.text
        if what.startswith("spare-"):
            count = text(f"t{key}.spares") or len(self.order.form.get(f"t{key}.spare", ()))
            return str(count).isdecimal() and what in [f"spare-{n + 1}" for n in range(min(int(count), 99))]
        if text(f"t{key}.game") != event_form.OTHER_GAME and what in ("adventure", "hauls"):
            return text(f"t{key}.{what}") not in ("no", "0")
        return what in self.order.form.get(f"t{key}.seat", ())

    def _keep(self, packet: Packet) -> None:
        """What was rolled or edited joins the draft's files, and the fields name it."""
        order = self.order
        rolled = packet.rolled_files()
        event_record.keep(order, rolled.pop(RECORD))
        if changed := self.typed | rolled:
            order.keep_files(order.paths | changed)
            order.outcome.has_new_files = True
        order.forget(_TYPED)
        names = order.by_prefix()
        for key, data, table in zip(self.keys, packet.event_data()["tables"], packet.tables, strict=True):
            prefix, fields = f"t{key}.", event_form.rolled_fields(data)
            is_new = not order.text(prefix + "number") and prefix + "adventure_file" not in order.form
            is_new = is_new and not any(order.text(n) for n in names[prefix] if n.endswith(".character"))
            if "spare" in fields and order.text(prefix + "game") != event_form.OTHER_GAME:  # fewer may be more later
                fields["spare"] += order.form.get(prefix + "spare", [])[len(fields["spare"]) :]
            order.forget(*(name for name in names[prefix] if ".edit." in name))
            order.form.update({prefix + name: texts for name, texts in (fields | _made(table)).items()})
            if is_new or prefix + "untouched" in order.form:
                order.form[prefix + "untouched"] = event_actions.what_it_follows(order, key)

    def _reprint(self, packet: Packet) -> None:
        self.order.outcome.notes = packets.notes_of(self.order, packet, packet.notes)
        for name, printout in packet.printouts.items():
            self.order.outcome.downloads += map(Download._make, printout.save(self.order.folder / Path(name).name))

    def _explained(self, work: Callable[[], T]) -> T:
        """The user never sees the event's file, so its lines are traced back to their fields."""
        try:
            return work()
        except RuinpressError as error:
            for problem in error.problems:
                in_event = problem.place.file == str(self.path)
                field = event_form.field_at(self.text, problem.place.line, self.keys) if in_event else ""
                field = next((_TYPED + n for n in self.typed if problem.place.file == str(self.path.parent / n)), field)
                if any(Path(name).name in str(problem) for name in self.placed):
                    field = "files"
                self.order.note(field, [problem._replace(place=Place()) if in_event else problem])
            raise Stopped from None


def _beside_row(note: Problem, what: str) -> str:
    text = str(note._replace(place=Place()))  # the row stands for its file
    can_refit = what == "adventure" and note.kind is Kind.CURED_BY_A_REROLL
    return f"{text} To keep its story, press Refit fights." if can_refit else text


def _made(table: AnyTable) -> dict[str, list[str]]:
    """What its files hold, for the fields that can ask for something else."""
    if not isinstance(table, SeatedTable):
        return {}
    fields = {}
    if adventure := table.adventure:
        is_short = adventure.contents.game.spec.long_adventure and not adventure.contents.is_long
        fields["adventure"] = fields["adventure_was"] = "short" if is_short else "yes"
    if hauls := table.hauls:
        fields["hauls"] = fields["hauls_were"] = str(len(hauls.contents.rows))
    return {name: [text] for name, text in fields.items()}
