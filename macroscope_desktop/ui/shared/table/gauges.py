"""The small signs of a table with the lid: a gain, the face-down pictures and the round."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.wording import progress
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square
from macroscope_desktop.ui.kit.panels import Picture
from macroscope_desktop.ui.shared.offers import card_places

_QUESTION_MARK = art.Emoji("2754")


def signed(crystals: int) -> str:
    """Write a gain or a loss with its sign."""
    return f"{crystals:+}".replace("-", "−") if crystals else "0"


def draw_card_backs(painter: QPainter, box: QRectF) -> None:
    """Draw face-down cards, where the pictures on offer will lie once a card is dealt."""
    for place in card_places(box.size(), 6, 20):
        card = inset(place, 5)
        rounded_rect(painter, card, theme.RAISED, corner=18, edge=theme.MIST, width=4)
        art.draw(painter, inset(card, card.width() * 0.18), _QUESTION_MARK)


class RoundTrack(Picture):
    """The track in the top bar whose marker shows the round. A game of one round has none."""

    def __init__(self) -> None:
        super().__init__(None, 154, theme.CONTROL)

    def show_round(self, number: int, rounds: int) -> None:
        """Move the marker."""
        if (text := progress(number, rounds)) != self.accessibleName():
            self.setAccessibleName(text)
            self.setToolTip(text)
            self.show_icon(partial(_draw_rounds, marker=number, rounds=rounds))
            self.setVisible(rounds > 1)


def _draw_rounds(painter: QPainter, box: QRectF, *, marker: int, rounds: int) -> None:
    """Draw a space for each round, in one or two rows, with the marker on the present one."""
    columns = rounds if rounds <= 6 else -(-rounds // 2)
    rows = -(-rounds // columns)
    pitch = min(28, (box.width() - 14) / columns, (box.height() - 8) / rows)
    ground = QRectF(0, 0, columns * pitch + 14, rows * pitch + 8)
    ground.moveCenter(box.center())
    rounded_rect(painter, ground, theme.DEEP, corner=min(18, ground.height() / 2))
    for index in range(rounds):
        row, column = divmod(index, columns)
        x, y = ground.left() + 7 + (column + 0.5) * pitch, ground.top() + 4 + (row + 0.5) * pitch
        if index + 1 == marker:
            disc(painter, square(x, y, pitch), theme.AMBER, theme.CREAM)
        else:
            fill = theme.MIST if index < marker else None
            disc(painter, square(x, y, pitch * 0.6), fill, theme.MIST)
