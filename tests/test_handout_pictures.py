"""Pictures as handouts."""

import pytest
from handout_proofs import BLACK, BLUE, RED, SAMPLES, WHITE, alike, near
from PIL import Image, ImageCms, ImageOps, ImageStat


def halves(mode, top, bottom, size=(400, 500)):
    picture = Image.new(mode, size, bottom)
    picture.paste(Image.new(mode, (size[0], size[1] // 2), top))
    return picture


def test_a_16_bit_ramp_is_a_ramp(printed):
    with Image.open(SAMPLES / "gray16.png") as source:
        size = tuple(sorted(source.size))
    grey = printed("gray16.png").picture(size).convert("L")
    assert ImageStat.Stat(grey).mean[0] == pytest.approx(127, abs=15)
    assert len(grey.getcolors()) > 100


GREY = (128, 128, 128)
PICTURES = {
    "deep.tif": (lambda: halves("I;16", 0x8000, 0), {}, GREY, BLACK),
    "deep-clear.png": (lambda: halves("I;16", 0x8000, 7), {"transparency": 7}, GREY, WHITE),
    "float.tif": (lambda: halves("F", 0.5, 1.0), {}, GREY, WHITE),
    "fax.tif": (lambda: halves("1", 0, 1, (400, 250)), {"dpi": (200, 100), "compression": "group4"}, BLACK, WHITE),
    "cmyk.jpg": (lambda: halves("CMYK", (0, 255, 255, 0), (0, 0, 0, 255)), {}, RED, BLACK),
    "cmyk.tif": (lambda: halves("CMYK", (0, 255, 255, 0), (0, 0, 0, 0)), {}, RED, WHITE),
    "lab.tif": (lambda: halves("LAB", (255, 128, 128), (0, 128, 128)), {}, WHITE, BLACK),
    "clear.png": (lambda: halves("RGBA", (*RED, 255), (*BLACK, 0)), {}, RED, WHITE),
    "clear-grey.png": (lambda: halves("LA", (0, 127), (0, 0)), {}, GREY, WHITE),
    "clear.webp": (lambda: halves("RGBA", (*RED, 255), (*BLACK, 0)), {}, RED, WHITE),
    "palette.png": (lambda: halves("RGB", RED, BLUE).quantize(2), {}, RED, BLUE),
    "keyed.png": (lambda: halves("RGB", RED, BLUE), {"transparency": BLUE}, RED, WHITE),
    "bad-profile.jpg": (lambda: halves("RGB", RED, BLUE), {"icc_profile": b"nonsense"}, RED, BLUE),
    "bad-exif.jpg": (lambda: halves("RGB", RED, BLUE), {"exif": b"Exif\0\0nonsense"}, RED, BLUE),
}


@pytest.mark.parametrize("name", PICTURES)
def test_pictures_keep_their_colours(printed, name):
    make, options, top, bottom = PICTURES[name]
    make().save(name, **options)
    packet = printed(name)
    assert near(packet.at(20, 480), top)
    assert near(packet.at(380, 20), bottom)


def test_a_colour_profile_is_applied(printed):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    renamed = swapped.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    halves("RGB", RED, BLUE).save("a.png", icc_profile=renamed)
    assert near(printed("a.png").at(200, 400), BLUE)


def test_every_page_of_a_scan_prints(printed):
    pages = [Image.new("RGB", (400, 500), "red"), Image.new("L", (500, 400), 128)]
    pages[0].save("scan.tif", save_all=True, append_images=pages[1:])
    packet = printed("scan.tif")
    assert len(packet.pages) == 2
    assert near(packet.picture(page=0).getpixel((9, 9)), RED)
    assert near(packet.picture(page=1).getpixel((9, 9)), GREY)


@pytest.mark.parametrize(("name", "kind"), [("a.gif", "GIF"), ("a.jpg", "MPO"), ("a.png", "PNG"), ("a.webp", "WEBP")])
def test_an_animation_or_a_stereo_photo_is_one_page(printed, name, kind):
    first, second = (Image.new("RGB", (400, 500), colour) for colour in (RED, BLUE))
    first.save(name, kind, save_all=True, append_images=[second])
    packet = printed(name)
    assert len(packet.pages) == 1
    assert near(packet.at(200, 250), RED)


@pytest.mark.parametrize(
    ("kind", "orientation"), [*(("jpg", n) for n in range(1, 9)), ("tif", 6), ("png", 8), ("webp", 6)]
)
def test_a_photo_is_turned_as_the_camera_says(printed, kind, orientation):
    picture = Image.new("RGB", (500, 400) if orientation > 4 else (400, 500), "white")
    picture.paste(RED, (0, 0, 100, 200))
    exif = picture.getexif()
    exif[0x112] = orientation
    picture.save(name := f"a.{kind}", exif=exif)
    assert alike(printed(name).picture(), ImageOps.exif_transpose(picture))


def test_a_48_megapixel_photo_is_scaled_and_its_notes_left_behind(printed):
    halves("L", 0, 128, (6000, 8000)).save("a.jpg", comment="SECRET")
    packet = printed("a.jpg")
    assert [2000 < width < 2500 for width, _, _ in packet.images()] == [True]
    assert near(packet.at(200, 100), GREY)
    assert b"SECRET" not in packet.data


def test_a_picture_is_grey_in_mono(printed):
    halves("RGB", RED, BLUE).save("a.png")
    assert printed("a.png", "--ink", "mono").images() == [(400, 500, "/DeviceGray")]
