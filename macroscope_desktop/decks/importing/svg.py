"""Draws an SVG. resvg sees only a rewritten copy, which refers to nothing outside itself."""

import base64
import io
import re
from contextlib import closing
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import failures, kinds, raster, sources
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.decks.importing.renderer import Renderer
from macroscope_desktop.storage.files import decode_text
from macroscope_desktop.words import Refusal, tr

_SVG, _XML = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/XML/1998/namespace}"
_XLINK = "http://www.w3.org/1999/xlink"
_DROPPED = ("script", "foreignObject", "metadata", "font-face-uri", "video", "audio", "animation")
_OUTSIDE = re.compile(
    r"""@import \s* (url\([^)]*\)? | "[^"]*"? | '[^']*'?)? [^;]* ;?
    | url\( (?!\s*['"]?\#) [^)]* \)?""",
    re.IGNORECASE | re.VERBOSE,
)
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")
_DEEPEST = 100
_EMBEDDED_PIXELS = 30_000_000  # in all, at their stored size


def drawn(data: bytes, renderer: Renderer | None = None) -> Image.Image:
    """Draw an SVG file in RGBA, at the stored size. Without a renderer, one is started for it."""
    if renderer is None:
        with closing(Renderer()) as own:
            return drawn(data, own)
    contained = self_contained(data)
    try:
        return renderer.svg(contained)
    except failures.Damaged:
        raise Refusal(tr("The drawing cannot be shown.")) from None


def self_contained(data: bytes, *, clips: bool = True) -> bytes:
    """Return the SVG without scripts or references to other files. `clips` is ignored."""
    return _Cleaner().cleaned(data, 0)


def _parsed(data: bytes) -> Element:
    """Parse an SVG, which drops its document type and instructions: they can name files too."""
    data = kinds.unpacked_svg(data, limits.TEXT_BYTES + 1)
    sources.check_size(len(data), limits.TEXT_BYTES)
    parser = ElementTree.XMLParser(target=_CountingBuilder())
    with failures.reported_as(failures.damaged()):
        return ElementTree.fromstring(decode_text(data).lstrip(), parser)


class _CountingBuilder(ElementTree.TreeBuilder):
    """Builds the tree, and stops a file of millions of elements before it fills the memory."""

    count = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.count += 1
        if self.count > limits.SVG_SHAPES:
            raise _too_intricate()
        return super().start(tag, attributes)


class _Cleaner:
    """Removes from an SVG, and from those embedded in it, whatever points outside the file."""

    def __init__(self) -> None:
        self._pixels = 0

    def cleaned(self, data: bytes, depth: int) -> bytes:
        """Return a self-contained copy of an SVG file, or refuse one that is past the limits."""
        root = _parsed(data)
        self._clean(root, depth)
        if root.tag != "svg":
            raise Refusal(tr("This is not a picture in a format that Macroscope reads."))
        by_id = {part.get("id", ""): part for part in reversed(list(root.iter()))}
        _count_shapes(root, by_id, {}, 0)
        root.attrib |= {"xmlns": _SVG.strip("{}"), "xmlns:xlink": _XLINK}
        return bytes(ElementTree.tostring(root))

    def _clean(self, element: Element, depth: int) -> None:
        """Strip an element and its children of namespaces, scripts and outside references."""
        if depth > _DEEPEST:
            raise _too_intricate()
        element.tag = element.tag.removeprefix(_SVG)
        links = [
            value for key, value in sorted(element.items()) if key.rpartition("}")[2] == "href"
        ]
        element.attrib = _own_attributes(element)
        if links and (link := self._safe_link(element.tag, links[0].strip(), depth)):
            element.set("xlink:href", link)
        if element.tag == "style":
            element.text = _OUTSIDE.sub("", "".join(element.itertext()))
            del element[:]
        element[:] = [child for child in element if _is_drawn(child)]
        for child in element:
            self._clean(child, depth + 1)

    def _safe_link(self, tag: str, link: str, depth: int) -> str:
        """Return a link that stays inside the drawing, or "" for one that does not.

        Where a picture belongs, even "#a" or a broken data address could be read as a file's name.
        """
        if "image" not in tag.lower():
            return link if link.startswith("#") else ""
        heading, _, payload = link.partition(",")
        if not heading.startswith("data:"):
            return ""
        try:
            data = unquote_to_bytes(payload)
            data = base64.b64decode(data + b"==") if heading.endswith("base64") else data
            media_type, data = self._rewritten_picture(data, depth)
        except (Refusal, ValueError):
            return ""
        if self._pixels > _EMBEDDED_PIXELS:
            raise _too_intricate()
        return f"data:image/{media_type};base64,{base64.b64encode(data).decode()}"

    def _rewritten_picture(self, data: bytes, depth: int) -> tuple[str, bytes]:
        """Return the media type and the content of an embedded picture, checked and saved anew."""
        kind = kinds.kind_of(data[: kinds.HEAD_BYTES], "")
        if kind == kinds.SVG:
            # Each byte of an embedded drawing counts as a pixel, which bounds those too.
            self._pixels += len(kinds.unpacked_svg(data, limits.TEXT_BYTES))
            return "svg+xml", self.cleaned(data, depth + _DEEPEST // 4)
        with raster.opened(io.BytesIO(data), kind, Budget(1)) as picture:  # an SVG is drawn alone
            self._pixels += picture.width * picture.height
            return "png", raster.encoded(picture, lossless=True)


def _is_drawn(element: Element) -> bool:
    """Return whether an element is kept: no script, film or editor's own data."""
    tag = element.tag.removeprefix(_SVG)
    return not tag.startswith("{") and tag not in _DROPPED


def _own_attributes(element: Element) -> dict[str, str]:
    """Return the element's SVG attributes, without links and outside addresses."""
    own = {key: value for key, value in element.items() if not key.startswith("{")}
    if space := element.get(f"{_XML}space"):
        own["xml:space"] = space
    return {key: _OUTSIDE.sub("none", value) for key, value in own.items() if key != "href"}


def _count_shapes(
    part: Element, by_id: dict[str, Element], known: dict[Element, int], depth: int
) -> int:
    """Count the shapes drawn for an element, and refuse references that loop or multiply."""
    if part not in known:
        if depth > 2 * _DEEPEST:
            raise _too_intricate()
        names = _REFERENCE.findall(" ".join(part.attrib.values()))
        names.append(part.get("xlink:href", "")[1:] if part.tag != "a" else "")
        inner = [*part, *(by_id[name] for name in names if name and name in by_id)]
        known[part] = 1 + sum(_count_shapes(each, by_id, known, depth + 1) for each in inner)
        if known[part] > limits.SVG_SHAPES:
            raise _too_intricate()
    return known[part]


def _too_intricate() -> Refusal:
    """Return the refusal for a drawing past the limits."""
    return Refusal(tr("The drawing is too intricate. Save it as a PNG first."))
