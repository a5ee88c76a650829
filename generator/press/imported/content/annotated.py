"""A page with its annotations' forms drawn over it."""

from collections.abc import Iterable
from dataclasses import replace

from pikepdf import Name

from generator.press.imported.content.steps import Drawing, step
from generator.press.imported.geometry import Matrix

_END_OF_PAGE = step("Q")  # the annotations come after this very step


def with_annotations(page: Drawing, forms: Iterable[tuple[Drawing, Matrix]]) -> Drawing:
    steps = [step("q"), *page.steps, _END_OF_PAGE]
    for form, matrix in forms:
        steps += [step("q"), step("cm", *matrix), step("Do", Name.Form, resource=form), step("Q")]
    return replace(page, steps=steps)


def without_annotations(page: Drawing) -> Drawing:
    end = next(index for index, each in enumerate(page.steps) if each is _END_OF_PAGE)
    return replace(page, steps=page.steps[:end])
