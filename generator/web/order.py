"""One request, as a page's handler sees it: the form to read, and the outcome to fill."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn
from zipfile import ZipFile

import generator
from generator import Game, Place, Printout, Problem, RuinpressError
from generator.resources import GAMES
from generator.web import loaded_games, uploads
from generator.web.arrivals import Arrival, Kind, joined
from generator.web.messages import FORM_ONLY, PREVIEW, STOP, Download, Outcome, Tally, Ticket
from generator.web.remedies import with_web_remedy

DPI = 110
_LOOSE_FILES = 4  # more than these are downloaded as a ZIP
_LARGE_PAPERS = ("legal", "tabloid", "a3")


class Stopped(Exception):
    """The order goes no further: it was cancelled, or its problems are noted."""


def file_name(*words: str) -> str:
    """Users' words as a file name that is safe everywhere."""
    return re.sub(r"[\W_]+", "-", " ".join(words).lower()).strip("-")[:60].strip("-") or "ruinpress"


class Order:
    def __init__(self, ticket: Ticket, report: Callable[[Tally], None]) -> None:
        self.ticket, self.action, self.folder, self.form = ticket, ticket.action, ticket.folder, ticket.form
        self.source = self.folder / "packet/source"  # where it gathers an event's files
        self.outcome = Outcome(self.form, {"games": loaded_games.catalogue(ticket.workbench)})
        self.view = self.outcome.view
        self.store = uploads.Uploads(ticket.uploads)
        self.use_files(self.text("files"))
        self.arrivals = [self._arrival(text) for text in self.form.pop("incoming", ())]
        self.keeps_arrivals = False  # even if there are problems with them, since the page can cure those
        self.view["left_out"] = []
        self.game_names = loaded_games.names(ticket.workbench)
        self._report = report

    def _arrival(self, text: str) -> Arrival:
        token, _, purpose = text.partition(" ")
        return Arrival(self.store.files(token), purpose)

    def use_files(self, token: str) -> None:
        self.batch = self.store.find(token)
        self.paths = self.store.files(token)
        self.view["files"] = self.files = list(self.paths)
        if token:
            self.form["files"] = [token]

    def remove_files(self, names: Collection[str]) -> None:
        if names and (kept := {name: path for name, path in self.paths.items() if name not in names}):
            self.keep_files(kept)
        elif names:
            self.drop_files()

    def drop_files(self) -> None:
        self.form.pop("files", None)
        self.use_files("")

    def keep_files(self, files: Mapping[str, uploads.File]) -> None:
        """Make these the draft's."""
        with self.blaming("files"):
            self.use_files(self.store.keep(files))

    def take_files(self, *main: Kind, extra: Kind = lambda _: False, wanted: str, copies: bool = False) -> list[str]:
        """Add the files that have just arrived to the draft's, and give their names. `wanted` words the kinds.

        If the handler goes on to blame "files", they are turned away, and the draft stays as it was.
        With `copies`, a corrected copy of one of several files replaces only that one.
        """
        names: list[str] = []
        self.remove_files(self.form.pop("remove_file", []))
        for arrival in self.arrivals:
            files, unusable = joined(self.paths, arrival.files, main, extra, copies)
            listed = ", ".join(unusable[:5]) + (" and more" if unusable[5:] else "")
            if len(unusable) == len(arrival.files):
                self.refuse("files", f"This page cannot use {listed or 'those files'}. Choose {wanted}.")
            if unusable:
                self.view["left_out"].append(f"Left out, as this page has no use for it: {listed}.")
            self.keep_files(files)
            arrived = set(arrival.files.values())
            names += [name for name, path in files.items() if path in arrived]
        return names

    def starting(self, *starts: str) -> list[str]:
        """The names of the fields that start so."""
        return [name for name in self.form if name.startswith(starts)]

    def by_prefix(self) -> dict[str, list[str]]:
        """The fields' names by their starts, such as "t3.": `starting`, for every table at once."""
        names = defaultdict[str, list[str]](list)
        for name in self.form:
            names[name[: name.find(".") + 1]].append(name)
        return names

    def forget(self, *starts: str) -> None:
        for name in self.starting(*starts) if starts else ():
            del self.form[name]

    def text(self, name: str, default: str = "") -> str:
        """A field's text. If it is blank, `default` is written into the form."""
        if not (text := (self.form.get(name) or [""])[0].strip()) and default:
            self.form[name] = [text := default]
        return text

    def take(self, name: str) -> str:
        """A button's value, which counts once."""
        return self.form.pop(name, [""])[0]

    def choice(self, name: str, known: Collection[str], default: str = "") -> str:
        if (text := self.text(name, default or next(iter(known), ""))) not in known:
            self.refuse(name, f'"{text[:60]}" is not one of the choices. Choose again.')
        return text

    def number(self, name: str, default: int, low: int, high: int) -> int:
        text = self.text(name, str(default))
        if not (re.fullmatch(r"-?[0-9]{1,9}", text) and low <= int(text) <= high):
            self.refuse(name, f"Use a whole number from {low:,} to {high:,}.")
        return int(text)

    def game(self) -> Game:
        return loaded_games.game(self.choice("game", self.game_names), self.ticket.workbench)

    def follow(self, name: str) -> None:
        """Make a file's game the page's, if it is one that the other pages offer."""
        if name in self.game_names:
            self.form["game"] = [name]

    def level(self, game: Game, name: str = "level") -> int | None:
        """A game that has no levels shows no field, so what was typed for another game is passed over."""
        is_given = self.text(name) and game.mentions_level(game.levels[-1])
        return self.number(name, 0, game.levels[0], game.levels[-1]) if is_given else None

    def seed(self) -> str:
        return self.text("seed", generator.new_seed())

    def stock(self, large: bool = False) -> dict[str, Any]:
        """The paper and the ink, as the API takes them. Only cards and maps can go on `large` paper."""
        if self.text("paper") in _LARGE_PAPERS and not large:  # carried over from those
            del self.form["paper"]
        paper = self.choice("paper", ("letter", "a4", *_LARGE_PAPERS), generator.load_settings().paper)
        return {"paper": paper, "ink": self.choice("ink", ("color", "mono"))}

    def uploaded(self, *endings: str) -> list[Path]:
        """The user's files of some kinds. There are none only if the form names no files."""
        if not self.text("files"):
            return []
        if not (folder := self.batch):
            self.refuse("files", "The files of this address are not kept. Choose yours again.")
        if not (paths := [folder / name for name in self.files if name.lower().endswith(endings)]):
            self.refuse("files", f"Choose a file whose name ends in one of these: {', '.join(endings)}.")
        return paths

    def reworded(self, problem: Problem) -> Problem:
        """With the web page's remedy, and without the server's folders."""
        workbench = self.ticket.workbench
        on_workbench = workbench is not None and Path(problem.place.file).is_relative_to(workbench)
        problem = with_web_remedy(problem, on_workbench)
        return problem._replace(
            message=self._without_folders(problem.message),
            hint=self._without_folders(problem.hint),
            place=problem.place._replace(file=self._without_folders(problem.place.file)),
        )

    def _without_folders(self, text: str) -> str:
        text = re.sub(rf"{re.escape(f'{self.store.folder}{os.sep}')}{uploads.TOKEN.pattern}[/\\]", "", text)
        for folder in filter(None, (self.source, self.batch, self.ticket.workbench, self.folder)):
            name = folder.name if folder == self.ticket.workbench else "your files"
            text = text.replace(f"{folder}{os.sep}", "").replace(str(folder), name)
        return text

    def show_notes(self, notes: Iterable[Problem]) -> None:
        self.view["notes"] = [str(self.reworded(note)) for note in notes]

    def note(self, field: str, problems: Iterable[Problem]) -> None:
        for problem in problems:
            file = Path(problem.place.file)
            if file.is_relative_to(GAMES) and not file.is_relative_to(self.ticket.workbench or self.folder):
                problem = problem._replace(place=Place())  # a shipped game's line is not the user's to correct
            if (text := str(self.reworded(problem))) not in (noted := self.outcome.problems.setdefault(field, [])):
                noted.append(text)

    def refuse(self, field: str, message: str) -> NoReturn:
        self.note(field, [Problem(message)])
        raise Stopped

    @contextmanager
    def blaming(self, field: str) -> Iterator[None]:
        """Show the block's problems beside a field."""
        try:
            yield
        except RuinpressError as error:
            self.note(field, error.problems)
            raise Stopped from None

    def progress(self, done: int, of: int) -> None:
        if (self.folder / STOP).exists():
            raise Stopped
        self._report(Tally(done, of))

    def deliver(self, make: Callable[[], Printout], *name: str, ending: str = "") -> None:
        """Preview a printout or save it, whichever was asked for. More than a few files go in a ZIP."""
        if self.action == PREVIEW:
            self.preview(make())
        elif self.action != FORM_ONLY:
            printout = make()
            (folder := self.folder / file_name(*name)).mkdir(exist_ok=True)
            written = printout.save(folder / f"{folder.name}{ending or printout.ending}")
            if len(written) > _LOOSE_FILES:
                self.deliver_folder(folder, f"{len(written):,} files. {printout.finishing}".strip())
                written = [file for file in written if file.advice]
            self.outcome.downloads += map(Download._make, written)

    def deliver_folder(self, folder: Path, advice: str) -> None:
        with ZipFile(bundle := self.folder / f"{folder.name}.zip", "w") as archive:
            for name in uploads.contents(folder):
                archive.write(folder / name, f"{folder.name}/{name}")
        self.outcome.downloads.append(Download(bundle, advice=advice))

    def preview(self, printout: Printout) -> None:
        page = min(self.number("page", 1, 1, 10**6), printout.page_count)
        self.form["page"] = [str(page)]
        self.outcome.picture = printout.picture(page - 1, DPI, jpeg=True)
        self.view |= {"title": printout.title, "page": page, "pages": printout.page_count, "advice": printout.advice}
