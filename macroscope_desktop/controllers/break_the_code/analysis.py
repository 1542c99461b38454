"""Looks back on a finished game: who could have known the code when, and better questions."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.controllers.background import LatestTask, stop_if_cancelled
from macroscope_desktop.controllers.session import Session, save_of
from macroscope_desktop.rules import record as records
from macroscope_desktop.rules.break_the_code import Asked, State, view
from macroscope_desktop.storage.saves import Save

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes.review import BetterQuestion


class Analysis(NamedTuple):
    """What each player could have worked out, move by move."""

    # By seat: the codes left at the deal, and after each question or guess.
    codes_left: Sequence[Sequence[int]]
    # By the number of questions and guesses made: a better question than the latest.
    better: dict[int, "BetterQuestion"]

    def first_knew(self, seat: int) -> int | None:
        """Return after how many questions and guesses one code was left for a player, if ever."""
        counts = self.codes_left[seat]
        return counts.index(1) if 1 in counts else None


def analyse(save: Save) -> Analysis:
    """Replay a game, and deduce from each player's own view at every move."""
    from macroscope_desktop.bots.codes import codes_left
    from macroscope_desktop.bots.codes.review import better_question

    states: list[State] = list(records.states(save))[1:]  # from the deal on
    counts, better = [], {}
    for made, (state, after) in enumerate(zip_longest(states, states[1:])):
        stop_if_cancelled()
        counts.append([codes_left(view(state, seat)) for seat in range(len(save.seats))])
        latest = after.table.history[-1] if after else None
        if isinstance(latest, Asked) and (
            found := better_question(view(state, latest.player), latest.ask)
        ):
            better[made + 1] = found
    return Analysis(list(zip(*counts, strict=True)), better)


class Analyst(QObject):
    """Analyses a finished game in the background. `analysis` is None until `ready`."""

    ready = Signal()

    def __init__(self, parent: QObject, session: Session[Any, Any, Any]) -> None:
        super().__init__(parent)
        self.analysis: Analysis | None = None
        self._task = LatestTask()
        self._task.start(self, partial(analyse, save_of(session)), self._keep)

    def _keep(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.ready.emit()
