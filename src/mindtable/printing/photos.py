"""A designer's own picture, made afresh as a small square JPEG."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import (
    ExifTags,
    Image,
    ImageCms,
    ImageOps,
    ImageStat,
    PngImagePlugin,
    UnidentifiedImageError,
)

from mindtable.core.errors import MalformedError
from mindtable.core.reading import check_size

MAX_BYTES = 32 << 20
MAX_MEGAPIXELS = 80
SIDE = 640  # over 300 dots an inch, at the largest that a card shows it
MAX_FRESH_BYTES = 100 << 10  # so that a set's ZIP can hold one for every card
# Only a plain JPEG can shrink as it is decoded. Of the others, this many take about 128 MB.
_HELD_MEGAPIXELS = {"PNG": 25, "progressive JPEG": 17, "WebP": 8}
_LONGEST_SIDE = 30_000
_TURN = ExifTags.Base.Orientation

PngImagePlugin.MAX_TEXT_CHUNK = 16 << 20  # editors leave megabytes of their history


def fresh_photo(data: bytes, room: int = 1) -> bytes:
    """The whole picture, upright and in sRGB, with no metadata. `room` multiplies its memory."""
    check_size(data, MAX_BYTES, "the picture")
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            _check_pixels(opened, room)
            square = _squared(_in_srgb(_reduced(opened), opened.info.get("icc_profile")))
            return _jpeg(square, opened)
    except MalformedError:
        raise
    except UnidentifiedImageError:
        raise MalformedError("the picture is not a PNG, JPEG or WebP: save it as one") from None
    except (Image.DecompressionBombError, MemoryError):
        raise MalformedError("the picture has too many pixels: save a smaller copy") from None
    except Exception:  # Pillow has no one error for a damaged file
        raise MalformedError("the picture is damaged or cut short: save it again") from None


def _jpeg(square: Image.Image, source: Image.Image) -> bytes:
    """Whole colour, and the tables of an earlier pass, keep round trips from wearing a picture."""
    tables = getattr(source, "quantization", None) if source.size == square.size else None
    qualities = [{"quality": it} for it in (90, 80, 65, 45, 25, 5)]
    for setting in [{"qtables": tables}, *qualities] if tables else qualities:
        square.save(file := BytesIO(), "JPEG", subsampling=0, **setting)
        if file.tell() <= MAX_FRESH_BYTES:
            break
    return file.getvalue()


def _check_pixels(image: Image.Image, room: int) -> None:
    kind = {"PNG": "PNG", "WEBP": "WebP"}.get(image.format or "", "JPEG")
    kind = f"progressive {kind}" if image.info.get("progressive") else kind
    most = min(MAX_MEGAPIXELS, room * _HELD_MEGAPIXELS.get(kind, MAX_MEGAPIXELS))
    if image.width * image.height > most * 10**6 or max(image.size) > _LONGEST_SIDE:
        raise MalformedError(
            f"the picture has {image.width:,} × {image.height:,} pixels, and a {kind} may have "
            f"{most} million, or {_LONGEST_SIDE:,} on a side: save a smaller copy"
        )


def _reduced(image: Image.Image) -> Image.Image:
    """Upright, as CMYK or RGBA. It goes strip by strip, so that the whole is never copied."""
    image.draft(None, (SIDE, SIDE))
    factor, (width, height) = max(1, max(image.size) // (2 * SIDE)), image.size
    mode = "CMYK" if image.mode == "CMYK" else "RGBA"
    small = Image.new(mode, (-(-width // factor), -(-height // factor)))
    for top in range(0, height, 16 * factor):
        strip = image.crop((0, top, width, min(height, top + 16 * factor)))
        if strip.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
            strip = strip.point(lambda value: value / 256)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    with suppress(Exception):  # damaged notes need not cost the picture
        small.getexif()[_TURN] = image.getexif().get(_TURN, 1)
        ImageOps.exif_transpose(small, in_place=True)
    image.close()
    return small


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):  # it is damaged, or only for greys
            srgb = ImageCms.createProfile("sRGB")
            mode = "RGB" if image.mode == "CMYK" else "RGBA"
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")


def _squared(image: Image.Image) -> Image.Image:
    """Nothing is cut off. The margins take the colour of the picture's edge."""
    edge = ImageOps.expand(Image.new("L", [max(0, it - 2) for it in image.size]), 1, 255)
    square = Image.new(
        "RGB", (SIDE, SIDE), tuple(ImageStat.Stat(image, edge.resize(image.size)).median)
    )
    width, height = (max(1, round(it * SIDE / max(image.size))) for it in image.size)
    fitted = image.resize((width, height), Image.Resampling.LANCZOS)
    square.paste(fitted, ((SIDE - width) // 2, (SIDE - height) // 2))
    return square
