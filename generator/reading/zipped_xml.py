"""The XML parts of an XLSX or ODS file, within limits."""

import io
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from generator import limits
from generator.errors import Place


class ZippedXml:
    def __init__(self, data: bytes, place: Place) -> None:
        self._zip, self._place = ZipFile(io.BytesIO(data)), place
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._unpacked = 0
        self._check_size(sum(part.file_size for part in self._parts.values()))

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def root(self, name: str) -> Element:
        """Tags lose their namespaces, which differ between the editions of a format."""
        part = self._parts[name.lower()]
        self._unpacked += part.file_size  # many sheets may name the same part
        self._check_size(self._unpacked)
        limits.spend(part.file_size // 4, self._place)
        with self._zip.open(part) as file:
            xml = file.read(part.file_size)  # the stated size may be a lie
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # in UTF-16 too
            raise ValueError("No spreadsheet program writes entities, which can expand without limit.")
        limits.within(xml.count(b"<") - xml.count(b"</"), limits.CELLS, "cells", self._place)
        root = fromstring(xml)
        local: dict[str, str] = {}
        for element in root.iter():
            element.tag = local.setdefault(element.tag, element.tag.rpartition("}")[2])
        return root

    def _check_size(self, size: int) -> None:
        limits.within(size, limits.UNPACKED_BYTES, "bytes once unpacked", self._place)


def attributes(element: Element) -> dict[str, str]:
    """Without their namespaces."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}
