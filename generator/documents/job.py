"""What the documents of one job share: a game's look and words, the paper, the ink and the press."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from generator.colors import legible, read_color, tint
from generator.errors import NOWHERE, Place, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.labels import default_labels
from generator.games.printed import Look
from generator.games.settings import load_settings
from generator.press.fingerprints import Fingerprints
from generator.press.fitting import Stamper
from generator.press.inking import Inks
from generator.press.kit import Kit
from generator.press.margins import SmallPrint
from generator.press.marks import MM, Point
from generator.press.plate import Plate
from generator.press.press import Press

PAPERS: dict[str, Point] = {"letter": (612, 792), "a4": (210 * MM, 297 * MM)}
_CAPTION_FORM = (190 * MM, 10 * MM)
INKS = ("color", "mono")
Progress = Callable[[int, int], None]  # how many are done, of how many (0 if that is not known)


def one_of(kind: str, given: str, known: Any) -> str:
    if (name := given.strip().lower()) not in known:
        raise mistake(f"There is no {kind} {quoted(given)}.", did_you_mean(given, known))
    return name


class Job:
    def __init__(self, game: Game | None, paper: str | None = None, ink: str = "color", fillable: bool = False) -> None:
        self.game = game
        self.paper_name = one_of("paper", paper or load_settings().paper, PAPERS)
        self.paper = PAPERS[self.paper_name]
        self.ink = one_of("ink", re.sub("(?i)colour", "color", ink), INKS)
        self.look = game.spec.look if game else Look.model_construct(frame="chamfer", badge="hexagon")
        self.labels = game.labels if game else default_labels()
        self.press = Press(Kit(game.folders if game else ()), gray=self.ink == "mono", fillable=fillable)
        self.fingerprints = Fingerprints(self.press)
        self._fonts = {name: self._family(name) for name in ("heading_font", "body_font")}
        self._stampers: dict[Plate, Stamper] = {}

    def _family(self, setting: str) -> str:
        wanted, faces = getattr(self.look, setting), self.press.fonts.faces
        for face in faces:
            if wanted.text.casefold() in (face.family.casefold(), face.path.name.casefold(), face.path.stem.casefold()):
                return face.family
        hint = (
            f"{did_you_mean(wanted.text, [face.family for face in faces])} Or put its .ttf in the game's fonts folder."
        )
        raise mistake(f"There is no font {quoted(wanted.text)}.", hint, wanted.place)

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
            "credited": False,
            "look": {"frame": self.look.frame, "badge": self.look.badge, **self._fonts},
            "labels": self.labels,
        }
        return self.press.layout(template, common | context, place)

    def stamper(self, layout: str, color: str = "", memory: int = 2048) -> Stamper:
        """The stamper for a layout in a colour. It remembers that many settings of copy."""
        stamper = self.trial_stamper(layout, color, memory)
        stamper.plate.refuse_overruns()
        return stamper

    def trial_stamper(self, layout: str, color: str = "", memory: int = 2048) -> Stamper:
        """As `stamper`, for a layout that may run off the page."""
        accent = "#000000" if self.ink == "mono" else legible(read_color(color or self.look.color.text))
        plate = self.press.plate(layout, Inks(accent, tint(accent, 0.05 if self.ink == "mono" else 0.1)))
        if plate not in self._stampers:
            self._stampers[plate] = Stamper(self.press, plate, memory)
        return self._stampers[plate]
