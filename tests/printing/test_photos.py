"""Pictures as cameras and editors save them."""

import struct
import zlib
from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat, PngImagePlugin

from mindtable import MalformedError
from mindtable.printing.photos import MAX_FRESH_BYTES, fresh_photo


def saved(image, kind, **more):
    image.save(file := BytesIO(), kind, **more)
    return file.getvalue()


def fresh(image, kind="PNG", **more):
    return Image.open(BytesIO(fresh_photo(saved(image, kind, **more))))


def is_near(colour, other):
    return all(abs(one - two) < 12 for one, two in zip(colour, other, strict=True))


def press_profile():
    """The least CMYK profile, in which every mix of inks prints as its black."""
    ramp, unit = bytes(range(256)), [(row == it) << 16 for row, it in product(range(3), repeat=2)]
    table = b"mft1" + struct.pack(">4x3Bx9i", 4, 3, 2, *unit) + ramp * 4 + b"\x80" * 48 + ramp * 3
    head = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 2 << 24, b"prtrCMYKLab ", b"acsp")
    return head + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_inks_are_read_by_their_profile():
    green = Image.new("CMYK", (8, 8), (255, 0, 255, 0))
    assert is_near(fresh(green, "JPEG", icc_profile=press_profile()).getpixel((9, 9)), [0] * 3)
    assert is_near(fresh(green, "JPEG", icc_profile=b"damaged").getpixel((9, 9)), (0, 255, 0))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_tall_picture_stands_upright_and_keeps_its_head_but_no_metadata(kind):
    lying = Image.new("RGB", (2700, 300), "blue")
    lying.paste("red", (0, 0, 200, 300))
    exif = Image.Exif()
    exif.update({0x112: 6, 0x13B: "Ada"})
    photo = fresh(lying, kind, exif=exif)
    assert (photo.format, photo.size, [it for it, _ in photo.applist]) == (
        "JPEG",
        (640, 640),
        ["APP0"],
    )
    assert is_near(photo.getpixel((320, 10)), (255, 0, 0))
    assert is_near(photo.getpixel((320, 630)), (0, 0, 255))


@pytest.mark.parametrize(
    ("mode", "colour", "shade"),
    [("RGBA", 0, 255), ("LA", 0, 255), ("I;16", 0x8000, 128), ("1", 1, 255), ("P", "black", 0)],
)
def test_each_kind_of_png_keeps_its_shade(mode, colour, shade):
    assert is_near(fresh(Image.new(mode, (1, 3), colour)).getpixel((9, 9)), [shade] * 3)


def test_an_editors_long_history_is_dropped():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "x" * (3 << 20), zip=True)
    assert fresh(Image.new("RGB", (9, 9)), pnginfo=notes).size == (640, 640)


def test_the_busiest_picture_is_small_and_round_trips_do_not_wear_one():
    noise = Image.frombytes("RGB", (640, 640), Random(1).randbytes(3 * 640 * 640))
    assert len(fresh_photo(saved(noise, "JPEG", quality=100, subsampling=0))) <= MAX_FRESH_BYTES
    first = last = fresh_photo(saved(noise.filter(ImageFilter.GaussianBlur(1)), "JPEG"))
    for _ in range(4):
        last = fresh_photo(last)
    wear = ImageChops.difference(*(Image.open(BytesIO(it)) for it in (first, last)))
    assert max(ImageStat.Stat(wear).mean) < 1


def claiming(width, height):
    data = saved(Image.new("RGB", (1, 1)), "PNG")
    head = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + head + struct.pack(">I", zlib.crc32(head)) + data[33:]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"<svg/>", "not a PNG, JPEG or WebP"),
        (claiming(900, 900)[:-20], "damaged or cut short"),
        (claiming(8000, 6000), "a PNG may have 25 million"),
        (claiming(1, 1_000_000), "30,000 on a side"),
        (claiming(20_000, 20_000), "too many pixels"),
    ],
    ids=range(5),
)
def test_a_picture_that_cannot_be_used_is_refused_with_its_cause(data, words):
    with pytest.raises(MalformedError, match=words):
        fresh_photo(data)
