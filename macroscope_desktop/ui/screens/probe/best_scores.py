"""The family's best scores, on the set-up and on the winner's screen."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.family.history import History
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.probe.bests import Contest, Score, bests, new_bests, scores_of
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.shared.table.jar import STAR
from macroscope_desktop.words import tr, trn

_SHOWN = 3


class BestScores(Box):
    """Lists the three best scores. Given a finished game's id as `after`, it praises new bests."""

    def __init__(
        self, household: Household, contest: Contest, *, after: str = "", width: float = 0
    ) -> None:
        self._column = Column(gap=4)
        super().__init__(self._column, width=width)
        self._contest, self._after = contest, after
        self._scores: list[Score] = []
        self._household = household
        self._history: History | None = None
        self._column.refill(STRETCH, self._heading(), STRETCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Read any sooner, it would hold up the first frame, or lack the game that has just ended.
        if self._history is None and self.isVisible():
            QTimer.singleShot(0, self, self._read_history)

    def stop_reading(self) -> None:
        """Stop reading the history, and keep what has been read for next time."""
        if self._history:
            self._history.stop()

    def show_contest(self, contest: Contest) -> None:
        """List the best scores of another kind of game."""
        if contest != self._contest:
            self._contest = contest
            self._show_scores(self._scores)

    def _read_history(self) -> None:
        """Start reading the finished games, and show their scores when that is done."""
        if self._history:
            return
        history = self._history = History(self._household, self)
        history.changed.connect(
            lambda: self._show_scores(scores_of(history.outcomes, self._household.family))
        )

    def _show_scores(self, scores: list[Score]) -> None:
        """Keep all these scores, and list the best of the present contest."""
        self._scores = scores
        rows: list[Item] = [_row(best) for best in bests(scores, self._contest)[:_SHOWN]]
        table = rows or [Label(tr("None yet"), quiet=True)]
        self._column.refill(STRETCH, *self._congratulations(), self._heading(), *table, STRETCH)

    def _heading(self) -> Item:
        """Build the title that names the contest."""
        pictures, guessing = self._contest
        title = trn("Best scores with {n} picture", "Best scores with {n} pictures", pictures)
        how = Label(guessing.label, theme.SMALL, quiet=True)
        return Column(Label(title, bold=True), how, gap=0)

    def _congratulations(self) -> list[Item]:
        """Return the rows that praise whoever has just beaten their best, if anybody has."""
        players = new_bests(self._scores, self._after, self._contest) if self._after else []
        if not players:
            return []
        own = tr("{name}'s best so far!", name=players[0].name)
        text = own if len(players) == 1 else tr("Their best so far!")
        cheer = Label(text, theme.LARGE, bold=True, elide=True, colour=theme.GOOD)
        cheer.setAccessibleDescription(", ".join(player.name for player in players))
        who = Row(Picture(STAR, 40), *(Picture(player, 38) for player in players), STRETCH, gap=4)
        return [cheer, who, STRETCH]


def _row(best: Score) -> Row:
    """Build the line of one score: animal, name and points."""
    name = Label(best.player.name, elide=True)
    return Row(Picture(best.player, 38), (name, 1), Label(str(best.points), bold=True), gap=8)
