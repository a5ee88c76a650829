"""Write drawings back as content streams, each with new resources that hold only what it uses."""

from collections.abc import Callable
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, Stream

from generator.press.imported.content.grey import Grey
from generator.press.imported.content.reading import RESOURCE_KINDS, Reader
from generator.press.imported.content.steps import INLINE_IMAGE, Drawing, step
from generator.press.imported.content.tracing import Tracer
from generator.press.imported.content.unseen import Unseen
from generator.press.imported.content.unused import without_unused
from generator.press.imported.geometry import EVERYWHERE
from generator.press.imported.objects import entry, listed, name, only
from generator.press.output.instructions import content_stream

# Only the entries that affect the print. Others hold editors' private data, thumbnails and whole source files.
_TILE = "/Type /PatternType /PaintType /TilingType /BBox /XStep /YStep /Matrix"
_IMAGE = (
    "/Type /Subtype /Width /Height /ColorSpace /BitsPerComponent /Intent /ImageMask /Mask /Decode /Interpolate "
    "/SMask /SMaskInData /Matte /Filter /DecodeParms"
)
_DRAWN_FONT = "/Type /Subtype /FontBBox /FontMatrix /Encoding /FirstChar /LastChar /Widths /FontDescriptor /ToUnicode"
_SETTINGS = "/Type /LW /LC /LJ /ML /D /RI /OP /op /OPM /TR /TR2 /FL /SM /SA /BM /SMask /CA /ca /AIS /TK"


class Rewriter:
    def __init__(self, pdf: pikepdf.Pdf, reader: Reader, tracer: Tracer) -> None:
        self.pdf, self.reader, self.tracer = pdf, reader, tracer
        self.unsound = 0  # counts each use of something that is only right once its page is made a picture
        self._grey = Grey(pdf)
        self._copies: dict[Any, tuple[Any, bool]] = {}

    def content(self, drawing: Drawing, gray: bool, resources: Any) -> bytes:
        """What the content uses is added to `resources`."""
        steps = without_unused(drawing.steps)
        instructions = []
        keys: dict[tuple[str, Any], Any] = {}
        for each in self._grey.steps(steps) if gray else steps:
            if each.resource is not None and each.operator == INLINE_IMAGE:
                _section(resources, "/ColorSpace")[each.instruction.iimage.obj.ColorSpace] = each.resource
            elif each.resource is not None:
                kind = RESOURCE_KINDS[each.operator]
                copy, identity = self._resource(kind, each.resource, gray), _identity(each.resource)
                if (kind, identity) not in keys:
                    section = _section(resources, kind)
                    keys[kind, identity] = Name(f"/Own{len(section)}")
                    section[keys[kind, identity]] = copy
                each = step(each.operator, *(keys[kind, identity] if name(old) else old for old in each.operands))
            instructions.append(each.instruction)
        return content_stream(instructions)

    def group(self, source: Any, gray: bool) -> Any:
        """The entries that make a page or a form a transparency group, if it is one."""
        if not isinstance(group := entry(source, "/Group"), Dictionary):
            return Dictionary()
        return Dictionary(Group=only(group, "/S /I /K" if gray else "/S /I /K /CS"))

    def _resource(self, kind: str, source: Any, gray: bool) -> Any:
        if kind == "/ColorSpace" or not isinstance(source, Drawing | Dictionary | Stream):
            return source
        copiers: dict[str, Callable[[Any, bool], Any]] = {
            "/XObject": self._form if isinstance(source, Drawing) else self._image,
            "/Font": self._font,
            "/ExtGState": self._settings,
            "/Pattern": self._pattern,
            "/Shading": self._shading,
        }
        copies: dict[Any, Any]
        key: Any
        if isinstance(source, Drawing):  # it keeps its own, so that they are freed with it
            copies, key = source.copies, gray
        else:
            copies, key = self._copies, (kind, _identity(source), gray)
        if key not in copies:
            before = self.unsound
            copies[key] = Dictionary(), False  # what it gets if it uses itself
            copies[key] = copiers[kind](source, gray), self.unsound > before
        copy, unsound = copies[key]
        if unsound:
            self.unsound += 1
        return copy

    def _stream(self, data: bytes, *entries: Any) -> Any:
        stream = self.pdf.make_stream(data)
        for some in entries:
            for key, value in some.items():
                stream[key] = value
        return stream

    def _alone(self, stream: Any, resources: Any = None) -> Drawing:
        """A tile, mask or glyph, which has no one place on the page."""
        unseen = Unseen(self.tracer, self.reader.form(stream, resources), EVERYWHERE)
        if unseen.needs_picture:
            self.unsound += 1
        return unseen.removed

    def _form(self, form: Drawing, gray: bool) -> Any:
        content = self.content(form, gray, resources := Dictionary())
        own = Dictionary(Type=Name.XObject, Subtype=Name.Form, Resources=resources)
        return self._stream(content, own, only(form.source, "/BBox /Matrix"), self.group(form.source, gray))

    def _image(self, image: Any, gray: bool) -> Any:
        copy = self._stream(image.read_raw_bytes(), only(image, _IMAGE))
        return self._or_unsound(self._grey.image(copy), copy) if gray else copy

    def _shading(self, shading: Any, gray: bool) -> Any:
        return self._or_unsound(self._grey.shading(shading), shading) if gray else shading

    def _or_unsound(self, grey: Any, coloured: Any) -> Any:
        if grey is None:
            self.unsound += 1
            return coloured
        return grey

    def _pattern(self, pattern: Any, gray: bool) -> Any:
        if isinstance(pattern, Stream):
            content = self.content(self._alone(pattern), gray, resources := Dictionary())
            return self._stream(content, only(pattern, _TILE), Dictionary(Resources=resources))
        copy = only(pattern, "/Type /PatternType /Matrix")
        for key in ("/Shading", "/ExtGState"):
            if key in pattern:
                copy[key] = self._resource(key, pattern[key], gray)
        return self.pdf.make_indirect(copy)

    def _font(self, font: Any, gray: bool) -> Any:
        if not isinstance(glyphs := font.get("/CharProcs"), Dictionary):
            return font
        copy, resources, copied = only(font, _DRAWN_FONT), Dictionary(), Dictionary()
        for key, glyph in sorted(glyphs.items(), key=lambda item: item[0]):
            if isinstance(glyph, Stream):
                drawing = self._alone(glyph, font.get("/Resources"))
                copied[key] = self._stream(self.content(drawing, gray, resources))
        copy.CharProcs, copy.Resources = copied, resources
        return self.pdf.make_indirect(copy)

    def _settings(self, settings: Any, gray: bool) -> Any:
        copy = only(settings, _SETTINGS)
        if isinstance(form := entry(settings, "/SMask", "/G"), Stream):
            copy.SMask = only(settings.SMask, "/Type /S /BC /TR")
            copy.SMask.G = self._resource("/XObject", self._alone(form), False)  # a mask's colours are not ink
        if len(font := listed(settings.get("/Font"))) == 2:
            copy.Font = [self._resource("/Font", font[0], gray), font[1]]
        return self.pdf.make_indirect(copy)


def _section(resources: Any, kind: str) -> Any:
    if kind not in resources:
        resources[kind] = Dictionary()
    return resources[kind]


def _identity(resource: Any) -> Any:
    if isinstance(resource, Drawing):
        return resource
    return resource.objgen if resource.is_indirect else resource.unparse()
