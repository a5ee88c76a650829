"""The steps of a page or a form, and the resources that they name."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from generator.press.output.instructions import content_stream, instruction
from generator.press.output.streams import compressed

INLINE_IMAGE = "INLINE IMAGE"
_RESOURCE_KINDS = {"Do": "/XObject", "Tf": "/Font", "gs": "/ExtGState"}  # their first operand is its name


class Step(NamedTuple):
    operator: str
    operands: list[Any]
    resource: Any = None


def steps_of(holder: Any) -> list[Step]:
    """`holder` is a page or a form."""
    steps, resources = [], holder.get("/Resources")
    for each in pikepdf.parse_content_stream(holder):
        operator, operands = str(each.operator), list(each.operands)
        kind = _RESOURCE_KINDS.get(operator)
        steps.append(Step(operator, operands, resources[kind][operands[0]] if kind else None))
    return steps


def content_of(steps: Iterable[Step]) -> bytes:
    return content_stream(instruction(step.operator, *step.operands) for step in steps)


def stream_of(pdf: pikepdf.Pdf, steps: Iterable[Step], **entries: Any) -> Any:
    return pdf.make_stream(compressed(content_of(steps)), Filter=Name.FlateDecode, **entries)


def resources_of(steps: Iterable[Step]) -> Any:
    named: dict[str, dict[str, Any]] = {}
    for operator, operands, resource in steps:
        if resource is not None:
            named.setdefault(_RESOURCE_KINDS[operator], {})[str(operands[0])] = resource
    return Dictionary({kind: Dictionary(resources) for kind, resources in named.items()})


def entries_of(holder: Any, keys: str) -> Mapping[str, Any]:
    """Those of these keys that it has, as keyword arguments."""
    return {key: holder[f"/{key}"] for key in keys.split() if f"/{key}" in holder}
