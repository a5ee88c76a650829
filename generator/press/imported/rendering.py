"""Have pdfium draw some content, for what only a viewer can work out."""

from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Dictionary

from generator.press.imported.geometry import Box


def add_page(target: pikepdf.Pdf, source: pikepdf.Pdf, content: bytes, entries: Any, box: Box) -> None:
    """`entries` holds the page's resources, which belong to `source`."""
    page = target.add_blank_page().obj
    page.MediaBox, page.Contents = [round(edge, 4) for edge in box], target.make_stream(content)
    for key, value in target.copy_foreign(source.make_indirect(entries)).items():
        page[key] = value


def saved(pdf: pikepdf.Pdf) -> bytes:
    pdf.save(data := BytesIO(), static_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return data.getvalue()


def rendered(source: pikepdf.Pdf, content: bytes, resources: Any, box: Box, size: tuple[int, int]) -> Any:
    """What is in `box`, on white, as a Pillow picture of `size`."""
    import pypdfium2
    import pypdfium2.raw as raw

    with pikepdf.new() as single:
        add_page(single, source, content, Dictionary(Resources=resources), box)
        document = pypdfium2.PdfDocument(saved(single))
    try:
        bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, document[0], 0, 0, *size, 0, raw.FPDF_PRINTING)
        return bitmap.to_pil()
    finally:
        document.close()
