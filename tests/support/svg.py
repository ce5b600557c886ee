"""What every picture must be."""

import re
from xml.etree.ElementTree import fromstring

SVG = "{http://www.w3.org/2000/svg}"
# What both a strict content security policy and conversion to vector PDF allow.
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
TAGS = SHAPES | {"svg", "g", "defs", "clipPath", "linearGradient", "stop"}
ATTRIBUTES = re.compile(
    r"viewBox|id|d|points|[cr]?[xy][12]?|r|width|height|transform|opacity|offset"
    r"|clip-(path|rule)|(fill|stroke|stop)(-[a-z]+)?|gradient(Units|Transform)"
)
PAINT = re.compile(r"none|#[0-9a-f]{3}|#[0-9a-f]{6}|url\(#[\w-]+\)")


def check_plain_svg(document):
    root = fromstring(document)
    assert root.tag == f"{SVG}svg"
    assert len(document.encode()) < 12_000
    assert "$" not in document
    for element in root.iter():
        assert element.tag.removeprefix(SVG) in TAGS
        for attribute, value in element.attrib.items():
            assert ATTRIBUTES.fullmatch(attribute)
            if attribute in ("fill", "stroke"):
                assert PAINT.fullmatch(value)
    ids = [f"#{element.get('id')}" for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r"url\((.*?)\)", document)) <= set(ids)
    return root
