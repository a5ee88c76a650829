"""Parse content streams, leaving out what is in a layer that does not print."""

import warnings
from collections.abc import Iterator
from string import ascii_letters
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, Stream

from generator import limits
from generator.press.imported.content.steps import CLIP, INLINE_IMAGE, PATH, PATH_END, SHOW, Drawing, DrawingStep, step
from generator.press.imported.layers import Layers
from generator.press.imported.objects import entry, inherited, listed, name

RESOURCE_KINDS = {
    "Do": "/XObject",
    "Tf": "/Font",
    "gs": "/ExtGState",
    "sh": "/Shading",
    "cs": "/ColorSpace",
    "CS": "/ColorSpace",
    "scn": "/Pattern",
    "SCN": "/Pattern",
}
_PLAIN_SPACES = ("/DeviceGray", "/DeviceRGB", "/DeviceCMYK", "/Pattern")
# Marked content is not among these: its properties can repeat the words of text that we remove.
_STATE = "cm w J j M d ri i g G rg RG k K sc SC BT ET Tc Tw Tz TL Tr Ts Td TD Tm T* d0 d1"
_KEPT = frozenset(_STATE.split())
_WORD_BREAKS = b" \t\r\n\f\0/[(<"
_LETTERS_AND_SPACES = bytes.maketrans(ascii_letters.encode() + b"\r\n", b"a" * len(ascii_letters) + b"  ")
_WORDS = "words and numbers in the drawing of one page"


def check_size(pages: list[Any]) -> None:
    """Refuse a vast file now, and not after a minute of parsing. Its forms are counted as they are met."""
    size = operators = 0
    for page in pages:
        content = _unpacked(listed(page.get("/Contents")), size)
        size += len(content)
        operators += content.translate(_LETTERS_AND_SPACES).count(b"a ")
        limits.within(operators, limits.HANDOUT_STEPS, "drawing instructions")


def _unpacked(streams: list[Any], so_far: int) -> bytes:
    parts = []
    for stream in streams:
        if isinstance(stream, Stream) and stream.read_raw_bytes():
            parts.append(stream.read_bytes(pikepdf.StreamDecodeLevel.specialized))
            so_far = limits.within(so_far + len(parts[-1]), limits.HANDOUT_BYTES, "bytes once unpacked")
    return b"\n".join(parts)


class Reader:
    def __init__(self, pdf: pikepdf.Pdf, layers: Layers) -> None:
        self.pdf, self.layers = pdf, layers
        self._open: list[tuple[Any, Any]] = []  # the id and resources of the page, then of each form being read
        self._forms: dict[Any, Drawing] = {}
        self._on_this_page: set[Drawing] = set()
        self._borrowed = self._unpacked = self._words_held = 0

    def page(self, page: Any) -> Drawing:
        if self._words_held > limits.HANDOUT_PAGE_WORDS // 4:  # most forms are on one page only
            self._forms = {key: form for key, form in self._forms.items() if form in self._on_this_page}
            self._words_held = 0
        self._on_this_page.clear()
        self._open = [(page.objgen, inherited(page, "/Resources"))]
        return self._drawing(page, listed(page.get("/Contents")))

    def form(self, stream: Any, resources: Any = None) -> Drawing:
        """A form of the page last read; or a tile, or a glyph with its font's `resources`."""
        if any(stream.objgen == open_id for open_id, _ in self._open):
            return Drawing(stream, [], 0, False)  # it draws itself
        here = stream.objgen, self._open[0][0], self._open[-1][0]
        if known := self._forms.get(stream.objgen) or self._forms.get(here):
            self._on_this_page.add(known)
            return known
        limits.within(len(self._open), limits.NESTING, "levels of drawings inside each other")
        self._open.append((stream.objgen, stream.get("/Resources", resources)))
        borrowed = self._borrowed
        drawing = self._drawing(stream, [stream])
        self._open.pop()
        self._forms[stream.objgen if borrowed == self._borrowed else here] = drawing
        self._on_this_page.add(drawing)
        return drawing

    def _drawing(self, source: Any, streams: list[Any]) -> Drawing:
        content = _unpacked(streams, self._unpacked)
        self._unpacked += len(content)
        # Counted before parsing, which takes a hundred times the memory.
        words = len(content) - len(content.translate(None, _WORD_BREAKS)) + 1
        self._words_held += limits.within(words, limits.HANDOUT_PAGE_WORDS, _WORDS)
        limits.within(self._words_held, 2 * limits.HANDOUT_PAGE_WORDS, _WORDS)
        with warnings.catch_warnings(action="ignore"):  # about stray operands, which viewers pass over too
            instructions = pikepdf.parse_content_stream(self.pdf.make_stream(content))
        steps = list(self._steps(instructions))
        forms = [each.resource for each in steps if isinstance(each.resource, Drawing)]
        words = limits.within(words + sum(form.words for form in forms), limits.HANDOUT_PAGE_WORDS, _WORDS)
        has_text = any(each.operator in SHOW for each in steps) or any(form.has_text for form in forms)
        return Drawing(source, steps, words, has_text)

    def _steps(self, instructions: list[Any]) -> Iterator[DrawingStep]:
        """A hidden layer paints nothing, but its colours, clips and moves last beyond it (ISO 32000, 8.11.3.1)."""
        hidden, saved, in_text = [False], 0, False
        path: list[DrawingStep] = []
        for instruction in instructions:
            each = DrawingStep(operator := instruction.operator.unparse().decode("latin-1"), instruction)
            if operator in PATH or operator in CLIP:
                path.append(each)
            elif operator in PATH_END:
                if not hidden[-1]:
                    yield from (*path, each)
                elif any(part.operator in CLIP for part in path):
                    yield from (*path, step("n"))
                path = []
            elif operator in _KEPT:
                if operator in ("BT", "ET"):
                    in_text = operator == "BT"
                yield each
            elif operator in SHOW:
                yield DrawingStep(operator, instruction, None, hidden[-1])
            elif operator in ("'", '"') and (operands := each.operands):
                if len(operands) == 3:
                    yield from (step("Tw", operands[0]), step("Tc", operands[1]))
                yield from (step("T*"), step("Tj", operands[-1])._replace(hidden=hidden[-1]))
            elif operator == "q":
                saved += 1
                yield each
            elif operator == "Q" and saved:
                saved -= 1
                yield each
            elif operator in ("BDC", "BMC"):
                hidden.append(hidden[-1] or self._starts_hidden_layer(each.operands))
            elif operator == "EMC" and len(hidden) > 1:
                hidden.pop()
            elif operator == INLINE_IMAGE and not hidden[-1]:
                yield each._replace(resource=self._inline_space(instruction))
            elif operator in RESOURCE_KINDS and not (hidden[-1] and operator in ("Do", "sh")):
                yield from self._with_resource(each)
        if in_text:
            yield step("ET")
        yield from [step("Q")] * saved

    def _starts_hidden_layer(self, operands: list[Any]) -> bool:
        if len(operands) < 2 or name(operands[-2]) != "/OC":
            return False
        condition = operands[-1]
        return not self.layers.prints(self._find("/Properties", condition) if name(condition) else condition)

    def _inline_space(self, instruction: Any) -> Any:
        space = instruction.iimage.obj.get("/ColorSpace")
        return self._find("/ColorSpace", space) if name(space) and name(space) not in _PLAIN_SPACES else None

    def _with_resource(self, each: DrawingStep) -> Iterator[DrawingStep]:
        kind = RESOURCE_KINDS[each.operator]
        key = next((operand for operand in each.operands if isinstance(operand, Name)), None)
        if (kind == "/Pattern" and key is None) or (kind == "/ColorSpace" and name(key) in _PLAIN_SPACES):
            yield each
            return
        found = None if key is None else self._find(kind, key)
        if kind == "/Font" and not isinstance(found, Dictionary):  # viewers use this in place of a lost font
            found = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        if kind == "/XObject":
            if not isinstance(found, Stream) or not self.layers.prints(found.get("/OC")):
                return
            if name(found.get("/Subtype")) == "/Form":
                found = self.form(found)
            elif name(found.get("/Subtype")) != "/Image":
                return
        if isinstance(found, pikepdf.Object | Drawing):
            yield each._replace(resource=found)

    def _find(self, kind: str, key: Any) -> Any:
        """Old forms use the resources of whatever draws them."""
        for _, resources in reversed(self._open):
            if isinstance(named := entry(resources, kind), Dictionary) and (found := named.get(key)) is not None:
                return found
            self._borrowed += 1
        return None
