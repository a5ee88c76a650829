"""The nodes of the display list. None is changed once it is made, so the writer can remember each one's bytes."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from generator.press.drawing.color import Color
from generator.press.drawing.paths import Path, Point, Polyline, Rectangle
from generator.press.drawing.pictures import Bitmap
from generator.press.fonts.shaping import Font, GlyphRun

Matrix = tuple[float, float, float, float, float, float]
Written = tuple[object, str, int]  # by which writer, the operators, and a bit for each resource that they use
_DASHES = 2.5, 2


class Node:
    __slots__ = ("written",)
    written: Written | None

    def __add__(self, other: "Node") -> "Node":
        """The other on top of this one."""
        return group(self, other)

    def __bool__(self) -> bool:
        return self is not EMPTY


class Group(Node):
    """In paint order."""

    __slots__ = ("children",)

    def __init__(self, children: Sequence[Node]) -> None:
        self.written = None
        self.children: Final = children


EMPTY: Final = Group(())


class Moved(Node):
    __slots__ = ("child", "x", "y")

    def __init__(self, x: float, y: float, child: Node) -> None:
        self.written = None
        self.x: Final = x
        self.y: Final = y
        self.child: Final = child


class Column(Node):
    """Each child starts its own drop below the one before."""

    __slots__ = ("children", "drops")

    def __init__(self, children: Sequence[Node], drops: Sequence[float]) -> None:
        self.written = None
        self.children: Final = children
        self.drops: Final = drops


class Transformed(Node):
    """`color` fills the shapes inside that have none of their own. `clip` is in the coordinates around it."""

    __slots__ = ("child", "clip", "color", "matrix")

    def __init__(self, matrix: Matrix, child: Node, color: Color | None = None, clip: Path = ()) -> None:
        self.written = None
        self.matrix: Final = matrix
        self.child: Final = child
        self.color: Final = color
        self.clip: Final = clip


class Shared(Node):
    """Stored once in a file, however often it or its like is printed."""

    __slots__ = ("child", "is_in_page_space")

    def __init__(self, child: Node, is_in_page_space: bool = False) -> None:
        self.written = None
        self.child: Final = child
        self.is_in_page_space: Final = is_in_page_space


class Shape(Node):
    """With neither fill nor stroke, it is filled in the colour of the group around it."""

    __slots__ = ("dashes", "even_odd", "fill", "is_round", "path", "stroke", "width")

    def __init__(
        self,
        path: Path,
        fill: Color | None,
        stroke: Color | None,
        width: float,
        dashes: Sequence[float] = (),
        even_odd: bool = False,
        is_round: bool = False,
    ) -> None:
        self.written = None
        self.path: Final = path
        self.fill: Final = fill
        self.stroke: Final = stroke
        self.width: Final = width
        self.dashes: Final = dashes  # the lengths of line and gap, in turn
        self.even_odd: Final = even_odd
        self.is_round: Final = is_round  # at the stroke's ends and corners


class TextRun(NamedTuple):
    font: Font
    color: Color
    runs: list[GlyphRun]

    def width(self, tracking: float, stretch: float) -> float:
        """In ems."""
        glyphs, spaces = sum(len(run.glyphs) for run in self.runs), sum(run.text == " " for run in self.runs)
        return sum(run.width for run in self.runs) + glyphs * tracking + spaces * stretch


class Text(Node):
    """One line, from its baseline. `tracking` follows each glyph, and `stretch` each space; both are in ems."""

    __slots__ = ("parts", "size", "stretch", "tracking", "x", "y")

    def __init__(
        self, x: float, y: float, size: float, parts: Sequence[TextRun], tracking: float, stretch: float
    ) -> None:
        self.written = None
        self.x: Final = x
        self.y: Final = y
        self.size: Final = size
        self.parts: Final = parts
        self.tracking: Final = tracking
        self.stretch: Final = stretch


class Picture(Node):
    __slots__ = ("bitmap", "height", "width")

    def __init__(self, bitmap: Bitmap, width: float, height: float) -> None:
        self.written = None
        self.bitmap: Final = bitmap
        self.width: Final = width
        self.height: Final = height


class PdfPage(Node):
    """A page of another PDF, hung from that page's own origin."""

    __slots__ = ("clipped", "number", "pdf")

    def __init__(self, pdf: bytes, number: int = 0, clipped: bool = True) -> None:
        self.written = None
        self.pdf: Final = pdf
        self.number: Final = number
        self.clipped: Final = clipped


class FieldKind(Enum):
    TEXT = auto()
    LINES = auto()
    BOX = auto()
    TICKED_BOX = auto()


class Field(Node):
    """A place to type or to tick."""

    __slots__ = ("area", "kind")

    def __init__(self, kind: FieldKind, area: Rectangle) -> None:
        self.written = None
        self.kind: Final = kind
        self.area: Final = area


class Labelled(Node):
    """What a screen reader calls the fields inside."""

    __slots__ = ("child", "label")

    def __init__(self, label: str, child: Node) -> None:
        self.written = None
        self.label: Final = label
        self.child: Final = child


def group(*nodes: Node) -> Node:
    some = [node for node in nodes if node is not EMPTY]
    return Group(some) if len(some) > 1 else some[0] if some else EMPTY


def at(x: float, y: float, node: Node) -> Node:
    return Moved(x, y, node) if node is not EMPTY and (x or y) else node


def scaled(scale: float, node: Node, color: Color | None = None) -> Node:
    return Transformed((scale, 0, 0, scale, 0, 0), node, color)


def stretched(node: Node, old: Rectangle, new: Rectangle) -> Node:
    """With what it has in the old area filling the new."""
    across, down = new.width / old.width, new.height / old.height
    matrix = across, 0, 0, down, new.x - old.x * across, new.y - old.y * down
    return node if node is EMPTY or old == new else Transformed(matrix, node)


def clipped(node: Node, path: Path) -> Node:
    return Transformed((1, 0, 0, 1, 0, 0), node, clip=path)


def shared(node: Node) -> Node:
    return node if node is EMPTY else Shared(node)


def shared_page(node: Node, height: float) -> Node:
    """As `shared`, for marks that start at the top left of a page of that height."""
    return Moved(0, height, Shared(Moved(0, -height, node), is_in_page_space=True))


def painted(
    path: Path, fill: Color | None = None, stroke: Color | None = None, width: float = 0.5, dashed: bool = False
) -> Node:
    stroke = stroke if width else None
    return Shape(path, fill, stroke, width, _DASHES if dashed else ()) if path and (fill or stroke) else EMPTY


def strokes(lines: Iterable[Sequence[Point]], color: Color | None, width: float = 0.5, dashed: bool = False) -> Node:
    return painted([Polyline(points) for points in lines], None, color, width, dashed)


def rule(x: float, y: float, width: float, color: Color | None, thickness: float = 0.5) -> Node:
    return strokes([[(x, y), (x + width, y)]], color, thickness)


def covering(bitmap: Bitmap, width: float, height: float) -> Node:
    """As small as leaves none of that size bare. It keeps its top, where a face is."""
    scale = max(width / bitmap.width, height / bitmap.height)
    across, down = bitmap.width * scale, bitmap.height * scale
    return at((width - across) / 2, (height - down) / 5, Picture(bitmap, across, down))


def centred(bitmap: Bitmap, width: float, height: float) -> Node:
    """The whole picture, as large as fits."""
    scale = min(width / bitmap.width, height / bitmap.height)
    across, down = bitmap.width * scale, bitmap.height * scale
    return at((width - across) / 2, (height - down) / 2, Picture(bitmap, across, down))
