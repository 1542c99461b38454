"""The locked guesses, which lie face down until they turn over one by one."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil, cos, pi

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.thumbnails import Thumbnails
from macroscope_desktop.sessions.all_at_once.sight import Said, Sight
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import inset, write
from macroscope_desktop.ui.kit.scene import Piece, ValuePiece
from macroscope_desktop.ui.shared.all_at_once.players import LOCK, SPEAKING
from macroscope_desktop.ui.shared.table.areas import cut_bottom
from macroscope_desktop.words import tr

_LARGEST, _WIDEST_PITCH = 250, 334  # a card's width, and from one's middle to the next
_FACE_PIXELS = 400


class GuessCard(ValuePiece[Said]):
    """One guess on a card of its player's colour: their animal, and a lock or what they said."""

    def __init__(
        self, player: Player, faces: Thumbnails, card_of: Callable[[str], Card | None]
    ) -> None:
        super().__init__()
        self._player, self._faces, self._card_of = player, faces, card_of
        self._picture: Card | None = None
        self._is_lit = self._has_button = False
        faces.ready.connect(lambda: self.update())

    def show_guess(self, said: Said, *, is_lit: bool, has_button: bool, moving: bool) -> None:
        """Show a guess. With `moving`, one that has just been turned flips over."""
        finish(self)
        self._is_lit, self._has_button = is_lit, has_button
        self.update()
        self._picture = self._card_of(said.picture) if said.picture else None
        if moving and self.value and said.is_turned and not self.value.is_turned:
            animate(self, partial(self._flip, said), theme.SLOW, Curve.InOutSine)
        else:
            self.show_value(said)

    def button_area(self) -> QRectF:
        """Return where in the scene the button lies that changes its verdict."""
        return cut_bottom(inset(self.resting_area(), 5, 0), theme.CONTROL)

    def _flip(self, said: Said, progress: float) -> None:
        """Narrow to an edge and widen again, with the other side up."""
        if progress >= 0.5:
            self.show_value(said)
        self.setTransform(QTransform.fromScale(max(0.02, abs(cos(pi * progress))), 1))

    def draw_value(self, painter: QPainter, box: QRectF, value: Said) -> None:
        colour, side = theme.player_colour(self._player.colour), min(box.height() * 0.36, 72)
        card = box.adjusted(5, side * 0.45, -5, -10 - theme.CONTROL * self._has_button)
        if self._is_lit:
            paint.rounded_rect(painter, card.adjusted(-5, -5, 5, 10), theme.AMBER, corner=23)
        paint.raised_rect(painter, card, colour, corner=18, depth=6)
        if value.is_turned:
            paint.rounded_rect(painter, inset(card, 6), theme.CREAM, corner=13)
            self._draw_face(painter, card.adjusted(10, side * 0.5, -10, -8), value)
        else:
            art.draw(painter, inset(paint.square_in(card), card.height() * 0.2), LOCK)
        art.draw(painter, paint.square(box.center().x(), box.top() + side / 2, side), self._player)
        if value.right is not None:
            mark = min(side * 0.85, (box.width() - side) / 2 + 4)
            art.badge(painter, box.right() - mark / 2, card.top() + 4, mark, right=value.right)

    def _draw_face(self, painter: QPainter, room: QRectF, said: Said) -> None:
        """Draw a guess in words, or else its picture or a speech bubble over a caption."""
        if said.text and not said.picture:
            write(painter, room, said.text, theme.TITLE, weight=theme.BOLD, elide=True)
            return
        caption = room.adjusted(0, room.height() - 28, 0, 0)
        text = tr("Aloud") if said.text is None else said.text
        write(painter, caption, text, theme.BODY, weight=theme.BOLD, elide=True)
        area = paint.square_in(room.adjusted(0, 0, 0, -28))
        if self._picture is None:
            art.draw(painter, inset(area, area.width() * 0.1), SPEAKING)
        elif face := self._faces.get(self._picture, _FACE_PIXELS):
            art.put(painter, area, face)


class Guesses(Piece):
    """Lays the guesses' cards out in the order of the seats: up to four, each over its player."""

    def __init__(self, seats: Sequence[Player], card_of: Callable[[str], Card | None]) -> None:
        super().__init__()
        faces = Thumbnails(self, 12, art.rounded)
        self.cards = [GuessCard(player, faces, card_of) for player in seats]
        self.adopt(*self.cards)

    def place(self, area: QRectF) -> None:
        super().place(area)
        count = len(self.cards)
        rows = 1 if count <= 4 else 2
        columns = ceil(count / rows)
        pitch = min(area.width() / columns, _WIDEST_PITCH)
        width = min(pitch, _LARGEST)
        height = min(area.height() / rows, width * 1.7)
        for seat, card in enumerate(self.cards):
            row, column = divmod(seat, columns)
            middle = (column + 0.5 - min(columns, count - row * columns) / 2) * pitch
            card.place(QRectF(middle - width / 2, (row - rows / 2) * height, width, height))

    def show_guesses(self, sight: Sight, lit: Collection[int], *, moving: bool) -> None:
        """Show the guesses, once all are in. Those of the `lit` players glow."""
        for seat, card in enumerate(self.cards):
            said = sight.guess_of(seat) if self.isVisible() else None
            card.setVisible(said is not None)
            if said:
                has_button = seat in sight.may_overrule
                card.show_guess(said, is_lit=seat in lit, has_button=has_button, moving=moving)
