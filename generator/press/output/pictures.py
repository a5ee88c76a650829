"""Pictures as PDF objects."""

from typing import Any

import pikepdf
from pikepdf import Name

from generator.press.drawing.pictures import Bitmap


def picture_stream(pdf: pikepdf.Pdf, bitmap: Bitmap) -> Any:
    stream = pdf.make_stream(
        bitmap.data,
        Subtype=Name.Image,
        Width=bitmap.width,
        Height=bitmap.height,
        BitsPerComponent=8,
        ColorSpace=Name.DeviceGray if bitmap.gray else Name.DeviceRGB,
        Filter=Name.DCTDecode if bitmap.jpeg else Name.FlateDecode,
    )
    if bitmap.opacity:
        stream.SMask = picture_stream(pdf, Bitmap(bitmap.width, bitmap.height, True, False, bitmap.opacity))
    return stream
