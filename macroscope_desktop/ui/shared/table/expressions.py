"""The heads of the players' animals and robots, with our own eyes, brows and mouth for a mood.

All measures are in the drawing's own square, which is 128 wide.
"""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from macroscope_desktop.decks.drawings import drawing_svg
from macroscope_desktop.resources import read_asset
from macroscope_desktop.ui.kit import art


class Mood(Enum):
    CALM = auto()  # the drawing as it is
    JOY = auto()
    SURPRISE = auto()
    SHRUG = auto()


class Spot(NamedTuple):
    """Where a feature is drawn: the middle of an eye or a nose, or the top of a mouth."""

    x: float
    y: float
    size: float = 1.0


class Head(NamedTuple):
    """How one drawing takes our features."""

    paws: str  # their colour
    hidden: tuple[int, ...]  # the positions of its own features among the parts of its SVG
    eyes: tuple[Spot, ...]
    mouth: Spot
    noses: tuple[Spot, ...] = ()  # drawn anew where a hidden part held them
    ink: str = "#2f2f2f"
    eye_ink: str = ""  # if the eyes lie on another colour than the mouth
    backing: str = ""  # SVG that fills the holes which hidden parts leave


def _pair(apart: float, y: float, size: float = 1.0) -> tuple[Spot, Spot]:
    """Return two spots on either side of the face's middle."""
    return Spot(64 - apart / 2, y, size), Spot(64 + apart / 2, y, size)


# By emoji code or robot's file. Part 0 of an emoji is its edge.
_HEADS = {
    "1F98A": Head("#575a5b", (6, 7, 9, 10), _pair(34, 72), Spot(64.5, 106, 0.8), (Spot(64.5, 97),)),
    "1F43C": Head(
        "#4d4d4d", (3, 4, 5, 6), _pair(46, 66), Spot(64, 94), (Spot(64, 83, 1.2),), eye_ink="#fff"
    ),
    "1F438": Head("#b7d019", (2, 3, 4), _pair(61, 42, 1.2), Spot(64, 76, 1.7), _pair(27, 62, 0.4)),
    "1F430": Head(
        "#fff", (4, 5, 6, 7), _pair(32, 76, 0.9), Spot(64, 99, 0.9), (Spot(64, 92, 0.7),)
    ),
    "1F981": Head("#fec000", (5, 6, 9), _pair(31, 52, 0.9), Spot(64, 83, 0.9)),
    "1F431": Head("#ffc022", (9, 10), _pair(50, 67, 1.15), Spot(64, 89, 1.15)),
    "1F436": Head("#ffeac8", (3, 4, 5, 6), _pair(43, 70), Spot(64, 97), (Spot(64, 87, 1.1),)),
    "1F43B": Head("#855b52", (4, 6, 7), _pair(45, 58, 1.1), Spot(64, 88, 0.9), ink="#171716"),
    "1F435": Head(
        "#ffcd88",
        (3, 4),
        _pair(29, 60, 0.9),
        Spot(64, 78, 1.1),
        (Spot(64, 70, 0.6),),
        backing='<rect x="36" y="48" width="56" height="48" fill="#ffcd88"/>',
    ),
    "1F428": Head("#b0b0b0", (8, 9, 11, 12), _pair(52, 62, 1.05), Spot(64, 95, 1.1)),
    "1F984": Head("#dfdfdf", (11, 17), (Spot(50, 60),), Spot(35, 81, 0.75)),
    "1F42D": Head("#ffa8a7", (3, 4, 5), _pair(43, 76), Spot(64, 96), (Spot(64, 87, 0.8),)),
    "robots/robo": Head("#c4e0ea", (1,), _pair(38, 65, 1.2), Spot(64, 84, 1.2)),
    "robots/pixel": Head("#b48be8", (1,), _pair(38, 65, 1.1), Spot(64, 81, 1.1), ink="#8ff0a4"),
    "robots/chip": Head("#ffd54f", (1,), _pair(36, 59, 1.2), Spot(64, 79, 1.2)),
    "robots/bolt": Head("#b0bec5", (1,), (Spot(64, 64, 1.7),), Spot(64, 86, 1.15)),
    "robots/gizmo": Head("#fff", (1,), _pair(32, 66), Spot(64, 81), ink="#fff"),
    "robots/zap": Head("#ffd426", (1,), _pair(36, 72, 1.15), Spot(64, 89, 1.1)),
}

_LINE = '<path fill="none" stroke="currentColor" stroke-width="{}" stroke-linecap="round" d="{}"/>'
_WHITE = '<ellipse rx="{}" ry="{}" fill="#fff" stroke="currentColor" stroke-width="1.4"/>'
_PUPIL = (
    '<g transform="translate({} {})"><circle r="5.2" fill="#2f2f2f"/>'
    '<circle cx="-1.8" cy="-2" r="1.7" fill="#fff"/></g>'
)
_OPEN = 'fill="#5b1f24" stroke="currentColor" stroke-width="2" stroke-linejoin="round"'
_WIDE_EYE = _WHITE.format(8, 9.5) + _PUPIL.format(0, 0) + _LINE.format(3, "M-6-14q6-5 12 0")
_GLANCE = _WHITE.format(7.5, 7.5) + _PUPIL.format(2, -1.4)
# The eye on the left, the eye on the right, and the mouth.
_FEATURES = {
    Mood.JOY: (
        *[_LINE.format(4.4, "M-7.5 3q7.5-13 15 0")] * 2,
        f'<path {_OPEN} d="M-13 0q13 3 26 0c-1 20-25 20-26 0z"/>'
        '<path fill="#ff7d92" d="M-7 11q7-7 14 0q-7 6-14 0z"/>',
    ),
    Mood.SURPRISE: (_WIDE_EYE, _WIDE_EYE, f'<ellipse {_OPEN} cy="8" rx="6" ry="7.5"/>'),
    Mood.SHRUG: (
        _GLANCE + _LINE.format(3, "M-8-10q7 0 12-5"),
        _GLANCE + _LINE.format(3, "M8-10q-7 0-12-5"),
        _LINE.format(3.8, "M-10 7q5-5 10-2t10-3"),
    ),
}
_NOSE = '<path fill="#2f2f2f" d="M-9-2c0-5 18-5 18 0c0 4-6 8-9 8s-9-4-9-8z"/>'


def paw_colour(face: str) -> str:
    """Return the colour of the paws that go with a face, as `art.face_of` names it."""
    return _HEADS[face].paws


@cache
def head_svg(face: str, mood: Mood) -> bytes:
    """Return the SVG of a face, as `art.face_of` names it, in a mood."""
    svg = drawing_svg(face) if isinstance(face, art.Emoji) else read_asset(f"{face}.svg")
    if mood is Mood.CALM:
        return svg
    root = ElementTree.fromstring(svg)
    for position in _HEADS[face].hidden:
        root[position].set("display", "none")
    root.insert(1, ElementTree.fromstring(f"<g>{_HEADS[face].backing}</g>"))
    root.extend(map(ElementTree.fromstring, _features(_HEADS[face], mood)))
    # Qt reads no namespace prefixes, which ElementTree would write.
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return bytes(ElementTree.tostring(root))


def _features(head: Head, mood: Mood) -> list[str]:
    """Return the SVG of each feature, placed on this head."""
    *eyes, mouth = _FEATURES[mood]
    return [
        _placed(mouth, head.mouth, head.ink),
        *(_placed(_NOSE, spot, head.ink) for spot in head.noses),
        *(
            _placed(eye, spot, head.eye_ink or head.ink)
            for eye, spot in zip(eyes, head.eyes, strict=False)
        ),
    ]


def _placed(feature: str, spot: Spot, ink: str) -> str:
    """Move a feature's SVG to its spot, and colour its lines."""
    transform = f"translate({spot.x} {spot.y}) scale({spot.size})"
    return f'<g transform="{transform}">{feature.replace("currentColor", ink)}</g>'
