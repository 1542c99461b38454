"""The finished games, newest first."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.controllers.family.history import History, Outcome, measure_of
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Column
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import LEFT, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Box, Panel
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.family.empty import empty, still_reading
from macroscope_desktop.ui.shared.save_summary import describe
from macroscope_desktop.ui.shared.table.results import TROPHY, who_won
from macroscope_desktop.words import Refusal, language, listed, tr


def _day(outcome: Outcome) -> str:
    """In the system's own style, if that is of the language spoken."""
    if not outcome.save.played:
        return ""
    system, spoken = QLocale.system(), QLocale(language())
    locale = system if system.language() == spoken.language() else spoken
    day = QDateTime.fromSecsSinceEpoch(int(outcome.save.played)).date()
    return locale.toString(day, QLocale.FormatType.LongFormat)


class GameList(List[Outcome]):
    def __init__(self, shell: Shell, chosen: Callable[[Outcome], object]) -> None:
        super().__init__("games", tr("Finished games"), self._wording, height=88, chosen=chosen)
        self._shell, self._household = shell, shell.household

    def _verdict(self, outcome: Outcome) -> str:
        seats, feat = self._household.as_now(outcome.save.seats), outcome.feats[0]
        if len(seats) == 1 and feat:
            return measure_of(outcome.save.game).wording(feat)
        return who_won([seats[seat].name for seat in outcome.winners])

    def _wording(self, outcome: Outcome) -> str:
        game = describe(self._shell, outcome.save)
        return "\n".join((game, _day(outcome), self._verdict(outcome)))

    def paint_item(self, painter: QPainter, box: QRectF, item: Outcome, selected: bool) -> None:
        game, y = self._shell.router.games[item.save.game], box.center().y()
        seats = self._household.as_now(item.save.seats)
        rounded_rect(painter, box, theme.CREAM)
        art.draw(painter, square(box.left() + 44, y, 64), game.cover)
        _two_lines(painter, QRectF(box.left() + 90, y - 36, 300, 72), tr(game.title), _day(item))
        for seat, player in enumerate(seats):
            x = box.left() + 432 + 56 * seat
            art.draw(painter, square(x, y, 52), player)
            if seat in item.winners:
                art.draw(painter, square(x + 15, y + 20, 34), TROPHY)
        words = QRectF(box.left() + 756, y - 36, box.width() - 756 - 56, 72)
        _two_lines(painter, words, self._verdict(item), listed([seat.name for seat in seats]))
        art.draw(painter, square(box.right() - 30, y, 28), "right", theme.FADED)


def _two_lines(painter: QPainter, box: QRectF, first: str, second: str) -> None:
    upper, lower = box.adjusted(0, 0, 0, -30), box.adjusted(0, 42, 0, 0)
    write(painter, upper, first, theme.LARGE, weight=theme.BOLD, align=LEFT, elide=True)
    write(painter, lower, second, theme.SMALL, theme.FADED, align=LEFT, elide=True)


class FinishedGames(Box):
    def __init__(self, screen: Screen, history: History) -> None:
        self._column = Column()
        super().__init__(self._column)
        self._shell, self._history = screen.shell, history
        history.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        if not self._history.is_read:
            self._column.refill(Panel(still_reading()))
        elif self._history.outcomes:
            self._column.refill(rows := GameList(self._shell, self._open))
            rows.show_items(self._history.outcomes)
        else:
            text = tr("No game has been finished yet. Every one that you finish is kept here.")
            play = Button("pick-game", tr("Pick a game"), "play", self._shell.home, Kind.MAIN)
            self._column.refill(Panel(empty([TROPHY], text, play)))

    def _open(self, outcome: Outcome) -> None:
        try:
            self._shell.router.results(outcome.save)
        except Refusal as why:
            self._history.reject(outcome, why)
