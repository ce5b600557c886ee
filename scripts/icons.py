"""Draw the icons for a phone's home screen from the site's own: `python scripts/icons.py`."""

from pathlib import Path

import pypdfium2
from PIL import ImageOps
from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg

WEB = Path(__file__).parent.parent / "src/mindtable/web"
GROUND = (0x14, 0x12, 0x2B, 0xFF)
SAFE_PART = 0.75  # a phone may crop an icon to a circle

drawing = svg2rlg(WEB / "icon.svg")
assert drawing
page = pypdfium2.PdfDocument(renderPDF.drawToString(drawing))[0]
for size in (192, 512):
    inner = round(SAFE_PART * size)
    picture = page.render(inner / page.get_width(), fill_color=GROUND).to_pil().convert("RGB")
    framed = ImageOps.expand(picture.resize((inner, inner)), (size - inner) // 2, GROUND[:3])
    framed.quantize(64).save(WEB / f"app/icon-{size}.png", optimize=True)
