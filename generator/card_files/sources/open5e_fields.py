"""What all of Open5e's records have in common."""

import re
from typing import Any

from generator.card_files.sources.record import (
    text_at,
)
from generator.reading.located import Fields

MACHINERY = re.compile(r"document|(?:slug|key|url|model|pk|page|page_no|route|img_main|v2_converted_path)$")


def name_of(value: Any) -> str:
    """Version 2 refers to a school or a size by an object, by a key or by an address."""
    key = text_at(value).rstrip("/").rpartition("/")[2]
    if re.fullmatch(r"[a-z\d_-]+", key):
        key = key.rpartition("_")[2].replace("-", " ")  # without its book, as in srd_bard
    return text_at(value, "name") or key


def other_fields(record: Fields) -> dict[str, Any]:
    return {name: value for name, value in record.items() if not MACHINERY.match(name)} | {
        "source": text_at(record, "document__title", "document__slug", "document.name", "document")
    }
