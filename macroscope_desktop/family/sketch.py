"""A drawing as strokes, and the card that is being drawn, which outlasts Back, Quit and a crash."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks.cards import PAPER
from macroscope_desktop.storage.store import Store, Stored, StoredValue
from macroscope_desktop.words import tr_noop

SIDE = 1000  # of the paper, in the units of the strokes
PAPER_COLOUR = f"#{bytes(PAPER).hex()}"
WIDTHS, ERASER = (12, 28, 64), 80
FILL = 0  # the width of a stroke that is a press of the bucket
NIBS = (
    *zip((tr_noop("Thin"), tr_noop("Medium"), tr_noop("Thick")), WIDTHS, strict=True),
    (tr_noop("Fill"), FILL),
    (tr_noop("Eraser"), ERASER),
)
PENS = (
    (tr_noop("Black"), "#22313a"),
    (tr_noop("Red"), "#e0392f"),
    (tr_noop("Orange"), "#f68a1e"),
    (tr_noop("Yellow"), "#f7cf1d"),
    (tr_noop("Green"), "#3aa648"),
    (tr_noop("Blue"), "#2b7fe0"),
    (tr_noop("Purple"), "#8b4fd0"),
    (tr_noop("Pink"), "#ef6fb0"),
    (tr_noop("Brown"), "#8a5a33"),
    (tr_noop("Beige"), "#efc496"),
    (tr_noop("Grey"), "#98a2a8"),
    (tr_noop("Light blue"), "#9bd8f7"),
)
MOST_POINTS = 200_000  # about an hour of unbroken scribbling
LEAST_FRAME = 200
_POINTS_PER_FILL = 400  # which take as long to draw
_MOST_WIPED = 3

Place = Annotated[int, Meta(ge=0, le=SIDE)]


class Point(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """A place on the paper. A long drawing is read twice as fast into these as into tuples."""

    x: Place
    y: Place


Points = Annotated[tuple[Point, ...], Meta(min_length=1)]


class Stroke(Struct, frozen=True, array_like=True):
    """One line of the pen, from where it went down to where it was lifted, or one fill."""

    colour: Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]
    width: Annotated[int, Meta(ge=FILL, le=200)]
    points: Points


def count_points(strokes: Iterable[Stroke]) -> int:
    """Measure strokes by the work of drawing them."""
    return sum(len(each.points) + _POINTS_PER_FILL * (each.width == FILL) for each in strokes)


class Drawing(Struct, frozen=True, omit_defaults=True):
    """The strokes on a paper, and those of the last drawings that were wiped off it."""

    strokes: tuple[Stroke, ...] = ()
    earlier: tuple[tuple[Stroke, ...], ...] = ()

    @property
    def is_blank(self) -> bool:
        """Whether nothing but the eraser has touched the paper."""
        return all(stroke.colour == PAPER_COLOUR for stroke in self.strokes)

    @property
    def can_undo(self) -> bool:
        return bool(self.strokes or self.earlier)

    def with_stroke(self, stroke: Stroke) -> "Drawing":
        return Drawing((*self.strokes, stroke), self.earlier)

    def wiped(self) -> "Drawing":
        return Drawing((), (*self.earlier, self.strokes)[-_MOST_WIPED:]) if self.strokes else self

    def undone(self) -> "Drawing":
        """Return it without its last stroke or, on blank paper, with what was wiped."""
        if self.strokes or not self.earlier:
            return Drawing(self.strokes[:-1], self.earlier)
        return Drawing(self.earlier[-1], self.earlier[:-1])


class Frame(Struct, frozen=True, array_like=True):
    """The square of the paper that a card shows. It may reach past the paper's edge."""

    left: Annotated[int, Meta(ge=-SIDE, le=SIDE)] = 0
    top: Annotated[int, Meta(ge=-SIDE, le=SIDE)] = 0
    side: Annotated[int, Meta(ge=LEAST_FRAME, le=SIDE)] = SIDE


WHOLE = Frame()


class Paper(Stored, frozen=True, kw_only=True):
    """The stored form of the unfinished card. Format 1 had no fills."""

    format: int = 2
    strokes: tuple[Stroke, ...] = ()
    name: str = ""


class Sketch(QObject):
    """Holds the unfinished card, and stores every change to it."""

    changed = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._stored = StoredValue(store, "drawing.json", Paper)
        self.drawing, self.name = Drawing(self._stored.value.strokes), self._stored.value.name

    def set_name(self, name: str) -> None:
        self.name = name
        self._set_drawing(self.drawing)

    def add(self, stroke: Stroke) -> None:
        self._set_drawing(self.drawing.with_stroke(stroke))

    def wipe(self) -> None:
        self._set_drawing(self.drawing.wiped())

    def undo(self) -> None:
        self._set_drawing(self.drawing.undone())

    def _set_drawing(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self._stored.store(Paper(strokes=drawing.strokes, name=self.name))
        self.changed.emit()
