"""Nodes to operators, and pieces to finished pages.

Fonts and artwork are named by their contents, so equal bytes mean equal paper from one job to the next.
"""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from generator.press.drawing import nodes
from generator.press.drawing.nodes import EMPTY, Node, PdfPage
from generator.press.drawing.paths import Rectangle
from generator.press.drawing.pictures import Bitmap
from generator.press.drawing.piece import Piece
from generator.press.fonts.files import FontFile
from generator.press.fonts.shaping import Font
from generator.press.output import operators
from generator.press.output.placed_fields import PlacedField, placed_fields
from generator.press.output.streams import compressed

_HAS_FIELDS = 1  # the first bit of what a node uses; each resource has one of the others


class SharedArt(NamedTuple):
    content: bytes  # compressed
    uses: tuple[str, ...]


Resource = FontFile | SharedArt | Bitmap | PdfPage


class News(NamedTuple):
    """What a writer has learnt, for its twin in another process."""

    resources: list[tuple[str, Resource]]
    glyphs: dict[str, dict[int, str]]


class Page(NamedTuple):
    """A finished page, already compressed so that thousands take little memory."""

    width: float
    height: float
    content: bytes
    checksum: str  # of the marks themselves, since another version of the compressor gives other bytes
    writer: "Writer"
    uses: tuple[str, ...]  # the names of its writer's resources
    fields: tuple[PlacedField, ...]
    bleed: float = 0
    bookmarks: tuple[tuple[int, str], ...] = ()  # depth and title

    def marked(self, title: str, depth: int = 0) -> "Page":
        """The page with a bookmark, above any that it has."""
        return self._replace(bookmarks=((depth, title), *self.bookmarks))


def checksum(*parts: object) -> str:
    return sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:12]


def note_glyphs(known: dict[int, str], glyphs: Iterable[tuple[int, str]]) -> None:
    """A glyph that stands for two texts, as a space does for a no-break space, is copied as the plainer."""
    for glyph, text in glyphs:
        if (old := known.get(glyph)) != text and (not old or (text and text < old)):
            known[glyph] = text


class _Flattened(Node):
    """Only the bytes of a tree, which take far less room."""

    __slots__ = ("text", "uses")

    def __init__(self, text: str, uses: tuple[str, ...]) -> None:
        self.written, self.text, self.uses = None, text, uses


class Writer:
    """One job's. It knows each resource that the job has printed, and which glyphs of each font.

    Only one whose pages are bound needs a language, and a font to type in.
    """

    def __init__(self, gray: bool, language: str = "", typing_font: FontFile | None = None) -> None:
        self.gray, self.language, self.typing_font = gray, language, typing_font
        self.resources: dict[str, Resource] = {}
        self.glyphs: dict[str, dict[int, str]] = defaultdict(dict)  # by the font's name
        self._names: list[str] = []  # in the order of their bits
        self._told = 0  # how many of those have been news
        self._bits: dict[str, int] = {}
        self._fonts: dict[Font, tuple[str, int]] = {}
        self._digests: dict[bytes, str] = {}
        self._token = object()  # not the writer itself, which a long-lived node would then keep alive

    def page(self, piece: Piece, bleed: float = 0) -> Page:
        size = piece.width + 2 * bleed, piece.height + 2 * bleed
        _, text, uses = self.write(piece.marks_over(Rectangle(-bleed, -bleed, *size)) if bleed else piece.marks)
        content = f"q 1 0 0 1 {bleed:.3f} {piece.height + bleed:.3f} cm\n{text}Q\n".encode("latin-1")
        fields = tuple(placed_fields(piece.marks, bleed, piece.height + bleed)) if uses & _HAS_FIELDS else ()
        digest = checksum(round(size[0], 2), round(size[1], 2), sha256(content).hexdigest())
        return Page(*size, compressed(content), digest, self, self._named(uses), fields, bleed)

    def checksum(self, piece: Piece) -> str:
        return checksum(round(piece.width, 2), round(piece.height, 2), self.write(piece.marks)[1])

    def flattened(self, piece: Piece) -> Piece:
        """For a piece that has to be kept for long. Only this writer can print it."""
        if self.write(piece.marks)[2] & _HAS_FIELDS:
            return piece
        return Piece(piece.width, piece.height, *map(self._flat, (piece.marks, piece.backdrop, piece.bleed)))

    def _flat(self, node: Node) -> Node:
        if node is EMPTY or type(node) is _Flattened:
            return node
        _, text, uses = self.write(node)
        return _Flattened(text, self._named(uses))

    def _named(self, uses: int) -> tuple[str, ...]:
        names, uses = [], uses & ~_HAS_FIELDS
        while uses:
            highest = uses.bit_length() - 1
            names.append(self._names[highest - 1])
            uses ^= 1 << highest
        return tuple(names)

    def news(self) -> News:
        names, self._told = self._names[self._told :], len(self._names)
        return News([(name, self.resources[name]) for name in names], self.glyphs)

    def learn(self, news: News) -> None:
        for name, resource in news.resources:
            self._bit(name, resource)
        for name, glyphs in news.glyphs.items():
            note_glyphs(self.glyphs[name], glyphs.items())

    def write(self, node: Node) -> nodes.Written:
        written = node.written
        if written is None or (written[0] is not self._token and written[0] is not self.gray):
            text, uses = self._write(node)
            # Shapes alone come out the same for any writer in the same ink.
            written = node.written = self._token if uses else self.gray, text, uses
        return written

    def _write(self, node: Node) -> tuple[str, int]:
        if type(node) is nodes.Text:
            return self._text(node)
        if type(node) is nodes.Moved:
            _, text, uses = self.write(node.child)
            return f"q 1 0 0 1 {node.x:.2f} {-node.y:.2f} cm\n{text}Q\n", uses
        if type(node) is nodes.Group:
            texts, uses = [], 0
            for child in node.children:
                _, text, own = self.write(child)
                texts.append(text)
                uses |= own
            return "".join(texts), uses
        if type(node) is nodes.Column:
            texts, uses = [], 0
            for child, drop in zip(node.children, node.drops, strict=True):
                _, text, own = self.write(child)
                texts.append(f"1 0 0 1 0 {-drop:.2f} cm\n{text}" if drop else text)
                uses |= own
            return f"q\n{''.join(texts)}Q\n", uses
        if type(node) is nodes.Shape:
            return operators.shape(node, self.gray), 0
        return self._write_rarer(node)

    def _write_rarer(self, node: Node) -> tuple[str, int]:
        match node:
            case nodes.Transformed():
                _, text, uses = self.write(node.child)
                clip = f"{operators.path(node.clip)} W n " if node.clip else ""
                fill = f" {operators.ink(node.color, self.gray)}" if node.color else ""
                return f"q {clip}{operators.transform(node.matrix)}{fill}\n{text}Q\n", uses
            case nodes.Shared():
                _, text, uses = self.write(node.child)
                if "/ActualText" in text and not node.is_in_page_space:
                    return text, uses  # in a form that is moved, Chrome would look for a broken word in the wrong place
                name = f"X{checksum(text)}"
                bit = self._bits.get(name) or self._bit(name, self._art(text, uses))
                return f"/{name} Do\n", bit | (uses & _HAS_FIELDS)
            case nodes.Picture():
                digest = self._digest(node.bitmap.data)
                digest += self._digest(node.bitmap.opacity) if node.bitmap.opacity else ""
                text, bit = self._drawn(checksum(digest, *node.bitmap[:4]), node.bitmap)
                return f"q {node.width:.2f} 0 0 {node.height:.2f} 0 {-node.height:.2f} cm {text}Q\n", bit
            case nodes.PdfPage():
                name = checksum(self._digest(node.pdf), node.number, node.clipped)
                return self._drawn(name, node)
            case nodes.Labelled():
                return self.write(node.child)[1:]
            case _Flattened():
                return node.text, sum(self._bits[name] for name in node.uses)
        assert isinstance(node, nodes.Field)
        return "", _HAS_FIELDS

    def _art(self, text: str, uses: int) -> SharedArt:
        return SharedArt(compressed(text.encode("latin-1")), self._named(uses))

    def _text(self, node: nodes.Text) -> tuple[str, int]:
        names, uses = [], 0
        for font, _, runs in node.parts:
            name, bit = self._fonts.get(font) or self._add_font(font)
            names.append(name)
            uses |= bit
            for run in runs:
                if run.noted_by is not self._token:
                    run.encoded, run.noted_by = run.encoded or operators.encoded(run), self._token
                    note_glyphs(self.glyphs[name], zip(run.glyphs, run.letters, strict=True))
        return operators.text(node, names, self.gray), uses

    def _add_font(self, font: Font) -> tuple[str, int]:
        name = font.file.short_name
        self._fonts[font] = name, self._bit(name, font.file)
        return self._fonts[font]

    def _drawn(self, digest: str, resource: Resource) -> tuple[str, int]:
        return f"/X{digest} Do\n", self._bit(f"X{digest}", resource)

    def _bit(self, name: str, resource: Resource) -> int:
        if name not in self._bits:
            self._names.append(name)
            self.resources[name], self._bits[name] = resource, 1 << len(self._names)
        return self._bits[name]

    def _digest(self, data: bytes) -> str:
        if data not in self._digests:
            self._digests[data] = sha256(data).hexdigest()
        return self._digests[data]
