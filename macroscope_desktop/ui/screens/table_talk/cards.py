"""The cards on the table, and the people who answer."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.motion import animate
from macroscope_desktop.ui.kit.paint import (
    LEFT,
    focus_ring,
    inset,
    painting,
    rounded_rect,
    square,
    write,
)
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.screens.table_talk import drawing
from macroscope_desktop.ui.theme import px


class Place(QWidget):
    """A card that is only looked at, or the hollow where one lay."""

    def __init__(self, question: Question | None = None) -> None:
        super().__init__()
        self._turned = 1.0
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self.show_question(question)

    def show_question(self, question: Question | None) -> None:
        self._question = question
        self.setAccessibleName(question.text if question else "")
        self.update()

    def turn_over(self) -> None:
        def step(progress: float) -> None:
            self._turned = progress
            self.update()

        animate(self, step)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            if self._question:
                painter.translate(box.width() * (1 - self._turned) / 2, 0)
                painter.scale(max(0.02, self._turned), 1)
                _card(painter, box, self._question)
            else:
                rounded_rect(painter, inset(box, 4), theme.DEEP, corner=drawing.CORNER)


class FaceUp(Pressable):
    def __init__(self, name: str, question: Question, action: Action) -> None:
        super().__init__(name, question.text, action)
        self._question = question
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            _card(painter, box, self._question)
            face, width = box.adjusted(0, 0, 0, -5), 10 if self.underMouse() else 5
            rounded_rect(
                painter, face, None, corner=drawing.CORNER - 2, edge=theme.AMBER, width=width
            )
            if self.shows_focus:
                focus_ring(painter, face, drawing.CORNER)


def _card(painter: QPainter, box: QRectF, question: Question) -> None:
    art.sprite(painter, box, question, partial(drawing.card, question=question))


class Answerer(QWidget):
    """One who is speaking has a bubble, and one who has spoken a tick."""

    def __init__(self, player: Player, *, speaking: bool, done: bool) -> None:
        super().__init__()
        self._player, self._speaking, self._done = player, speaking, done
        self.setAccessibleName(player.name)
        self.setSizePolicy(Policy.Ignored, Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(116 if self._speaking else 72))

    def paintEvent(self, event: QPaintEvent) -> None:
        player, speaking = self._player, self._speaking
        fill = theme.player_colour(player.colour) if speaking else theme.DEEP
        ink, size = (theme.INK, theme.HUGE) if speaking else (theme.CREAM, theme.LARGE)
        with painting(self) as (painter, box):
            height = box.height()
            rounded_rect(painter, box, fill, corner=min(height / 2, 40))
            art.draw(painter, inset(QRectF(0, 0, height, height), height * 0.07), player)
            name = box.adjusted(height + 6, 0, -72, 0)
            write(painter, name, player.name, size, ink, weight=theme.BOLD, align=LEFT, elide=True)
            if speaking:
                art.draw(painter, square(box.right() - 44, height / 2, 46), "speak")
            elif self._done:
                art.badge(painter, box.right() - 44, height / 2, 36, right=True)
