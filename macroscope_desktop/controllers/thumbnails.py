"""Small faces of cards, drawn in the background. Only the latest few are kept."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from macroscope_desktop.controllers.background import in_background
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.faces import face

_MOST_KEPT = 200
_MOST_AWAITED = 80  # more than a screenful, so that those scrolled past are never drawn

Key = tuple[Card, int]


class Thumbnails(QObject):
    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._kept: dict[Key, QImage] = {}
        self._awaited: dict[Key, Future[QImage]] = {}

    def get(self, card: Card, side: int) -> QImage | None:
        """None until `ready`."""
        key = (card, side)
        if key in self._kept:
            self._kept[key] = self._kept.pop(key)
        elif key not in self._awaited:
            drawing = partial(face, card, side, colour=True)
            self._awaited[key] = in_background(self, drawing, partial(self._keep, key))
            if len(self._awaited) > _MOST_AWAITED:
                self._awaited.pop(next(iter(self._awaited))).cancel()
        return self._kept.get(key)

    def _keep(self, key: Key, image: QImage) -> None:
        self._awaited.pop(key, None)
        self._kept[key] = image
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        self.ready.emit()
