"""The family's best scores, on the set-up and on the winner's screen."""

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.probe.bests import (
    Contest,
    Score,
    bests,
    fetch_scores,
    new_bests,
)
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.screens.probe import wording
from macroscope_desktop.ui.screens.probe.drawing import STAR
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
        fetch_scores(self, household, self._show_scores)

    def show_contest(self, contest: Contest) -> None:
        """List the best scores of another kind of game."""
        if contest != self._contest:
            self._contest = contest
            self._show_scores(self._scores)

    def _show_scores(self, scores: list[Score]) -> None:
        self._scores = scores
        rows: list[Item] = [_row(best) for best in bests(scores, self._contest)[:_SHOWN]]
        table = rows or [Label(tr("None yet"), quiet=True)]
        self._column.refill(STRETCH, *self._congratulations(), self._heading(), *table, STRETCH)

    def _heading(self) -> Item:
        pictures, typed, among_six = self._contest
        title = trn("Best scores with {n} picture", "Best scores with {n} pictures", pictures)
        way = tr("Typed") if typed else wording.among(6 if among_six else 12)
        how = Label(way, theme.SMALL, quiet=True)
        if self._after:
            return Column(Label(title, bold=True), how, gap=0)
        return Row((Label(title, bold=True), 1), how)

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
