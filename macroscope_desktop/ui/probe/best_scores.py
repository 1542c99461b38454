"""The family's best scores, on the set-up and on the winner's screen."""

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.probe.bests import Score, bests, fetch_scores, new_bests
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.probe.drawing import STAR
from macroscope_desktop.words import tr, trn

_SHOWN = 3


class BestScores(Box):
    """`after` is a finished game, whose new bests are celebrated."""

    def __init__(
        self, household: Household, pictures: int, *, after: Save | None = None, width: float = 0
    ) -> None:
        self._column = Column(gap=4)
        super().__init__(self._column, width=width)
        self._pictures, self._after = pictures, after
        self._scores: list[Score] = []
        fetch_scores(self, household, self._take)

    def show_length(self, pictures: int) -> None:
        if pictures != self._pictures:
            self._pictures = pictures
            self._take(self._scores)

    def _take(self, scores: list[Score]) -> None:
        self._scores = scores
        title = trn("Best scores with {n} picture", "Best scores with {n} pictures", self._pictures)
        rows: list[Item] = [_row(best) for best in bests(scores, self._pictures)[:_SHOWN]]
        table = rows or [Label(tr("None yet"), quiet=True)]
        self._column.refill(STRETCH, *self._cheer(), Label(title, bold=True), *table, STRETCH)

    def _cheer(self) -> list[Item]:
        players = new_bests(self._scores, self._after, self._pictures) if self._after else []
        if not players:
            return []
        cheer = Label(tr("A new best!"), theme.TITLE, bold=True, colour=theme.GOOD)
        cheer.setAccessibleDescription(", ".join(player.name for player in players))
        who = Row(Picture(STAR, 40), *(Picture(player, 38) for player in players), STRETCH, gap=4)
        return [cheer, who, STRETCH]


def _row(best: Score) -> Row:
    name = Label(best.player.name, elide=True)
    return Row(Picture(best.player, 38), (name, 1), Label(str(best.points), bold=True), gap=8)
