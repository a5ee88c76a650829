"""Our PDFs and PNGs carry their own checksum, which shows whether any program has changed them since."""

import re
import zlib
from hashlib import sha256
from io import BytesIO
from typing import Any

import pikepdf

_ID = re.compile(rb"/ID \[<[0-9a-f]{32}><[0-9a-f]{32}>\]")
_ID_START = b"ruin"
_PNG_HEADER = 33  # the signature and the first chunk
_PNG_KEYWORD = b"ruinpress checksum\0"
_PNG_CHUNK = 12 + len(_PNG_KEYWORD) + 64


def pdf_with_checksum(pdf: bytes) -> bytes:
    """The checksum takes the place of the file's id, so nothing moves."""
    if not (found := _ID.match(pdf, max(pdf.rfind(b"/ID [<"), 0))):
        return pdf
    before, after = pdf[: found.start()], pdf[found.end() :]
    checksum = (_ID_START + sha256(before + after).digest())[:16].hex().encode()
    return b"%b/ID [<%b><%b>]%b" % (before, checksum, checksum, after)


def pdf_is_untouched(data: bytes) -> bool:
    if _ID.match(data, max(data.rfind(b"/ID [<"), 0)) and data == pdf_with_checksum(data):
        return True
    try:
        with pikepdf.open(BytesIO(data)) as pdf:
            first, second = map(bytes, pdf.trailer.ID)
            if first.startswith(_ID_START):
                return False
            # Version 0.1 wrote no checksum. A program that saves a file changes its second id or signs it.
            signed = "/Prev" in pdf.trailer or "/Producer" in pdf.docinfo or "/ModDate" in pdf.docinfo
            fields: Any = pdf.Root.AcroForm.Fields if "/AcroForm" in pdf.Root else []
            filled = any(field.get("/V", pikepdf.Name.Off) != pikepdf.Name.Off for field in fields)
            return pdf.docinfo.get("/Creator") == "ruinpress" and first == second and not signed and not filled
    except (pikepdf.PdfError, pikepdf.PasswordError, AttributeError, TypeError, ValueError):
        return False


def png_with_checksum(png: bytes) -> bytes:
    text = _PNG_KEYWORD + sha256(png).hexdigest().encode()
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:]


def png_is_untouched(data: bytes) -> bool:
    if _PNG_KEYWORD not in data:  # version 0.1 only signed its pictures
        return b"Software\0ruinpress" in data[:200]
    return data == png_with_checksum(data[:_PNG_HEADER] + data[_PNG_HEADER + _PNG_CHUNK :])
