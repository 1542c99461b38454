"""The scene of All at once, with a reveal that replays the drawing beside its prompt."""

from bisect import bisect_right
from collections.abc import Callable, Collection
from itertools import accumulate

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.family.ink import Ink
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.sessions.draw_and_guess import sight as drawn
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square_in
from macroscope_desktop.ui.kit.scene import ValuePiece
from macroscope_desktop.ui.screens.draw_and_guess.desk import picture_of_prompt
from macroscope_desktop.ui.shared.all_at_once.board import Board

_REPLAY = 2800  # milliseconds
_PAUSE = 8  # after each stroke, in points
_PROMPT = 210  # its width


def _draw_prompt(painter: QPainter, box: QRectF, value: str) -> None:
    """Draw the card that the artist was shown, by its emoji code."""
    card = inset(square_in(box), 8)
    rounded_rect(painter, card, theme.CREAM, corner=20, edge=theme.BRASS, width=6, lift=4)
    art.draw(painter, inset(card, card.width() * 0.08), art.Emoji(value))


class DrawBoard(Board):
    """Keeps a place for the prompt between the device and the guesses."""

    def __init__(
        self, game: AllAtOnce, actions: QWidget, play_sound: Callable[[str], object]
    ) -> None:
        self._prompt, self._card_of = ValuePiece(_draw_prompt), game.offered
        self._exhibit: drawn.Exhibit | None = None
        super().__init__(game, actions, play_sound)
        self.add(self._prompt)

    def arrange(self, room: QSizeF) -> None:
        super().arrange(room)
        area = self.guesses.resting_area()
        self._prompt.place(QRectF(area.left(), area.top(), _PROMPT, area.height()))
        self.guesses.place(area.adjusted(_PROMPT, 0, 0, 0))

    def show_sight(self, sight: Sight, here: Collection[int], lit: Collection[int]) -> None:
        exhibit = sight.exhibit if isinstance(sight, drawn.Sight) else None
        is_news = exhibit != self._exhibit and self._dealt is not None
        self._exhibit = exhibit
        if is_news:
            finish(self._prompt)
        super().show_sight(sight, here, lit)
        card = self._card_of(exhibit.prompt.key) if exhibit else None
        self._prompt.show_value(picture_of_prompt(card))
        self._prompt.setVisible(sight.step not in (Step.COVER, Step.PLAY))
        if is_news and exhibit and (whole := self.device.face.image):
            self._replay(exhibit, whole)

    def _replay(self, exhibit: drawn.Exhibit, whole: QImage) -> None:
        """Draw the card again on blank paper, stroke by stroke, until it is `whole`."""
        strokes, ink = exhibit.strokes, Ink(whole.width(), exhibit.frame)
        starts = [0, *accumulate(len(stroke.points) + _PAUSE for stroke in strokes)]

        def step(progress: float) -> None:
            nonlocal ink
            reached, image = int(starts[-1] * progress), whole
            if (at := bisect_right(starts, reached) - 1) < len(strokes):
                ink = ink.continued(strokes[len(ink.strokes) : at])
                begun = replace(strokes[at], points=strokes[at].points[: reached - starts[at] + 1])
                image = ink.continued([begun] if begun.width else []).image
            self.device.face.show_image(image)

        animate(self._prompt, step, _REPLAY, Curve.InSine)
