"""The finished games, and what each player has made of them."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from macroscope_desktop import games
from macroscope_desktop.controllers.measure import Conditions, Feat, Measure
from macroscope_desktop.rules import record as records
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save, Saves
from macroscope_desktop.words import Refusal, tr


class Outcome(NamedTuple):
    save: Save
    winners: tuple[int, ...]  # nobody wins a game played alone
    feats: tuple[Feat | None, ...]  # by seat
    conditions: tuple[Conditions, ...] = ()  # by seat, in a game that records them


class Career(NamedTuple):
    """One player, at one game."""

    games: int
    alone: int  # of those games
    wins: int
    feats: list[Feat]  # the oldest first
    best: list[Feat]
    best_win: Conditions | None = None  # the hardest won, in a game that records conditions


def measure_of(game: str) -> Measure:
    """Return the `MEASURE` in a game's `controllers/<game>/measure.py`."""
    measure: Measure = games.load_module("controllers", game, "measure").MEASURE
    return measure


def outcome_of(save: Save) -> Outcome:
    state = records.replay(save)
    if not state.over:
        raise Damaged(tr("The game in it is not finished."))
    seats, measure = range(len(save.seats)), measure_of(save.game)
    feats = tuple(measure.feat(state.table, seat) for seat in seats)
    terms = tuple(measure.conditions(save, seat) for seat in seats) if measure.conditions else ()
    return Outcome(save, state.winners if len(seats) > 1 else (), feats, terms)


def career(outcomes: Sequence[Outcome], player: Player, game: str) -> Career:
    """`outcomes` are the newest first. A player is known by their id, whatever their name."""
    played = [
        (outcome, ids.index(player.id))
        for outcome in reversed(outcomes)
        if outcome.save.game == game and player.id in (ids := [s.id for s in outcome.save.seats])
    ]
    measure = measure_of(game)
    feats, won = [], []
    for outcome, seat in played:
        terms = outcome.conditions[seat] if outcome.conditions else Conditions()
        if (feat := outcome.feats[seat]) is not None:
            feats.append(feat._replace(conditions=terms))
        if seat in outcome.winners and terms.text:
            won.append(terms)
    best_win = min(won, key=lambda terms: (terms.help, -terms.opponents), default=None)
    alone = sum(len(outcome.save.seats) == 1 for outcome, _ in played)
    wins = sum(seat in outcome.winners for outcome, seat in played)
    return Career(len(played), alone, wins, feats, _best(feats, measure), best_win)


def _best(feats: Sequence[Feat], measure: Measure) -> list[Feat]:
    """Return the top three. Less help comes first, and of equals the harder or longer game."""
    if measure.fewer_is_better:
        return sorted(feats, key=lambda f: (f.conditions.help, f.value, -f.conditions.opponents))[
            :3
        ]
    return sorted((f for f in feats if f.total), key=lambda f: (-f.value, -f.length))[:3]


class History(QObject):
    """Replays the games in short slices between frames.

    On a thread it would hold Python's lock, and every event of the window would queue for it.
    """

    changed = Signal()
    slice = 0.005  # seconds

    def __init__(self, saves: Saves, parent: QObject) -> None:
        super().__init__(parent)
        self.outcomes: list[Outcome] = []  # the newest first, once `is_read`
        self.is_read = False
        self._saves = saves
        self._unread = saves.each_finished()
        self._found: list[Outcome] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._read_on)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def reject(self, outcome: Outcome, why: Refusal) -> None:
        self._saves.reject(outcome.save, why)
        self.outcomes = [other for other in self.outcomes if other is not outcome]
        self.changed.emit()

    def _read_on(self) -> None:
        until = time.monotonic() + self.slice
        for save in self._unread:
            try:
                self._found.append(outcome_of(save))
            except Refusal as why:
                self._saves.reject(save, why)
            if time.monotonic() >= until:
                return
        self.stop()
        self.outcomes = sorted(self._found, key=lambda outcome: -outcome.save.played)
        self.is_read = True
        self.changed.emit()
