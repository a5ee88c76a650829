"""One job's press: its plates, its type, and the artwork that its pages share."""

import json
from collections.abc import Hashable
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from generator.errors import NOWHERE, Place
from generator.icons import icon_paths
from generator.press import cache as shelf
from generator.press.fonts import Face, Fonts
from generator.press.inking import STAND_INS, Inks, inked
from generator.press.kit import Kit
from generator.press.marks import Piece, at, outline, painted, rgb
from generator.press.pictures import Bitmap, bitmap
from generator.press.plate import SMALLEST, Plate, Slot, Style
from generator.press.typecase import Typecase
from generator.press.workshop import WORKSHOP
from generator.reading.files import read_bytes


class Foreign(NamedTuple):
    """A page of another PDF."""

    pdf: bytes
    page: int = 0
    clipped: bool = True


Artwork = str | Bitmap | Foreign


class Press:
    def __init__(self, kit: Kit, gray: bool = False, fillable: bool = False) -> None:
        self.kit, self.gray, self.fillable, self.fonts = kit, gray, fillable, Fonts(kit)
        self.cases: dict[Face, Typecase] = {}
        self.artwork: dict[str, Artwork] = {}
        self.handouts: dict[tuple[Path, float, float], list[Piece]] = {}  # many tables may share one
        self._names: dict[Hashable, str] = {}
        self.laid_out_afresh = False
        self._layouts: dict[str, tuple[dict[str, Any], Place]] = {}
        self._plates: dict[tuple[str, Inks], Plate] = {}
        self._pictures: dict[tuple[Path, int, int], Bitmap] = {}
        self._digests: dict[str, str] = {}
        sheets = [sha256(read_bytes(path)).hexdigest() for path in kit.style_sheets()]
        self._digest = sha256(
            json.dumps([_own_digest(), sheets, [f.digest for f in self.fonts.faces]]).encode()
        ).hexdigest()

    def case(self, face: Face) -> Typecase:
        if face not in self.cases:
            self.cases[face] = Typecase(face, f"F{len(self.cases)}")
        return self.cases[face]

    def shared(self, artwork: Artwork) -> str:
        """Marks that print `artwork`, which a file stores once however often it is used."""
        if (name := self._names.get(artwork)) is None:
            name = self._names[artwork] = f"X{len(self.artwork)}"
            self.artwork[name] = artwork
        return f"/{name} Do\n"

    def icon(self, name: str, size: float, color: str) -> str:
        if not name:
            return ""
        return f"q {size / 512:.5f} 0 0 {-size / 512:.5f} 0 0 cm {rgb(color)} rg {self.shared(_icon_marks(name))}Q\n"

    def picture(self, path: Path, width: float, height: float) -> str:
        """The whole picture, as large as fits, centred."""
        size = (path, round(width), round(height))
        if size not in self._pictures:
            self._pictures[size] = bitmap(path, width, height, self.gray)
        return self.centred(self._pictures[size], width, height)

    def centred(self, picture: Bitmap, width: float, height: float) -> str:
        scale = min(width / picture.width, height / picture.height)
        across, down = picture.width * scale, picture.height * scale
        marks = f"q {across:.2f} 0 0 {down:.2f} 0 {-down:.2f} cm {self.shared(picture)}Q\n"
        return at((width - across) / 2, (height - down) / 2, marks)

    def order(self, place: Place = NOWHERE, **details: Any) -> Any:
        folders = [str(folder.absolute()) for folder in self.kit.folders]
        return WORKSHOP.ask({"folders": folders, "digest": self._digest, "place": place, **details}, place)

    def layout(self, template: str, context: dict[str, Any], place: Place = NOWHERE) -> str:
        """The name of the template's layout with this context, fetched from the cache or made by the workshop."""
        name = sha256(json.dumps([self._digest, template, context]).encode()).hexdigest()
        if name not in self._layouts:
            if (own := self.kit.find(template)) != self.kit.find(f"shipped/{template}") or not place.file:
                place = Place(str(own))
            layout = shelf.recall(name)
            if layout is None or any(self._file_digest(file) != was for file, was in layout["files"].items()):
                layout = self.order(place, template=template, context=context | STAND_INS._asdict())
                self.laid_out_afresh = True
                if layout["lasting"]:  # it does not depend on the fonts that happen to be installed
                    shelf.keep(name, layout)
            self._layouts[name] = layout, place
        return name

    def plate(self, layout: str, inks: Inks) -> Plate:
        if (layout, inks) not in self._plates:
            data, place = self._layouts[layout]
            self._plates[layout, inks] = self._mount(inked(data, inks), place)
        return self._plates[layout, inks]

    def _file_digest(self, name: str) -> str:
        if name not in self._digests:
            self._digests[name] = self.kit.digest(name)
        return self._digests[name]

    def _mount(self, layout: dict[str, Any], place: Place) -> Plate:
        marks = [painted(outline(*shape[:5]), *shape[5:]) for shape in layout["shapes"]]
        if layout["art"]:
            marks.append(at(0, layout["height"], self.shared(Foreign(layout["art"]))))
        marks += [self.stamp(text, x, y, Style.read(style)) for text, x, y, style in layout["texts"]]
        slots = []
        for name, kind, x, y, width, height, style, options in layout["slots"]:
            least = float(options["least"]) if options.get("least", "").replace(".", "", 1).isdecimal() else SMALLEST
            own = Style.read(style)
            own = own._replace(least=least, size=max(own.size, SMALLEST))
            slots.append(Slot(name, kind, x, y, width, height, own, options))
        roles = {role: Style.read(style) for role, style in layout["roles"].items()}
        art, overruns = self.shared("".join(marks)), tuple(layout["overruns"])
        return Plate(layout["width"], layout["height"], art, tuple(slots), roles, place, overruns)

    def stamp(self, text: str, x: float, baseline: float, style: Style) -> str:
        """One line that the style's fonts are known to cover."""
        face = self.fonts.for_text(text, style.families, style.weight, style.italic)
        assert face
        start = f"BT {rgb(style.color)} rg {style.spacing * style.size:.3f} Tc {x:.2f} {-baseline:.2f} Td"
        return f"{start}{self.case(face).show(text, style.size)} 0 Tc ET\n"


@cache
def _own_digest() -> str:
    """Changes with the code that makes plates, ours or WeasyPrint's."""
    here, weasyprint = Path(__file__).parent, find_spec("weasyprint")
    files = [*sorted(here.glob("platemaker/*.py")), here / "plate.py", here / "fonts.py"]
    files += [Path(weasyprint.origin)] if weasyprint and weasyprint.origin else []
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


@cache
def _icon_marks(name: str) -> str:
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path import parse_path

    marks: list[str] = []

    def drawing(operator: str) -> Any:
        return lambda _, *points: marks.append(
            "".join(f"{round(x, 1):g} {round(y, 1):g} " for x, y in points) + operator
        )

    class Pen(BasePen):  # type: ignore[misc]
        _moveTo, _lineTo, _curveToOne, _closePath = map(drawing, "mlch")

    for path in icon_paths(name):
        parse_path(path, Pen())
        marks.append("f")
    return "\n".join(marks)
