"""Fetches Noto Emoji with npm, and writes each drawing as an SVG file that Qt draws correctly.

python -m tools.noto FOLDER
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tools import npm

PACKAGE = "@iconify-json/noto@1.2.9"
SHA512 = "DQiuXENbun41ch+XPSV55H9FaWKpHTyz46YIKtSaKYD4fIDDzL1tR6H4np/T38jfrTAeI3rcKF0mqHYeZVAuaw=="
_LEFT_OUT = re.compile("1f3f[b-f]|1f1[ef]|e007f")  # skin tones, and flags of countries and regions
# In three smileys, the transform that these gradients inherit would flip them off the face.
_UNTRANSFORMED = ("SVGzQhR8cin", "SVGcE9Zyc6y", "SVGvHHieeVb")
_EDGE, _EDGE_WIDTH = "#a3907c", 0.8  # a drawing is 128 wide
_SHAPES = ("g", "path", "circle", "ellipse", "rect")
_SEE_THROUGH = {"opacity", "fill-opacity", "mask"}
_PAINT = ("id", "fill", "stroke")
_RGBA = re.compile(r"rgba\((\d+), (\d+), (\d+), ([\d.]+)\)")


def drawings() -> Iterator[tuple[str, str]]:
    """Yield each drawing's code, in capitals and without FE0F, and its SVG as it was published."""
    archive = npm.fetch(PACKAGE, SHA512)
    names, icons = (json.loads(npm.read(archive, f"{name}.json")) for name in ("chars", "icons"))
    for code, name in names.items():
        if not _LEFT_OUT.search(code):
            svg = f'<svg viewBox="0 0 128 128">{icons["icons"][name]["body"]}</svg>'
            yield code.upper().replace("-FE0F", ""), svg


def for_qt(svg: str) -> str:
    """Rewrite what Qt's renderer lacks: clip paths, linked gradients and `rgba` colours."""
    root = ElementTree.fromstring(svg)
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    for element in list(root.iter()):
        if element.tag.endswith("Gradient"):
            _inherit(element, by_id)
        elif element.tag == "stop":
            _split_opacity(element)
        elif element.tag == "clipPath":
            _turn_into_mask(element, by_id)
        if "clip-path" in element.attrib:
            element.set("mask", element.attrib.pop("clip-path"))
    return ElementTree.tostring(root, "unicode")


def _inherit(gradient: Element, by_id: dict[str, Element]) -> None:
    """Copy into a gradient whatever it takes from the one that it links to."""
    if link := gradient.attrib.pop("href", None):
        _inherit(parent := by_id[link], by_id)
        gradient.attrib = parent.attrib | gradient.attrib
        if gradient.get("id") in _UNTRANSFORMED:
            del gradient.attrib["gradientTransform"]
        if not len(gradient):
            gradient.extend(parent)


def _split_opacity(stop: Element) -> None:
    """Move the alpha of a gradient stop's `rgba` colour into its opacity."""
    if colour := _RGBA.fullmatch(stop.get("stop-color", "")):
        stop.set("stop-color", f"rgb({colour[1]},{colour[2]},{colour[3]})")
        stop.set("stop-opacity", str(float(colour[4]) * float(stop.get("stop-opacity", 1))))


def _turn_into_mask(clip: Element, by_id: dict[str, Element]) -> None:
    """Replace a clip path by a white mask of the same shape."""
    [child] = clip
    shape = by_id[child.attrib["href"]] if child.tag == "use" else child
    clip.tag = "mask"
    clip.attrib |= {"maskUnits": "userSpaceOnUse", "x": "0", "y": "0"}
    clip.attrib |= {"width": "128", "height": "128"}
    outline = {name: value for name, value in shape.items() if name != "id"}
    clip[0] = Element(shape.tag, outline, fill="#fff", stroke="none", opacity="1")


def with_edge(svg: str) -> str:
    """Put a thin line around a drawing, so that what is white in it shows on the card's paper.

    The line is a stroked copy of each opaque shape, under the drawing.
    """
    root = ElementTree.fromstring(svg)
    fading = {
        f"url(#{e.get('id')})" for e in root.iter() if e.tag.endswith("Gradient") and _fades(e)
    }
    edge = Element("g", {"fill": "none", "stroke": _EDGE, "stroke-linejoin": "round"})
    edge.extend(_outlines(root, fading))
    root.insert(0, edge)
    return ElementTree.tostring(root, "unicode")


def _fades(gradient: Element) -> bool:
    """Tell whether a gradient is translucent anywhere."""
    return any(float(stop.get("stop-opacity", 1)) < 1 for stop in gradient)


def _outlines(group: Element, fading: set[str]) -> Iterator[Element]:
    """Yield unpainted copies of a group's opaque shapes, each with a slightly wider stroke."""
    for part in group:
        paints = {part.get("fill", "#000"), part.get("stroke", "none")} - {"none"}
        if part.tag in _SHAPES and paints - fading and not _SEE_THROUGH & part.attrib.keys():
            copy = Element(part.tag, {k: v for k, v in part.items() if k not in _PAINT})
            own = float(part.get("stroke-width", 1)) if part.get("stroke", "none") != "none" else 0
            copy.set("stroke-width", str(own + 2 * _EDGE_WIDTH))
            copy.extend(_outlines(part, fading))
            yield copy


def main(folder: Path) -> None:
    for code, svg in drawings():
        (folder / f"{code}.svg").write_text(with_edge(for_qt(svg)), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
