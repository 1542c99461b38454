"""Works out things about cards in the background, as a list comes to show them."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.faces import face
from macroscope_desktop.system.background import Task, in_background

T = TypeVar("T")
Key = tuple[Card, int]  # with the side that it is drawn at, if that matters

_MOST_AWAITED = 60  # more than a screenful, so that those scrolled past are never drawn


class OnDemand(QObject, Generic[T]):
    """A cache of results for cards, filled in the background. It keeps the latest `most`."""

    ready = Signal()
    arrived = Signal(str)  # the same, with the card's id

    def __init__(self, parent: QObject, most: int) -> None:
        super().__init__(parent)
        self._most = most
        self._kept: dict[Key, T] = {}
        self._awaited: dict[Key, Task] = {}

    def known(self, card: Card, side: int = 0) -> T | None:
        """Return a card's result if it is in the cache, without starting any work."""
        return self._kept.get((card, side))

    def cancel_all(self) -> None:
        """Cancel the work that has not been delivered."""
        while self._awaited:
            self._awaited.popitem()[1].cancel()

    def _ask(self, key: Key, work: Callable[[], T]) -> T | None:
        """Return the cached result, or else start `work` and return None until `ready`."""
        if key in self._kept:
            self._kept[key] = self._kept.pop(key)
        elif key not in self._awaited:  # one that failed stays, and is not tried at every paint
            self._awaited[key] = in_background(self, work, partial(self._keep, key))
            if len(self._awaited) > _MOST_AWAITED:
                self._awaited.pop(next(iter(self._awaited))).cancel()
        return self._kept.get(key)

    def _keep(self, key: Key, result: T) -> None:
        """Put a finished result in the cache, and signal that it is there."""
        self._awaited.pop(key, None)
        self._kept[key] = result
        if len(self._kept) > self._most:
            del self._kept[next(iter(self._kept))]
        self.arrived.emit(key[0].id)
        self.ready.emit()


class Thumbnails(OnDemand[QImage]):
    """Cards' faces in colour. `finish` runs on each in the background too."""

    def __init__(
        self, parent: QObject, most: int = 200, finish: Callable[[QImage], QImage] = QImage
    ) -> None:
        super().__init__(parent, most)
        self._finish = finish

    def get(self, card: Card, side: int) -> QImage | None:
        """Return a card's face at this size, or None until it is `ready`."""
        finish = self._finish
        return self._ask((card, side), lambda: finish(face(card, side, colour=True)))
