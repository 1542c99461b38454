"""The drawing in progress. Every stroke is saved, so it outlasts Back, Quit and a crash."""

from typing import Annotated

from msgspec import Meta, Struct
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.storage.store import Store, Stored, StoredValue

SIDE = 1000  # of the paper, in the units of the strokes
MOST_POINTS = 200_000  # about an hour of unbroken scribbling

Place = Annotated[int, Meta(ge=0, le=SIDE)]


class Point(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """A place on the paper. A long drawing is read twice as fast into these as into tuples."""

    x: Place
    y: Place


class Stroke(Struct, frozen=True, array_like=True):
    """One line of the pen, from where it went down to where it was lifted."""

    colour: Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]
    width: Annotated[int, Meta(ge=1, le=200)]
    points: Annotated[tuple[Point, ...], Meta(min_length=1)]


class Paper(Stored, frozen=True):
    """The stored form of the unfinished drawing."""

    strokes: tuple[Stroke, ...] = ()
    name: str = ""


class Sketch(QObject):
    """Holds the unfinished drawing, and stores every change to it."""

    changed = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._stored = StoredValue(store, "drawing.json", Paper)
        self._wiped: list[tuple[Stroke, ...]] = []

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return self._stored.value.strokes

    @property
    def name(self) -> str:
        return self._stored.value.name

    @property
    def is_full(self) -> bool:
        """Whether the drawing has as many points as are allowed."""
        return sum(len(stroke.points) for stroke in self.strokes) >= MOST_POINTS

    @property
    def can_undo(self) -> bool:
        return bool(self.strokes or self._wiped)

    def set_name(self, name: str) -> None:
        self._stored.update(name=name)

    def add(self, stroke: Stroke) -> None:
        self._set_strokes((*self.strokes, stroke))

    def wipe(self) -> None:
        """Clear the paper. `undo` brings the drawing back."""
        self._wiped.append(self.strokes)
        self._set_strokes(())

    def undo(self) -> None:
        """Remove the last stroke or, on blank paper, bring back what was wiped."""
        if self.can_undo:
            self._set_strokes(self.strokes[:-1] if self.strokes else self._wiped.pop())

    def _set_strokes(self, strokes: tuple[Stroke, ...]) -> None:
        self._stored.update(strokes=strokes)
        self.changed.emit()
