"""Users' pictures, checked and sized for print."""

import warnings
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.errors import Place, mistake
from generator.reading.files import read_bytes

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_DOTS_PER_POINT = 300 / 72


class Bitmap(NamedTuple):
    width: int
    height: int
    gray: bool
    jpeg: bool
    data: bytes


def open_picture(path: Path, data: BytesIO) -> Any:
    """The picture, with only its header read."""
    from PIL import Image

    place = Place(str(path))
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(data, formats=FORMATS)
    except Image.DecompressionBombError:
        raise mistake("This picture has too many pixels.", f"The limit is {limits.PICTURE_PIXELS:,}.", place) from None
    except (OSError, ValueError):
        raise mistake("This is not a picture that we can read.", "Save it as PNG or JPEG.", place) from None
    limits.within(picture.width * picture.height, limits.PICTURE_PIXELS, "pixels in this picture", place)
    return picture


def bitmap(path: Path, width: float, height: float, gray: bool) -> Bitmap:
    """The picture on white, with no more dots than a printer can use in that many points."""
    from PIL import Image, ImageOps

    picture = open_picture(path, BytesIO(read_bytes(path, limits.HANDOUT_BYTES)))
    jpeg = picture.format != "PNG" and picture.format != "GIF"
    try:
        picture = ImageOps.exif_transpose(picture).convert("RGBA")
        picture.thumbnail((max(round(width * _DOTS_PER_POINT), 1), max(round(height * _DOTS_PER_POINT), 1)))
    except (OSError, ValueError, SyntaxError):
        raise mistake("This picture is damaged.", "Save it again as PNG or JPEG.", Place(str(path))) from None
    picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L" if gray else "RGB")
    if not jpeg:
        return Bitmap(picture.width, picture.height, gray, jpeg, zlib.compress(picture.tobytes()))
    picture.save(stream := BytesIO(), "JPEG", quality=88)
    return Bitmap(picture.width, picture.height, gray, jpeg, stream.getvalue())
