"""Bind pages into a PDF/X-1a:2003."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from generator.errors import mistake, quoted
from generator.press.output.checksums import pdf_with_checksum
from generator.press.output.pdf_file import bind
from generator.press.output.writer import Page

_FIXED_TIME = "946684800"  # 2000-01-01: PDF/X needs dates, and the real one would make each run's bytes differ


def bind_pdf_x(pages: Sequence[Page], title: str) -> bytes:
    """The pages must have bleed, which gives them a TrimBox, and no fields."""
    # Only this needs Pillow's colour management, which other jobs should not wait for.
    from generator.press.output.pdf_x.cmyk import CONDITION
    from generator.press.output.pdf_x.conversion import Converter

    date = _date()
    with pikepdf.open(BytesIO(bind(pages, title))) as pdf:
        converter = Converter(pdf, pages[0].writer.gray)
        for page in pdf.pages:
            converter.convert(page.obj)
        del pdf.Root.ViewerPreferences  # ours are newer than PDF 1.4
        intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX, OutputConditionIdentifier=CONDITION)
        intent.OutputCondition, intent.RegistryName = "SWOP, grade 3 coated paper", "http://www.color.org"
        pdf.Root.OutputIntents = [intent]
        info = pdf.docinfo
        info.GTS_PDFXVersion, info.Trapped, info.CreationDate, info.ModDate = (
            "PDF/X-1a:2003",
            Name("/False"),
            date,
            date,
        )
        pdf.save(
            output := BytesIO(),
            force_version="1.4",
            deterministic_id=True,
            object_stream_mode=pikepdf.ObjectStreamMode.disable,
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
            fix_metadata_version=False,
        )
    return pdf_with_checksum(output.getvalue())


def _date() -> str:
    seconds = os.environ.get("SOURCE_DATE_EPOCH") or _FIXED_TIME
    try:
        return f"D:{datetime.fromtimestamp(int(seconds), UTC):%Y%m%d%H%M%S}Z"
    except (ValueError, OverflowError, OSError):
        hint = "Set it to a number of seconds since 1970, or unset it."
        raise mistake(f"SOURCE_DATE_EPOCH is {quoted(seconds)}, which is not a time.", hint) from None
