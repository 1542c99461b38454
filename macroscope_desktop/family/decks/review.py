"""The order in which a review goes through a deck, found in the background."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks import doubts
from macroscope_desktop.decks.cards import Card, Crop
from macroscope_desktop.decks.doubts import Doubt, Measures, Reason
from macroscope_desktop.system.background import LatestTask, stop_if_cancelled

_BATCH = 2  # seconds of measuring, after which a large deck shows what has been found so far

_Measured = dict[tuple[str, Crop | None], Measures]  # by a card's id and crop


class Findings(NamedTuple):
    """What is known of a deck's cards so far."""

    order: list[str]  # of the ids: doubtful cards, then those with no name, then the rest
    doubts: dict[str, Doubt]
    is_complete: bool


class Inspector(QObject):
    """Keeps `findings` up to date with the cards that it was last given."""

    found = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.findings = Findings([], {}, False)
        self._cards: Sequence[Card] = ()
        self._measured: _Measured = {}  # only the one running task uses it
        self._task = LatestTask()

    def inspect(self, cards: Sequence[Card]) -> None:
        """Look at these cards, once the look that is under way has ended."""
        self._cards = cards
        if not self._task.is_pending:
            work = partial(_inspect, cards, self._measured)
            self._task.start(self, work, partial(self._store_findings_and_go_on, cards))

    def cancel(self) -> None:
        self._task.cancel()

    def _store_findings_and_go_on(self, cards: Sequence[Card], findings: Findings) -> None:
        self.findings = findings
        if cards is not self._cards or not findings.is_complete:
            self.inspect(self._cards)
        self.found.emit()


def _inspect(cards: Sequence[Card], measured: _Measured) -> Findings:
    """Measure more cards for a while, and order them all by what is known by then."""
    until = time.monotonic() + _BATCH
    for card in cards:
        if (card.id, card.crop) not in measured:
            measured[card.id, card.crop] = doubts.measure(card)
            stop_if_cancelled()
            if time.monotonic() > until:
                break
    known = [(c, measured[c.id, c.crop]) for c in cards if (c.id, c.crop) in measured]
    found = doubts.find_doubts(known)
    return Findings(_doubtful_first(cards, found), found, len(known) == len(cards))


def _doubtful_first(cards: Sequence[Card], found: dict[str, Doubt]) -> list[str]:
    """Sort the cards' ids for a review. Twins stay together, the best first."""
    places = {card.id: place for place, card in enumerate(cards)}

    def rank(card: Card) -> tuple[int, ...]:
        if (doubt := found.get(card.id)) is None:
            return len(Reason), bool(card.answers)
        if doubt.twins:
            return doubt.reason, places[doubt.twins[0]], doubt.twins.index(card.id)
        return (doubt.reason,)

    return [card.id for card in sorted(cards, key=rank)]
