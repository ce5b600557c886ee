"""A designer's own pictures, from files."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from mindtable.core.errors import MalformedError
from mindtable.core.reading import read_file, size_words

MAX_BYTES = 32 << 20
MAX_PIXELS = 50_000_000
_FORMATS = ("PNG", "JPEG", "WEBP")
_SIDE = 640  # over 300 dots an inch, at the largest that a card shows it
_INK_SAVED = 0.55


def read_photo(folder: Path, name: str) -> Image.Image:
    """The middle square of a picture, upright and on white. An error's message follows its name."""
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise MalformedError("must be in the card file's folder, or in one beneath it")
        if not path.is_file():
            raise MalformedError("is not there: give its path from the card file's folder")
        if path.stat().st_size > MAX_BYTES:
            raise MalformedError(f"is too large: the limit is {size_words(MAX_BYTES)}")
        with Image.open(BytesIO(read_file(path, MAX_BYTES)), formats=_FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                image = image.point(lambda value: value / 256)
            square = ImageOps.fit(image.convert("RGBA"), (_SIDE, _SIDE), Image.Resampling.LANCZOS)
    except Image.DecompressionBombError:
        raise MalformedError(f"is too large: the limit is {MAX_PIXELS:,} pixels") from None
    except (OSError, SyntaxError):
        raise MalformedError("cannot be read: save it as PNG, JPEG or WebP") from None
    return Image.alpha_composite(Image.new("RGBA", square.size, "white"), square).convert("RGB")


def place_photo(
    canvas: Canvas, photo: Image.Image, left: float, bottom: float, side: float, ink_saving: bool
) -> None:
    if ink_saving:
        photo = Image.blend(photo, Image.new("RGB", photo.size, "white"), _INK_SAVED)
    canvas.drawImage(ImageReader(photo), left, bottom, side, side)
