"""Checks an SVG against the limits, and removes its links, by which resvg would read files."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import failures, kinds
from macroscope_desktop.storage.files import check_size
from macroscope_desktop.words import Refusal, tr

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")
_DEEPEST = 200


def self_contained(data: bytes) -> bytes:
    """Return the SVG with no link but those to its own parts and to embedded pictures."""
    data = kinds.unpacked_svg(data, limits.TEXT_BYTES + 1)
    check_size(len(data), limits.TEXT_BYTES)
    if data.count(b"<") > 2 * limits.SVG_SHAPES:
        raise _too_intricate()
    with failures.reported_as(failures.damaged()):
        root = ElementTree.fromstring(data.lstrip())
    for element in root.iter():
        element.tag = element.tag.removeprefix(_NAMESPACE)
        # Where a picture belongs, even "#a" would be read as a file's name.
        own = "data:" if "image" in element.tag.lower() else "#"
        links = [element.attrib.pop(key).strip() for key in _LINKS if key in element.attrib]
        if links and links[0].startswith(own):
            element.set("href", links[0])
    _count_shapes(root, {part.get("id", ""): part for part in root.iter()}, {}, 0)
    root.set("xmlns", _NAMESPACE.strip("{}"))
    return bytes(ElementTree.tostring(root))


def _count_shapes(
    part: Element, by_id: dict[str, Element], known: dict[Element, int], depth: int
) -> int:
    """Count the shapes drawn for an element, and refuse references that loop or multiply."""
    if part not in known:
        if depth > _DEEPEST:
            raise _too_intricate()
        names = _REFERENCE.findall(" ".join(part.attrib.values()))
        names.append(part.get("href", "")[1:] if part.tag == "use" else "")
        inner = [*part, *(by_id[name] for name in names if name and name in by_id)]
        known[part] = 1 + sum(_count_shapes(each, by_id, known, depth + 1) for each in inner)
        if known[part] > limits.SVG_SHAPES:
            raise _too_intricate()
    return known[part]


def _too_intricate() -> Refusal:
    """Return the refusal for a drawing past the limits."""
    return Refusal(tr("The drawing is too intricate. Save it as a PNG first."))
