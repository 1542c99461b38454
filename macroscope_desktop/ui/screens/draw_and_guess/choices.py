"""The set-up of Draw and guess. Computers cannot guess drawings, and so have no seat."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.draw_and_guess.measure import jar_goals
from macroscope_desktop.sessions.draw_and_guess.set_up import NAME, PLAYERS, Choices, new_game
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.inputs import Choice
from macroscope_desktop.ui.kit.paint import square
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.shared.set_up.head_starts import HeadStartsButton
from macroscope_desktop.ui.shared.set_up.page import SetUp
from macroscope_desktop.words import tr


class DrawSetUp(SetUp[Choices]):
    """Chooses the players, how often each draws, and the head starts."""

    new_game = staticmethod(new_game)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, NAME, Choices, PLAYERS, computers=False, ages=True)
        labels = enumerate((tr("One drawing each"), tr("Two drawings each")), 1)
        counts = [(n, label, partial(_draw_pictures, n)) for n, label in labels]
        chosen, chooser = self.choices.drawings, self.chooser("drawings")
        self.options.column.add(Choice[int]("drawings", counts, chosen, chooser, height=140))
        self._head_starts = HeadStartsButton(self)
        team = tr("You two are a team: fill one jar together, and win stars!")
        self._team = Label(team, theme.LARGE, bold=True, wrap=True)
        draw_card = Button(
            "draw", tr("Draw a card"), "brush", shell.router.draw_card, height=theme.BIG_CONTROL
        )
        self.foot.add(draw_card, (self._head_starts, 1), (self._team, 1))
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        is_team = bool(jar_goals(len(self.seating.seats), 1))
        self._head_starts.refresh()
        self._head_starts.setHidden(is_team)
        self._team.setVisible(is_team)


def _draw_pictures(count: int, painter: QPainter, box: QRectF) -> None:
    for at in range(count):
        shift = (at - (count - 1) / 2) * box.width() * 0.36
        place = square(box.center().x() + shift, box.center().y() + shift, box.width() * 0.7)
        art.draw(painter, place, art.Emoji("1F5BC"))


SET_UP = DrawSetUp
