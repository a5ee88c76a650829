"""What the documents of one job share: a game's look and words, the paper, the ink and the press."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.colors import legible, read_color, tint
from generator.documents.printout import Printout
from generator.errors import NOWHERE, Place, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.labels import default_labels
from generator.games.printed import Look
from generator.games.spec import DEFAULT_LANGUAGE
from generator.press.interface import EMPTY, LARGE_PAPERS, MM, PAPERS, Page, Piece, Point, Press, SmallPrint, Stamper
from generator.preview_memory import remembered

_CAPTION_FORM = (190 * MM, 10 * MM)
INKS = ("color", "mono")
Progress = Callable[[int, int], None]  # how many are done, of how many (0 if that is not known)


def one_of(kind: str, given: str, known: Any) -> str:
    if (name := given.strip().lower()) not in known:
        raise mistake(f"There is no {kind} {quoted(given)}.", did_you_mean(given, known))
    return name


def paper_name(given: str, large: bool = False) -> str:
    """Sheets and pages are designed for the two usual sizes. Only what is cut out can use `large` paper."""
    if not large and given.strip().lower() in LARGE_PAPERS:
        hint = "Use letter or a4. To print a packet's map on it, give its adventure's file to the adventure command."
        raise mistake(f"{given.strip().title()} paper is only for the commands cards and adventure.", hint)
    return one_of("paper", given, PAPERS | LARGE_PAPERS if large else PAPERS)


class Job:
    def __init__(
        self, game: Game | None, paper: str, ink: str = "color", fillable: bool = False, large_paper: bool = False
    ) -> None:
        self.game = game
        self.paper_name = paper_name(paper, large_paper)
        self.paper = (PAPERS | LARGE_PAPERS)[self.paper_name]
        self.ink = one_of("ink", re.sub("(?i)colour", "color", ink), INKS)
        self.look = game.spec.look if game else Look.model_construct(frame="chamfer", badge="hexagon")
        self.labels = game.labels if game else default_labels()
        folders, language = (game.folders, game.spec.language) if game else ((), DEFAULT_LANGUAGE)
        self.press = Press(folders, language, self.look.heading_font.text, self.ink == "mono", fillable)
        self._fonts = {name: self._family(name) for name in ("heading_font", "body_font")}

    def _family(self, setting: str) -> str:
        wanted = getattr(self.look, setting)
        if family := self.press.font_family(wanted.text):
            return family
        hint = f"{did_you_mean(wanted.text, self.press.font_families)} Or put its .ttf in the game's fonts folder."
        raise mistake(f"There is no font {quoted(wanted.text)}.", hint, wanted.place)

    def for_card_templates(self, folder: Path) -> "Job":
        """The same job, laying out the card templates in that folder."""
        other = copy(self)
        other.press = self.press.for_card_templates(folder)
        return other

    @cached_property
    def blank_page(self) -> Page:
        return self.press.page(Piece(*self.paper, EMPTY))

    def printout(self, title: str, pages: Sequence[Page], duplex: str = "", finishing: str = "") -> Printout:
        return Printout(title, pages, duplex, finishing, notes=list(self.press.notes))

    def say(self, label: str, **values: object) -> str:
        return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), self.labels[label])

    def with_level(self, text: str, level: int) -> str:
        if self.game and not self.game.mentions_level(level):
            return text
        return f"{text} · {self.say('level', level=level)}"

    @cached_property
    def small_print(self) -> SmallPrint:
        return SmallPrint(self.stamper(self.caption_layout()), self.paper)

    def caption_layout(self) -> str:
        return self.layout("caption.html", _CAPTION_FORM)

    @property
    def credit(self) -> str:
        marked = self.game and (self.game.spec.rulings or self.game.spec.additions)
        return f"{self.say('marks')} · {self.say('icon_credit')}" if marked else self.say("icon_credit")

    def layout(self, template: str, size: Point, place: Place = NOWHERE, **context: Any) -> str:
        common = {
            "width": round(size[0], 3),
            "height": round(size[1], 3),
            "ink": self.ink,
            "language": self.game.spec.language if self.game else DEFAULT_LANGUAGE,
            "credited": False,
            "look": {"frame": self.look.frame, "badge": self.look.badge, **self._fonts},
            "labels": self.labels,
        }
        return self.press.layout(template, common | context, place)

    def stamper(self, layout: str, color: str = "", memory: int = 768) -> Stamper:
        """The stamper for a layout in a colour. It remembers that many settings of copy."""
        stamper = self.trial_stamper(layout, color, memory)
        stamper.plate.refuse_overruns()
        return stamper

    def trial_stamper(self, layout: str, color: str = "", memory: int = 768) -> Stamper:
        """As `stamper`, for a layout that may run off the page."""
        accent = "#000000" if self.ink == "mono" else legible(read_color(color or self.look.color.text))
        return self.press.stamper(layout, accent, tint(accent, 0.05 if self.ink == "mono" else 0.1), memory)


def reused_job(game: Game | None, paper: str, ink: str, large_paper: bool = False) -> Job:
    """A preview takes over the last one's job, with its plates and its type, unless that has notes of its own."""
    needs = Job, game, paper, ink, large_paper
    return remembered(needs, lambda: Job(game, paper, ink, large_paper=large_paper), lambda job: not job.press.notes)
