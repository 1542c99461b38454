"""Asks before a guess that risks points, since it cannot be taken back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QResizeEvent

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.sessions.probe import Sight, wording
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.probe.drawing import RIM
from macroscope_desktop.ui.shared.card_picture import CardPicture
from macroscope_desktop.words import tr

_PICTURE = 190


class GuessSheet(Sheet):
    """Asks to confirm a guess, beside the `grid`, which stays bright for comparing.

    `card` is the small picture that was pressed, if the guess was not typed.
    """

    def __init__(
        self,
        shell: Shell,
        grid: Callable[[], QRect],
        sight: Sight,
        text: str,
        then: Action,
        card: Card | None = None,
    ) -> None:
        super().__init__(shell, tr("Is this your guess?"), "guess", width=630)
        self._grid, self.announcement = grid, self.title.text()
        size = theme.HUGE if len(text) <= 20 else theme.LARGE
        guess = Label(text[:200], size, bold=True, wrap=True, elide=True)
        stakes = (
            _outcome_row(wording.prize(sight), True),
            _outcome_row(wording.risk(sight), False),
        )
        words = Column(STRETCH, guess, *stakes, STRETCH)
        no = self.closing("no", tr("Not yet"), "cross")
        yes = self.closing("yes", tr("Yes, guess!"), "tick", then, Kind.MAIN)
        picture = [CardPicture(card, _PICTURE)] if card else []
        self.body.add(Row(*picture, (words, 1), gap=26), Row(STRETCH, no, yes))

    def resizeEvent(self, event: QResizeEvent) -> None:
        grid = self._grid()
        is_upright = grid.right() > self.width() * 0.6
        self.setContentsMargins(grid.right() * (not is_upright), grid.bottom() * is_upright, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        veil, grid = QPainterPath(), self._grid()
        veil.addRect(self.rect())
        veil.addRoundedRect(grid, grid.width() * RIM * 1.2, grid.width() * RIM * 1.2)
        with QPainter(self) as painter:
            painter.fillPath(veil, theme.VEIL)


def _outcome_row(text: str, right: bool) -> Row:
    """Build the line that says what a right or a wrong guess would do."""
    return Row(Picture(partial(art.draw_badge, right=right), 36), (Label(text, wrap=True), 1))
