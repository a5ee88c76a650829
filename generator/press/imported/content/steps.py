"""A content stream in memory, with each resource beside the step that uses it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.press.output.instructions import instruction

PATH = frozenset(("m", "l", "c", "v", "y", "h", "re"))
CLIP = frozenset(("W", "W*"))
FILL = frozenset(("f", "F", "f*", "B", "B*", "b", "b*"))
STROKE = frozenset(("S", "s", "B", "B*", "b", "b*"))
PATH_END = FILL | STROKE | {"n"}
SHOW = frozenset(("Tj", "TJ"))
NEW_LINE = frozenset(("BT", "ET", "Td", "TD", "Tm", "T*"))
INLINE_IMAGE = "INLINE IMAGE"


class DrawingStep(NamedTuple):
    operator: str
    instruction: Any
    resource: Any = None  # a PDF object; for a form, its Drawing
    hidden: bool = False  # text in a layer that is off, which still moves the text after it

    @property
    def operands(self) -> list[Any]:
        return list(self.instruction.operands)


def step(operator: str, *operands: Any, resource: Any = None) -> DrawingStep:
    return DrawingStep(operator, instruction(operator, *operands), resource)


@dataclass(eq=False)
class Drawing:
    """A page, a form, a pattern's tile or a glyph."""

    source: Any
    steps: list[DrawingStep]
    words: int  # its size, with its forms counted as often as they are drawn
    has_text: bool
    borrowed: set[str] | None = field(default=None, init=False)  # the settings it inherits, once they are known
    copies: dict[bool, Any] = field(default_factory=dict, init=False)  # as written: in grey, or not
