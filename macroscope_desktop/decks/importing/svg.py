"""Draws an SVG. Qt sees only a rewritten copy, which refers to nothing outside itself."""

import base64
import io
import os
import re
import sys
import threading
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image
from PySide6.QtCore import QByteArray, QSizeF, Qt, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import kinds, raster, svg_dialect
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.resources import ready_for_threads
from macroscope_desktop.storage.files import decode_text
from macroscope_desktop.words import Refusal, tr

ready_for_threads()

_SVG, _XML = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/XML/1998/namespace}"
_XLINK = "http://www.w3.org/1999/xlink"
_DROPPED = ("script", "foreignObject", "metadata", "font-face-uri", "video", "audio", "animation")
_OUTSIDE = re.compile(r"@import[^;]*;?|url\((?!\s*['\"]?#)[^)]*\)?", re.IGNORECASE)
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")
_DEEPEST = 100
_MASKED_AREA = 9  # times the picture's
_EMBEDDED_PIXELS = 30_000_000  # in all, at their stored size


def can_draw() -> bool:
    """Without an application, Qt aborts at the first text."""
    return QGuiApplication.instance() is not None


def start_offscreen() -> bool:
    """For the command line, and only on the main thread. True if SVGs can now be drawn."""
    if not can_draw() and threading.current_thread() is threading.main_thread():
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # a desktop's theme would seek its display
        qInstallMessageHandler(lambda *_: None)
        # Windows needs no display and has no fonts offscreen, so there Qt chooses as usual.
        platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
        QGuiApplication(["macroscope", *platform])
    return can_draw()


def drawn(data: bytes) -> Image.Image:
    """In RGBA, at the stored size."""
    renderer = QSvgRenderer(QByteArray(self_contained(data)))
    if _is_too_wide_to_mask(renderer):
        renderer = QSvgRenderer(QByteArray(self_contained(data, clips=False)))
    shape = renderer.viewBoxF().size()
    if not renderer.isValid() or not (0 < shape.width() < 1e12 and 0 < shape.height() < 1e12):
        raise Refusal(tr("The drawing cannot be shown."))
    most = QSizeF(limits.STORED_SIDE, limits.STORED_SIDE)
    size = shape.scaled(most, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    width, height = max(1, size.width()), max(1, size.height())
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    painter = QPainter(image)
    renderer.render(painter)
    painter.end()
    image.convertTo(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (width, height), bytes(image.constBits()))


def _is_too_wide_to_mask(renderer: QSvgRenderer) -> bool:
    """Qt paints the whole of a masked shape, even outside the picture, or leaves it out."""
    if not renderer.elementExists(svg_dialect.MASKED):
        return False
    reach, shown = renderer.boundsOnElement(svg_dialect.MASKED), renderer.viewBoxF()
    side = max(shown.width(), shown.height())
    return reach.width() * reach.height() > _MASKED_AREA * side * side


def self_contained(data: bytes, *, clips: bool = True) -> bytes:
    """Parsing drops the document type and processing instructions, which can name files too."""
    try:
        root = ElementTree.fromstring(decode_text(data).lstrip(), _parser())
    except (ElementTree.ParseError, ValueError):
        raise Refusal(tr("The picture is damaged or incomplete.")) from None
    _Cleaner().clean(root, 0)
    if root.tag != "svg":
        raise Refusal(tr("This is not a picture in a format that Macroscope reads."))
    svg_dialect.rewrite(root, clips=clips)
    _weight(root, {part.get("id", ""): part for part in reversed(list(root.iter()))}, {}, 0)
    root.attrib |= {"xmlns": _SVG.strip("{}"), "xmlns:xlink": _XLINK}
    return bytes(ElementTree.tostring(root))


class _Counting(ElementTree.TreeBuilder):
    """Stops a file of millions of tiny elements before it fills the memory."""

    count = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.count += 1
        if self.count > limits.SVG_SHAPES:
            raise _too_intricate()
        return super().start(tag, attributes)


def _parser() -> "ElementTree.XMLParser[Element]":
    return ElementTree.XMLParser(target=_Counting())


class _Cleaner:
    def __init__(self) -> None:
        self._pixels = 0

    def clean(self, element: Element, depth: int) -> None:
        if depth > _DEEPEST:
            raise _too_intricate()
        element.tag = element.tag.removeprefix(_SVG)
        links = [value for key, value in element.items() if key.rpartition("}")[2] == "href"]
        element.attrib = _own_attributes(element)
        if links and (link := self._link(element.tag, links[0].strip())):
            element.set("xlink:href", link)
        if element.tag == "style":
            element.text = _OUTSIDE.sub("", "".join(element.itertext()))
            del element[:]
        element[:] = [child for child in element if _is_drawn(child)]
        for child in element:
            self.clean(child, depth + 1)

    def _link(self, tag: str, link: str) -> str:
        """To Qt, even "#a" or a broken data address is a file's name where a picture belongs."""
        if "image" not in tag.lower():
            return link if link.startswith("#") else ""
        heading, _, payload = link.partition(",")
        if not (heading.startswith("data:") and heading.endswith("base64")):
            return ""
        try:
            picture = _embedded(base64.b64decode(unquote(payload) + "=="))
        except (Refusal, ValueError):
            return ""
        self._pixels += picture.width * picture.height
        if self._pixels > _EMBEDDED_PIXELS:
            raise _too_intricate()
        data = raster.encoded(picture, lossless=True)
        return "data:image/png;base64," + base64.b64encode(data).decode()


def _embedded(data: bytes) -> Image.Image:
    kind = kinds.kind_of(data[: kinds.HEAD_BYTES], "")
    with raster.opened(io.BytesIO(data), kind, Budget(1)) as picture:  # the SVG is drawn alone
        return picture


def _is_drawn(element: Element) -> bool:
    tag = element.tag.removeprefix(_SVG)
    return not tag.startswith("{") and tag not in _DROPPED


def _own_attributes(element: Element) -> dict[str, str]:
    own = {key: value for key, value in element.items() if not key.startswith("{")}
    if space := element.get(f"{_XML}space"):
        own["xml:space"] = space
    return {key: _OUTSIDE.sub("none", value) for key, value in own.items() if key != "href"}


def _weight(part: Element, by_id: dict[str, Element], known: dict[Element, int], depth: int) -> int:
    """How many shapes are drawn for it. References that loop or multiply would hang Qt."""
    if part not in known:
        if depth > 2 * _DEEPEST:
            raise _too_intricate()
        names = _REFERENCE.findall(" ".join(part.attrib.values()))
        names.append(part.get("xlink:href", "")[1:] if part.tag != "a" else "")
        inner = [*part, *(by_id[name] for name in names if name and name in by_id)]
        known[part] = 1 + sum(_weight(each, by_id, known, depth + 1) for each in inner)
        if known[part] > limits.SVG_SHAPES:
            raise _too_intricate()
    return known[part]


def _too_intricate() -> Refusal:
    return Refusal(tr("The drawing is too intricate. Save it as a PNG first."))
