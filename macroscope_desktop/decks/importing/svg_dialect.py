"""Says what Qt misreads in an SVG in terms that it knows."""

import math
import re
from xml.etree.ElementTree import Element

from PIL import ImageColor

MASKED = "macroscope-masked"  # the id of a group around a whole drawing that has clip paths

_PERCENTAGE = re.compile(r"(-?\d{0,9}\.?\d{1,20})%")
_SHAPES = ("rect", "circle", "ellipse", "line", "text", "image")
_ACROSS, _DOWN = ("x", "x1", "x2", "cx", "rx", "width"), ("y", "y1", "y2", "cy", "ry", "height")
_NUMBER = re.compile(r"-?\d{0,9}\.?\d{1,20}%?")
_COLOUR = r"(?:rgba?|hsla?)\([^()]{5,80}\)|#[0-9a-f]{8}\b|#[0-9a-f]{4}\b"
_PAINT = re.compile(rf"\b(fill|stroke|stop-color)\s*:\s*({_COLOUR})", re.IGNORECASE)
_CLIP = re.compile(r"clip-path(?=\s*:)")
_MOST_CLIPS = 200  # Qt paints each on a canvas of its own
_EVERYWHERE = {"x": "-1e5", "y": "-1e5", "width": "2e5", "height": "2e5"}

Size = tuple[float, float]


def rewrite(root: Element, *, clips: bool) -> None:
    _resolve_viewports(root, _inner_size(root, (0, 0)))
    for part in root.iter():
        _plain_colours(part)
    if clips and root.find(".//clipPath") is not None:
        _clips_as_masks(root)


def _length(text: str, whole: float) -> float:
    if not (number := _NUMBER.match(text.strip())):
        return 0
    return float(number[0][:-1]) * whole / 100 if number[0].endswith("%") else float(number[0])


def _view_box(svg: Element) -> list[float]:
    box = [_length(number, 0) for number in svg.get("viewBox", "").replace(",", " ").split()]
    return box if len(box) == 4 and min(box[2:]) > 0 else []


def _outer_size(svg: Element, around: Size) -> Size:
    width, height = svg.get("width", "100%"), svg.get("height", "100%")
    return _length(width, around[0]), _length(height, around[1])


def _inner_size(svg: Element, around: Size) -> Size:
    return (box[2], box[3]) if (box := _view_box(svg)) else _outer_size(svg, around)


def _resolve_viewports(parent: Element, size: Size) -> None:
    for part in parent:
        inner = size
        if part.tag == "svg":
            inner = _inner_size(part, size)
            _as_group(part, size)
        elif part.tag in _SHAPES and all(size):
            _resolve_percentages(part, size)
        _resolve_viewports(part, inner)


def _resolve_percentages(shape: Element, size: Size) -> None:
    """Qt reads a background of "100%" as 100 units."""
    wholes = dict.fromkeys(_ACROSS, size[0]) | dict.fromkeys(_DOWN, size[1])
    wholes["r"] = math.hypot(*size) / math.sqrt(2)
    for key, whole in wholes.items():
        if _PERCENTAGE.fullmatch(share := shape.get(key, "")):
            shape.set(key, str(_length(share, whole)))


def _as_group(svg: Element, around: Size) -> None:
    """Qt skips an SVG inside another."""
    x, y = _length(svg.get("x", ""), around[0]), _length(svg.get("y", ""), around[1])
    steps = f"{svg.get('transform', '')} translate({x} {y})"
    width, height = _outer_size(svg, around)
    if (box := _view_box(svg)) and width and height:
        across, down = width / box[2], height / box[3]
        if svg.get("preserveAspectRatio") != "none":
            across = down = min(across, down)
        steps += f" translate({width / 2} {height / 2}) scale({across} {down})"
        steps += f" translate({-box[0] - box[2] / 2} {-box[1] - box[3] / 2})"
    svg.tag = "g"
    svg.set("transform", steps.strip())


def _plain_colours(part: Element) -> None:
    """Qt paints rgba(), hsl() and #rrggbbaa black."""
    if part.tag == "style":
        part.text = _PAINT.sub(_declarations, part.text or "")
    if style := part.get("style"):
        part.set("style", _PAINT.sub(_declarations, style))
    for key, value in list(part.items()):
        if paint := _PAINT.fullmatch(f"{key}:{value}"):
            part.attrib |= _plain_paint(paint)


def _declarations(paint: re.Match[str]) -> str:
    return ";".join(f"{key}:{value}" for key, value in _plain_paint(paint).items())


def _plain_paint(paint: re.Match[str]) -> dict[str, str]:
    key, colour = paint[1].lower(), paint[2].lower()
    try:
        (red, green, blue), opacity = _channels(colour)
    except ValueError:
        return {key: colour}
    plain = {key: f"rgb({red},{green},{blue})"}
    if opacity < 1:
        plain[f"{key.removesuffix('-color')}-opacity"] = str(opacity)
    return plain


def _channels(colour: str) -> tuple[tuple[int, ...], float]:
    if colour.startswith("#"):
        *channels, alpha = ImageColor.getrgb(colour)
        return tuple(channels), alpha / 255
    first, second, third, opacity, *_ = [*_NUMBER.findall(colour), "1"]
    if colour.startswith("hsl"):
        hsl = (
            f"hsl({_length(first, 360) % 360:f},{_length(second, 100):f}%,{_length(third, 100):f}%)"
        )
        return ImageColor.getrgb(hsl), _length(opacity, 1)
    return tuple(round(_length(each, 255)) for each in (first, second, third)), _length(opacity, 1)


def _clips_as_masks(root: Element) -> None:
    """Qt ignores a clip path, but knows the white mask that does the same."""
    parts = list(root.iter())
    clipped = [part for part in parts if "clip-path" in part.attrib]
    styled = [part for part in parts if "clip-path" in part.get("style", "")]
    if len(clipped) + len(styled) > _MOST_CLIPS:
        return
    for part in clipped:
        part.attrib.setdefault("mask", part.attrib.pop("clip-path"))
    for part in styled:
        part.set("style", _CLIP.sub("mask", part.attrib["style"]))
    for sheet in root.iter("style") if len(parts) <= 10 * _MOST_CLIPS else ():
        sheet.text = _CLIP.sub("mask", sheet.text or "")
    by_id = {part.get("id"): part for part in parts}
    for clip in list(root.iter("clipPath")):
        _as_mask(clip, by_id)
    everything = Element("g", id=MASKED)
    everything.extend(root)
    root[:] = [everything]


def _as_mask(clip: Element, by_id: dict[str | None, Element]) -> None:
    shapes = Element("g", {"transform": clip.attrib.pop("transform", "")})
    shapes.extend(_whitened(shape, by_id) for shape in clip)
    clip.tag, clip[:] = "mask", [shapes]
    units = clip.get("clipPathUnits", "userSpaceOnUse")
    clip.attrib |= _EVERYWHERE | {"maskUnits": "userSpaceOnUse", "maskContentUnits": units}


def _whitened(shape: Element, by_id: dict[str | None, Element]) -> Element:
    """A copy of the shape, or of the one that it uses, without its own paint."""
    used = by_id.get(shape.get("xlink:href", "")[1:], shape) if shape.tag == "use" else shape
    kept = {key: value for key, value in used.items() if key not in ("id", "class", "opacity")}
    if used is not shape:
        moved = f"translate({shape.get('x', 0)} {shape.get('y', 0)})"
        kept["transform"] = f"{shape.get('transform', '')} {moved} {used.get('transform', '')}"
    white = {"fill": "white", "fill-opacity": "1", "stroke": "none", "style": ""}
    copy = Element(used.tag, kept | white | {"fill-rule": shape.get("clip-rule", "nonzero")})
    copy.text = used.text
    return copy
