"""Content streams from operators and operands, for those that were read from a PDF and filtered."""

from collections.abc import Iterable
from typing import Any

import pikepdf


def instruction(operator: str, *operands: Any) -> Any:
    items: Any = list(operands)
    return pikepdf.ContentStreamInstruction(items, pikepdf.Operator(operator))


def content_stream(instructions: Iterable[Any]) -> bytes:
    return pikepdf.unparse_content_stream(list(instructions))
