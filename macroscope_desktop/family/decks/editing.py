"""The card that is being edited: its changes, which store themselves, and its preview."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QTransform

from macroscope_desktop.decks import photos
from macroscope_desktop.decks.cards import Card, Crop, CropBy
from macroscope_desktop.decks.doubts import is_nearly_blank
from macroscope_desktop.decks.manifest import clean_answers
from macroscope_desktop.family.decks import steps
from macroscope_desktop.family.decks.changes import DeckChanges
from macroscope_desktop.system.background import LatestTask, in_background
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.words import tr

_SMALLEST = 0.1  # of the picture's shorter edge
_LARGEST = 1.2  # of its longer edge
_STORE_AFTER = 250  # milliseconds from a change, so that a drag is not written pixel by pixel


class Preview(NamedTuple):
    """How a card looks under the lid."""

    face: QImage
    nearly_blank: bool


class Editing(QObject):
    """Edits one card after another. All changes between two `open`s are one step of Undo."""

    changed = Signal()
    previewed = Signal()

    def __init__(self, parent: QObject, changes: DeckChanges, deck_id: str, card: Card) -> None:
        super().__init__(parent)
        self.card = self._stored = self._original = card
        self.picture: QImage | None = None  # whole and turned, once it has been read
        self.preview: Preview | None = None
        self._changes, self._deck_id, self._undo_group = changes, deck_id, object()
        self._side = 0
        self._previewed: tuple[Card, int] | None = None
        self._picture_task, self._preview_task = LatestTask(), LatestTask()
        self._store_timer = one_shot(self, self.store, _STORE_AFTER)
        self._read_picture()

    @property
    def crop(self) -> Crop:
        return self.card.crop or photos.WHOLE

    @property
    def is_stored(self) -> bool:
        """Whether every change so far has been handed to the deck."""
        return self.card == self._stored

    @property
    def is_untouched(self) -> bool:
        """Whether the card is as it was when it was opened."""
        return self.card == self._original

    def open(self, card: Card) -> None:
        """Store the present card, and go on with another, or with a newer copy of the same."""
        self.store()
        before = self.card
        self.card = self._stored = self._original = card
        self._undo_group = object()
        if (card.id, card.turns) != (before.id, before.turns):
            self.picture = self.preview = self._previewed = None
            self._preview_task.cancel()
            self._read_picture()
            self.previewed.emit()
        self._show_change()

    def store(self) -> None:
        """Hand the changes so far to the deck now."""
        self._store_timer.stop()
        if not self.is_stored:
            step = partial(steps.update_card, self.card, self._stored, self._original)
            self._stored = self.card
            description = tr("A card was changed.")
            self._changes.change(self._deck_id, step, description, group=self._undo_group)

    def set_preview_side(self, pixels: int) -> None:
        self._side = pixels
        self._draw_preview()

    def set_answers(self, answers: Iterable[str]) -> None:
        self._edit(answers=clean_answers(answers))

    def set_crop(self, x: float, y: float, side: float) -> None:
        """Crop by hand, as far as some of the picture still shows."""
        if self.picture is not None:
            short, long = sorted((self.picture.width(), self.picture.height()))
            side = min(max(side, _SMALLEST), _LARGEST * long / short, 2000)
            crop = Crop(*(round(n, 4) for n in (min(max(x, 0), 1), min(max(y, 0), 1), side)))
            if crop != self.card.crop:
                self._edit(crop=crop, crop_by=CropBy.HAND)

    def zoom(self, factor: float) -> None:
        self.set_crop(self.crop.x, self.crop.y, self.crop.side / factor)

    def turn(self, quarters: int) -> None:
        """Turn the picture by clockwise quarter turns."""
        if self.picture is not None:
            self.picture = self.picture.transformed(QTransform().rotate(90 * quarters))
            turned = photos.turned(self.card, quarters)
            self._edit(crop=turned.crop, turns=turned.turns)

    def crop_automatically(self) -> None:
        """Go back to the crop that the app would choose."""
        asked = self.card

        def apply(crop: Crop) -> None:
            if self.card is asked:
                self._edit(crop=crop, crop_by=CropBy.APP)

        in_background(self, partial(photos.auto_crop, asked), apply)

    def _edit(self, **fields: object) -> None:
        """Change some of the card's fields, and store them soon."""
        self.card = replace(self.card, **fields)
        if not self._store_timer.isActive():
            self._store_timer.start()
        self._show_change()

    def _show_change(self) -> None:
        self.changed.emit()
        self._draw_preview()

    def _read_picture(self) -> None:
        self._picture_task.start(self, partial(photos.whole_picture, self.card), self._show_picture)

    def _show_picture(self, picture: QImage) -> None:
        self.picture = picture
        self.changed.emit()

    def _draw_preview(self) -> None:
        """Draw the latest state, unless a preview is being drawn. So it keeps up with a drag."""
        wanted = (replace(self.card, answers=()), self._side)
        if self._side and not self._preview_task.is_pending and wanted != self._previewed:
            self._previewed, work = wanted, partial(_make_preview, *wanted)
            self._preview_task.start(
                self, work, self._show_preview, failed=lambda _: self._draw_preview()
            )

    def _show_preview(self, preview: Preview) -> None:
        self.preview = preview
        self.previewed.emit()
        self._draw_preview()


def _make_preview(card: Card, side: int) -> Preview:
    return Preview(photos.photo_face(card, side), is_nearly_blank(card))
