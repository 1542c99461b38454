"""Macroscope's computer players: they learn the cards, and think about the open windows."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QImage

from macroscope_desktop.controllers.background import LatestTask, stop_if_cancelled
from macroscope_desktop.controllers.hidden_picture import cut, window_area
from macroscope_desktop.decks import is_match, limits
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.faces import face
from macroscope_desktop.rules.game import plain
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import View, openable
from macroscope_desktop.words import language

if TYPE_CHECKING:
    from macroscope_desktop.bots.pictures import Hunch, Memory
    from macroscope_desktop.bots.pictures.eye import Floats

_SIDE = 148  # pixels along a card while it is learnt; the windows fall on whole pixels, nearly
_PATIENCE = 2.5  # seconds from the start of learning, after which they play with what they know
_SPELL = 0.05  # seconds of learning before other background work gets its turn
_INTEREST = 60  # seconds without a move, after which learning rests


class Thought(NamedTuple):
    """With neither, a pass or no challenge."""

    window: int | None = None
    guess: Card | None = None


class Guessers:
    """Cheap to make. All but `prepare` is slow, and is safe to call from any thread."""

    def __init__(self, cards: Sequence[Card], colour: bool) -> None:
        self.cards = [card for card in cards if card.name]
        self.colour = colour
        self._learnt: list[Floats] = []
        self._learning, self._recalling = Lock(), Lock()
        self._studying = LatestTask()
        self._ready_by = math.inf
        self._rest_at = 0.0
        self._memory: tuple[object, int, Memory] | None = None  # at which table, of how many cards

    def prepare(self, owner: QObject) -> None:
        """Starts learning in the background, or keeps it going."""
        self._ready_by = min(self._ready_by, time.monotonic() + _PATIENCE)
        self._rest_at = time.monotonic() + _INTEREST
        self._study_on(owner)

    def learn(self, until: float = math.inf) -> None:
        """All the cards, or one and then as many as time allows."""
        while self._learn_one() and time.monotonic() < until:
            stop_if_cancelled()

    def think(
        self, view: View, player: int, level: int, windows: Mapping[int, QImage], seed: int
    ) -> Thought:
        """For the player's own turn, or for a challenge."""
        from macroscope_desktop.bots.pictures import choose

        if not self.cards:
            must_open = player == view.turn and not view.opened_this_turn
            return Thought(openable(view)[0] if must_open else None)
        hunch = self.hunch(view, player, level, windows)
        window, guess = choose(view, player, level, hunch, seed)
        card = self.cards[hunch.picture]
        return Thought(window, card if guess and not _is_repeat(card, view) else None)

    def keep_word(
        self, view: View, player: int, level: int, windows: Mapping[int, QImage]
    ) -> Thought:
        """For a challenger whose hand is up. Only being beaten to its guess takes it down."""
        if not self.cards:
            return Thought()
        card = self.cards[self.hunch(view, player, level, windows).picture]
        return Thought(guess=None if _is_repeat(card, view) else card)

    def hunch(self, view: View, player: int, level: int, windows: Mapping[int, QImage]) -> "Hunch":
        """Its picture is a position in `cards`."""
        seen = _impressions(windows[window] for window in view.opened)
        memory = self._recall(view)
        return memory.hunch(view, player, level, dict(zip(view.opened, seen, strict=True)))

    def _recall(self, view: View) -> "Memory":
        """New learning counts from the next window on, so that nobody wavers in a challenge."""
        with self._recalling:
            table = (view.tokens, view.opened)
            at, count, memory = self._memory or (None, 0, None)
            if memory is None or (at != table and count < len(self.cards)):
                self._ready_by = min(self._ready_by, time.monotonic() + _PATIENCE)
                self.learn(self._ready_by)
                count = len(self._learnt)
                memory = self._memorise(count)
            self._memory = (table, count, memory)
            return memory

    def _memorise(self, count: int) -> "Memory":
        import numpy as np

        from macroscope_desktop.bots.pictures import Memory

        names = [plain(card.name) for card in self.cards[:count]]
        return Memory(np.stack(self._learnt[:count]), names, len(self.cards) - count)

    def _unlearnt(self) -> int:
        return len(self.cards) - len(self._learnt)

    def _learn_one(self) -> bool:
        with self._learning:
            if self._unlearnt():
                self._learnt.append(_traits(self.cards[len(self._learnt)], self.colour))
            return bool(self._unlearnt())

    def _study_on(self, owner: QObject) -> None:
        """Learn in short tasks, one after the other, while there are cards left and interest."""
        if self._unlearnt() and time.monotonic() < self._rest_at and not self._studying.is_pending:
            self._studying.start(
                owner,
                lambda: self.learn(time.monotonic() + _SPELL),
                lambda _: self._study_on(owner),
            )


def _is_repeat(card: Card, view: View) -> bool:
    """Another word for the same picture is a repeat too."""
    return any(
        plain(text) == plain(card.name)
        or is_match(card.name, [text], language())
        or is_match(text, card.answers, language())
        for text in (guess.text for guess in view.guesses if guess.text)
    )


@lru_cache(limits.CARDS)  # for the next game
def _traits(card: Card, colour: bool) -> "Floats":
    picture = face(card, _SIDE, colour=colour)
    return _impressions(cut(picture, window_area(w), disc=False) for w in range(WINDOWS))


def _impressions(panes: Iterable[QImage]) -> "Floats":
    import numpy as np

    from macroscope_desktop.bots.pictures import PANE, impressions

    pixels = b"".join(_shrunk(pane, PANE) for pane in panes)
    return impressions(np.frombuffer(pixels, np.uint8).reshape(-1, PANE, PANE, 4)[..., :3])


def _shrunk(pane: QImage, side: int) -> bytes:
    small = pane.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)
    small.convertTo(QImage.Format.Format_RGBA8888)
    return bytes(small.constBits())
