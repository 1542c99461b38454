"""The question cards on the table."""

from functools import partial

from PySide6.QtGui import QPaintEvent

from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.motion import animate
from macroscope_desktop.ui.kit.paint import focus_ring, painting, rounded_rect
from macroscope_desktop.ui.kit.panels import Picture, Policy, flexible
from macroscope_desktop.ui.screens.table_talk import drawing


def empty_place() -> Picture:
    """Make the hollow where a card lay."""
    hollow = partial(rounded_rect, fill=theme.SHADOW, corner=drawing.CORNER)
    return flexible(Picture(hollow, 1))


class QuestionCard(Pressable):
    """A card that lies face up. With `glows`, it invites a press."""

    def __init__(self, name: str, question: Question, action: Action, *, glows: bool) -> None:
        super().__init__(name, question.text, action)
        self._question, self._glows = question, glows
        self._turned = 1.0
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def turn_over(self) -> None:
        """Animate the card as if it were being turned face up."""

        def step(progress: float) -> None:
            self._turned = progress
            self.update()

        animate(self, step)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            painter.translate(box.width() * (1 - self._turned) / 2, 0)
            painter.scale(max(0.02, self._turned), 1)
            drawing.card(painter, box, self._question)
            face, corner = box.adjusted(0, 0, 0, -5), drawing.CORNER
            if self._glows:
                width = 10 if self.underMouse() else 5
                rounded_rect(painter, face, None, corner=corner - 2, edge=theme.AMBER, width=width)
            if self.shows_focus:
                focus_ring(painter, face, corner)
