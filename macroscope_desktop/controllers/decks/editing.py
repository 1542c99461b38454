"""A card while its crop and rotation are changed, and how it looks through the lid."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QTransform

from macroscope_desktop.controllers.background import LatestTask, in_background
from macroscope_desktop.controllers.decks.browsing import is_nearly_blank
from macroscope_desktop.decks import photos
from macroscope_desktop.decks.cards import Card, Crop

_SMALLEST = 0.1  # of the picture's shorter edge
_LARGEST = 1.2  # of its longer edge


class Preview(NamedTuple):
    face: QImage
    nearly_blank: bool


class Editing(QObject):
    """With `colour`, the preview is in colour even in a deck of line drawings."""

    changed = Signal()
    previewed = Signal()

    def __init__(self, parent: QObject, card: Card, *, colour: bool) -> None:
        super().__init__(parent)
        self.card = card
        self.picture: QImage | None = None  # whole and turned, once it has been read
        self.preview: Preview | None = None
        self._colour, self._side = colour, 0
        self._asked: tuple[Card, int] | None = None
        self._preview_task = LatestTask()
        in_background(self, partial(photos.whole_picture, card), self._take_picture)

    @property
    def crop(self) -> Crop:
        return self.card.crop or photos.WHOLE

    def set_side(self, pixels: int) -> None:
        """Of the preview."""
        self._side = pixels
        self._draw_preview()

    def frame(self, x: float, y: float, side: float) -> None:
        """Held to where some of the picture still shows."""
        if self.picture is not None:
            short, long = sorted((self.picture.width(), self.picture.height()))
            side = min(max(side, _SMALLEST), _LARGEST * long / short, 2000)
            crop = Crop(*(round(n, 4) for n in (min(max(x, 0), 1), min(max(y, 0), 1), side)))
            self._become(replace(self.card, crop=crop))

    def zoom(self, factor: float) -> None:
        self.frame(self.crop.x, self.crop.y, self.crop.side / factor)

    def turn(self, quarters: int) -> None:
        if self.picture is not None:
            self.picture = self.picture.transformed(QTransform().rotate(90 * quarters))
            self._become(photos.turned(self.card, quarters))

    def crop_automatically(self) -> None:
        asked = self.card

        def take(crop: Crop) -> None:
            if self.card is asked:
                self._become(replace(asked, crop=crop))

        in_background(self, partial(photos.auto_crop, asked), take)

    def _take_picture(self, picture: QImage) -> None:
        self.picture = picture
        self.changed.emit()

    def _become(self, card: Card) -> None:
        self.card = card
        self.changed.emit()
        self._draw_preview()

    def _draw_preview(self) -> None:
        """One at a time and always the latest, so that it keeps up with a drag."""
        wanted = (self.card, self._side)
        if self._side and not self._preview_task.is_pending and wanted != self._asked:
            self._asked, work = wanted, partial(_preview, *wanted, self._colour)
            self._preview_task.start(
                self, work, self._take_preview, failed=lambda _: self._draw_preview()
            )

    def _take_preview(self, preview: Preview) -> None:
        self.preview = preview
        self.previewed.emit()
        self._draw_preview()


def _preview(card: Card, side: int, colour: bool) -> Preview:
    return Preview(photos.photo_face(card, side, colour=colour), is_nearly_blank(card))
