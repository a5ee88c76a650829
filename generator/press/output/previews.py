"""Pictures of our own pages."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from generator.press.output.checksums import png_with_checksum


def page_pictures(pdf: bytes, dpi: float) -> Iterator[bytes]:
    """Each page as a PNG."""
    for picture in rendered_pages(pdf, dpi):
        picture.save(png := BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=2)
        yield png_with_checksum(png.getvalue())


def screen_picture(pdf: bytes, dpi: float) -> bytes:
    """The first page as a JPEG, which takes a third of a PNG's time to make."""
    next(rendered_pages(pdf, dpi)).save(jpeg := BytesIO(), "JPEG", quality=92, subsampling="4:4:4")
    return jpeg.getvalue()


def rendered_pages(pdf: bytes, dpi: float) -> Iterator[Any]:
    """Each page as a Pillow picture."""
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            size = [round(length * dpi / 72) for length in page.get_size()]
            picture = page.render(scale=dpi / 72 - 1e-5).to_pil()  # the renderer rounds sizes up
            yield picture if list(picture.size) == size else picture.crop((0, 0, *size))
    finally:
        document.close()
