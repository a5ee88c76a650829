"""Compressed streams. A packet's files share their fonts, so each is compressed once."""

from functools import lru_cache
from typing import Any

import pikepdf
from zlib_ng import zlib_ng

_LEVEL = 5
_FLATE = pikepdf.Name.FlateDecode


def compressed(data: bytes) -> bytes:
    return zlib_ng.compress(data, _LEVEL)


_compressed_once = lru_cache(maxsize=64)(compressed)


def shared_stream(pdf: pikepdf.Pdf, data: bytes, **entries: Any) -> Any:
    return pdf.make_stream(_compressed_once(data), Filter=_FLATE, **entries)
