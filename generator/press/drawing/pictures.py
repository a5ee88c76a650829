"""Users' pictures, checked and sized for print."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from zlib_ng import zlib_ng

from generator import limits, run_clock
from generator.errors import Place, mistake
from generator.reading.files import read_bytes

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
DOTS_PER_POINT = 300 / 72
_DEFLATE_LEVEL = 3  # higher ones take several times as long over a painting, to save little
_JPEG_START = b"\xff\xd8\xff"
_ORIENTATION, _SUBFILE_TYPE, _BITS, _PHOTOMETRIC = 0x112, 254, 258, 262  # EXIF and TIFF tags
_THUMBNAIL_OR_MASK = 0b101
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, OverflowError, struct.error)


class Bitmap(NamedTuple):
    width: int
    height: int
    gray: bool
    jpeg: bool
    data: bytes

    def dpi(self, width: float, height: float) -> float:
        """When it is as large as fits that many points."""
        return 72 * max(self.width / width, self.height / height)

    opacity: bytes = b""  # a byte for each pixel, deflated, if any is see-through


def open_picture(path: Path, data: BytesIO) -> Any:
    """The picture, with only its header read."""
    from PIL import Image

    with _reading(path, "This is not a picture that we can read."):
        picture = Image.open(data, formats=FORMATS)
    limits.within(picture.width * picture.height, limits.PICTURE_PIXELS, "pixels in this picture", Place(str(path)))
    return picture


def bitmap(path: Path, width: float, height: float, gray: bool) -> Bitmap:
    """The picture on white, with no more dots than a printer can use in that many points."""
    picture = _open_to_scale(path)
    with _reading(path, "This picture is damaged."):
        return _fitted(picture, width, height, gray, may_turn=False)


def covering_bitmap(path: Path, width: float, height: float, gray: bool, may_turn: bool) -> Bitmap:
    """The picture with enough dots to cover that many points, if it has them. What is see-through stays so."""
    picture = _open_to_scale(path)
    with _reading(path, "This picture is damaged."):
        return _fitted(picture, width, height, gray, may_turn, covers=True)


def page_bitmaps(path: Path, width: float, height: float, gray: bool) -> list[Bitmap]:
    """Each page of a picture, sized for that room whichever way round suits it."""
    picture, bitmaps = _open_to_scale(path), []
    with _reading(path, "This picture is damaged."):
        for frame in _tiff_pages(picture, Place(str(path))) if picture.format == "TIFF" else [0]:
            picture.seek(frame)
            bitmaps.append(_fitted(picture, width, height, gray, may_turn=True))
    return bitmaps


def encoded(picture: Any, jpeg: bool) -> Bitmap:
    """A Pillow picture in grey or RGB."""
    if jpeg:
        picture.save(stream := BytesIO(), "JPEG", quality=88, comment=b"")
    data = stream.getvalue() if jpeg else zlib_ng.compress(picture.tobytes(), _DEFLATE_LEVEL)
    return Bitmap(picture.width, picture.height, picture.mode == "L", jpeg, data)


@contextmanager
def _reading(path: Path, fault: str) -> Iterator[None]:
    from PIL import Image

    place = Place(str(path))
    try:
        with warnings.catch_warnings(action="ignore"), run_clock.paused():
            yield
    except Image.DecompressionBombError:
        raise mistake("This picture has too many pixels.", f"The limit is {limits.PICTURE_PIXELS:,}.", place) from None
    except _DAMAGE:
        raise mistake(fault, "Save it again as PNG or JPEG.", place) from None


def _open_to_scale(path: Path) -> Any:
    """A JPEG may be larger than other pictures, because it is scaled down while it is read."""
    from PIL import Image
    from PIL.JpegImagePlugin import JpegImageFile

    data = read_bytes(path, limits.HANDOUT_BYTES)
    if not data.startswith(_JPEG_START):
        return open_picture(path, BytesIO(data))
    usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None  # ours is checked below
    try:
        with _reading(path, "This is not a picture that we can read."):
            photo = JpegImageFile(BytesIO(data))  # Image.open would take a phone's photo for a file of several
    finally:
        Image.MAX_IMAGE_PIXELS = usual
    limit = limits.PROGRESSIVE_PIXELS if photo.info.get("progressive") else limits.PHOTO_PIXELS
    limits.within(photo.width * photo.height, limit, "pixels in this picture", Place(str(path)))
    return photo


def _tiff_pages(picture: Any, place: Place) -> list[int]:
    """The frames that are pages. All are checked before any is unpacked."""
    pages, pixels = [], 0
    for frame in count():
        try:
            picture.seek(frame)
        except EOFError:
            break
        limits.within(frame + 1, 2 * limits.HANDOUT_PAGES, "pages and thumbnails", place)
        if not picture.tag_v2.get(_SUBFILE_TYPE, 0) & _THUMBNAIL_OR_MASK:
            pages.append(frame)
            limits.within(len(pages), limits.HANDOUT_PAGES, "pages", place)
            pixels += limits.within(picture.width * picture.height, limits.PICTURE_PIXELS, "pixels in a page", place)
    limits.within(pixels, limits.HANDOUT_PIXELS, "pixels in all its pages", place)
    return pages or [0]


def _fitted(picture: Any, width: float, height: float, gray: bool, may_turn: bool, covers: bool = False) -> Bitmap:
    from PIL import Image

    if picture.format != "JPEG":
        picture.load()  # this turns a TIFF upright, and finds a PNG's EXIF
    turn = _turn(picture)
    across, down = _true_shape(picture)
    if may_turn:
        width, height = sorted((width, height), reverse=across > down)
    elif turn is not None and turn.name in ("ROTATE_90", "ROTATE_270", "TRANSPOSE", "TRANSVERSE"):
        width, height = height, width
    scales = width * DOTS_PER_POINT / across, height * DOTS_PER_POINT / down
    scale = min(max(scales) if covers else min(scales), 1)
    size = max(round(across * scale), 1), max(round(down * scale), 1)
    area = None
    if picture.format == "JPEG" and (drafted := picture.draft(None, size)):
        area = drafted[1]
    jpeg = picture.format not in ("PNG", "GIF") and picture.mode not in ("1", "P")
    profile = picture.info.get("icc_profile")
    picture = _eight_bit(picture)
    opacity = _opacity(picture) if covers else None
    small = _on_white(picture) if opacity is None else _without_opacity(picture, opacity)
    if small.size != size:
        small = small.resize(size, Image.Resampling.BICUBIC, area, reducing_gap=2)
    small = _in_srgb(small, profile)
    if turn is not None:
        small = small.transpose(turn)
    result = encoded(small.convert("L") if gray else small, jpeg)
    if opacity is None:
        return result
    opacity = opacity.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    return result._replace(opacity=encoded(opacity if turn is None else opacity.transpose(turn), jpeg=False).data)


def _opacity(picture: Any) -> Any:
    """None if nothing shows through."""
    opacity = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    return opacity if opacity and opacity.getextrema()[0] < 255 else None


def _without_opacity(picture: Any, opacity: Any) -> Any:
    """In RGB. Where it is wholly clear it may hold any colour, so that becomes white."""
    colors = picture.convert("RGBA").convert("RGB")
    colors.paste("white", mask=opacity.point(lambda value: 0 if value else 255))
    return colors


def _turn(picture: Any) -> Any:
    """What makes it upright, if anything. Damaged EXIF is no reason to refuse a photo."""
    from PIL.Image import Transpose

    turns = ("FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", "TRANSPOSE", "ROTATE_270", "TRANSVERSE", "ROTATE_90")
    with suppress(*_DAMAGE):
        return Transpose[dict(enumerate(turns, 2))[picture.getexif().get(_ORIENTATION)]]
    return None


def _true_shape(picture: Any) -> tuple[float, float]:
    """A fax's dots are twice as tall as they are wide."""
    across, down = map(float, picture.info.get("dpi", (1, 1))) if picture.format == "TIFF" else (1, 1)
    if down > 0 and 1 < across / down < 4:
        return picture.width, picture.height * across / down
    return picture.width, picture.height


def _eight_bit(picture: Any) -> Any:
    """Pillow's own conversion of deep greys clips them, and does not scale them."""
    if not picture.mode.startswith(("I", "F")):
        return picture
    tags = getattr(picture, "tag_v2", {})
    deep = picture if picture.mode == "F" else picture.convert("I")
    white = 2 ** tags.get(_BITS, (16,))[0] - 1
    if picture.mode in ("I", "F"):  # these have no fixed range
        brightest = deep.getextrema()[1]
        white = next((top for top in (1, 255, 65535) if brightest <= top), brightest)
    grey = deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
    grey.info.pop("transparency", None)
    if tags.get(_PHOTOMETRIC) == 0:  # zero is white
        grey = grey.point(lambda value: 255 - value)
    if isinstance(clear := picture.info.get("transparency"), int):
        grey.paste(255, mask=deep.point([255 if value == clear else 0 for value in range(65536)], "L"))
    return grey


def _on_white(picture: Any) -> Any:
    """In grey, RGB or CMYK."""
    from PIL import Image

    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    if not picture.has_transparency_data:
        return picture if picture.mode in (mode, "CMYK") else picture.convert(mode)
    clear = picture if picture.mode == f"{mode}A" else picture.convert(f"{mode}A")
    paper = Image.new(mode, picture.size, "white")
    paper.paste(clear, mask=clear)
    return paper


def _in_srgb(picture: Any, profile: bytes | None) -> Any:
    if picture.mode == "L":
        return picture
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, *_DAMAGE):  # viewers ignore a bad profile too
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            if "sRGB" not in ImageCms.getProfileDescription(own):
                return ImageCms.profileToProfile(picture, own, ImageCms.createProfile("sRGB"), outputMode="RGB")
    return picture if picture.mode == "RGB" else picture.convert("RGB")
