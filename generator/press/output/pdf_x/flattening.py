"""Art that PDF/X-1a forbids, or whose ink we cannot bound, drawn as a picture.

What is transparent depends on all that lies under it. So a page is cut after its last such art: the steps before the
cut become one picture, and those after it, which are most of the text, stay vectors.
"""

from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from generator.press.output.pdf_x.content import INLINE_IMAGE, Step, entries_of, resources_of, steps_of, stream_of
from generator.press.output.previews import rendered_pages

_DPI = 300
_MOST_PIXELS = 4_000_000  # a larger picture has far more than a card needs, and flattening scales it down
_OPAQUE = {"/Type": Name.ExtGState, "/ca": 1, "/CA": 1, "/SMask": Name("/None"), "/BM": Name.Normal, "/AIS": False}
SPECIAL_COLORS = frozenset(("cs", "CS", "sc", "SC", "scn", "SCN", "k", "K"))  # all but grey and RGB
_PATH_PAINTING = frozenset(("f", "F", "f*", "S", "s", "B", "B*", "b", "b*"))
_OTHER_PAINTING = frozenset(("Do", "sh", "Tj", "TJ", "'", '"', INLINE_IMAGE))


class Flattener:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self._special_forms: dict[tuple[int, int], bool] = {}
        self._parts: dict[tuple[int, int], tuple[Any, Any]] = {}

    def split(self, steps: list[Step]) -> tuple[list[Step], list[Step]]:
        """The steps to flatten, if any, and the steps to draw over their picture."""
        cut = self._cut(steps)
        under, over = steps[:cut], _without_painting(steps[:cut])
        if under and _is_form(last := under[-1]) and not _in_special_state(under)[-1]:  # the cut is inside it
            lower, upper = self._split_form(last.resource)
            under[-1] = Step("Do", [Name(f"{last.operands[0]}.under")], lower)
            over.append(last._replace(resource=upper))
        return under, over + steps[cut:]

    def picture(self, page: Any, steps: list[Step]) -> Any:
        """The steps on white, as a Pillow picture of the whole page."""
        entries = self.pdf.make_indirect(Dictionary(Contents=stream_of(self.pdf, steps), Resources=resources_of(steps)))
        with pikepdf.new() as single:
            leaf, copied = single.add_blank_page().obj, single.copy_foreign(entries)
            leaf.MediaBox, leaf.Contents, leaf.Resources = list(page.MediaBox), copied.Contents, copied.Resources
            single.save(data := BytesIO(), compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        (picture,) = rendered_pages(data.getvalue(), _DPI)
        return picture

    def _cut(self, steps: list[Step]) -> int:
        """How many of the steps must be flattened."""
        cut = 0
        for count, (step, is_special) in enumerate(zip(steps, _in_special_state(steps), strict=True), 1):
            paints = step.operator in _PATH_PAINTING or step.operator in _OTHER_PAINTING
            if paints and (is_special or self._is_special_art(step)):
                cut = count
        return cut

    def _is_special_art(self, step: Step) -> bool:
        if step.operator != "Do":
            return step.operator in ("sh", INLINE_IMAGE)
        art = step.resource
        if not _is_form(step):
            return not _is_plain_picture(art)
        if art.objgen not in self._special_forms:
            self._special_forms[art.objgen] = self._cut(steps_of(art)) > 0
        return self._special_forms[art.objgen]

    def _split_form(self, form: Any) -> tuple[Any, Any]:
        if form.objgen not in self._parts:
            under, over = self.split(steps_of(form))
            self._parts[form.objgen] = self._form_like(form, under), self._form_like(form, over)
        return self._parts[form.objgen]

    def _form_like(self, form: Any, steps: list[Step]) -> Any:
        resources = Dictionary({**form.Resources, **resources_of(steps)})  # with its gradients and patterns
        return stream_of(self.pdf, steps, Resources=resources, **entries_of(form, "Subtype BBox Matrix Group"))


def _is_form(step: Step) -> bool:
    return step.operator == "Do" and step.resource.Subtype == Name.Form


def _is_plain_picture(image: Any) -> bool:
    return (
        image.get("/ColorSpace") in (Name.DeviceGray, Name.DeviceRGB)
        and image.get("/BitsPerComponent") == 8
        and image.Width * image.Height <= _MOST_PIXELS
        and not entries_of(image, "SMask Mask Decode")
    )


def _sets_special_state(step: Step) -> bool:
    if step.operator == "gs":
        return any(_OPAQUE.get(key) != value for key, value in step.resource.items())
    return step.operator in SPECIAL_COLORS


def _in_special_state(steps: list[Step]) -> list[bool]:
    """For each step, whether transparency or a special colour may be in force after it."""
    states, saved, is_special = [], [], False
    for step in steps:
        if step.operator == "q":
            saved.append(is_special)
        elif step.operator == "Q":
            is_special = saved.pop()
        elif _sets_special_state(step):
            is_special = True
        states.append(is_special)
    return states


def _without_painting(steps: list[Step]) -> list[Step]:
    """They draw nothing, but leave the same clip, position, font and plain colours for the steps that follow."""
    return [
        Step("n", []) if step.operator in _PATH_PAINTING else step
        for step in steps
        if step.operator not in _OTHER_PAINTING
    ]
