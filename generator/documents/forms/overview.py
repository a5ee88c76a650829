"""A form's fields and the columns that fill them, for a program to show."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.documents.forms.matching import Source, match
from generator.documents.forms.party import headings_to_match
from generator.press.interface import PdfForm
from generator.reading.party_file import Party

_LINE = 20  # points; boxes whose tops are this near are read from left to right


class FieldMatch(NamedTuple):
    """One box. Several may share a name."""

    name: str
    label: str  # its tooltip, where that says more than its name
    page: int  # from 0
    area: tuple[float, ...]  # left, top, width and height, in points on the printed page
    columns: tuple[str, ...]


@dataclass(frozen=True)
class FormMatch:
    _form: PdfForm = field(repr=False)
    _sources: Mapping[str, Source] = field(default_factory=dict)

    @property
    def size(self) -> tuple[float, float]:
        """Of the printed page, in points."""
        return self._form.pages[0].width, self._form.pages[0].height

    @property
    def fields(self) -> list[FieldMatch]:
        """In reading order."""
        found = [
            FieldMatch(
                each.name,
                each.label if each.label and not each.name.isalpha() else each.name,
                each.page,
                tuple(each.area),
                self._sources[each.name].headings if each.name in self._sources else (),
            )
            for each in self._form.fields
            if each.name
        ]
        return sorted(found, key=lambda each: (each.page, round(each.area[1] / _LINE), each.area[0]))

    def matched(self, party: Party, mapping: Mapping[str, str] | None = None) -> "FormMatch":
        """With the columns that `form_sheets` would use."""
        return replace(self, _sources=match(self._form.fields, headings_to_match(party, mapping or {}), mapping or {}))
