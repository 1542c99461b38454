"""The four big pictures of the set-up, one for each way to play."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, saved_state, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.set_up.looks import draw_in_look
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr, tr_noop

_SCENE = QRectF(0, 0, 360, 200)  # the units in which a tile's picture is drawn
_WORDS_HEIGHT = (84, 106)  # the least, on a low tile, and the most


class _Prop(NamedTuple):
    """An emoji in a scene, perhaps on a little card."""

    code: str
    x: float
    y: float
    side: float
    on_card: bool = False


class _Poster(NamedTuple):
    """What a way's tile shows."""

    title: str
    blurb: str
    ground: QColor
    hidden: str  # the picture under the little lid
    look: Look
    covered: Sequence[int]
    props: Sequence[_Prop]


_POSTERS = {
    "little": _Poster(
        tr_noop("Little ones"),
        tr_noop("Press the right picture. You never lose your crystals."),
        QColor("#ffe08a"),
        "1F34E",
        Look.COLOUR,
        (2, 9),
        (
            _Prop("1F9F8", 274, 68, 140),
            _Prop("1F34C", 220, 164, 50, on_card=True),
            _Prop("1F34E", 274, 164, 50, on_card=True),
            _Prop("1F697", 328, 164, 50, on_card=True),
        ),
    ),
    "at-once": _Poster(
        tr_noop("All at once"),
        tr_noop("Everybody guesses every card. For all ages together."),
        QColor("#b9e8a0"),
        "1F98B",
        Look.COLOUR,
        (0, 5, 7, 11),
        (
            _Prop("1F4A1", 232, 30, 52),
            _Prop("1F4A1", 322, 30, 52),
            _Prop("1F98A", 232, 92, 84),
            _Prop("1F430", 322, 92, 80),
            _Prop("1F43B", 277, 158, 80),
        ),
    ),
    "classic": _Poster(
        tr_noop("Classic"),
        tr_noop("Say your guess aloud, and win or lose crystals."),
        QColor("#a9dcf7"),
        "1F420",
        Look.COLOUR,
        (0, 2, 9, 11),
        (
            _Prop("1F4AC", 322, 40, 76),
            _Prop("1F981", 244, 76, 112),
            _Prop("1F43C", 316, 130, 96),
            _Prop("1F438", 244, 158, 76),
        ),
    ),
    "sharp": _Poster(
        tr_noop("Sharp eyes"),
        tr_noop("Close-ups, tilted and mirrored, and harder pictures."),
        QColor("#d3c4f5"),
        "1F419",
        Look.CLOSE_UP,
        (0, 2, 5, 6, 9, 11),
        (_Prop("1F989", 284, 98, 176), _Prop("1F50D", 214, 140, 104)),
    ),
}


class WayTile(Pressable):
    """One way to play. `suits` are the players whose animals it shows, as meant for them."""

    corner = 30

    def __init__(self, way: str, action: Action) -> None:
        self._poster = _POSTERS[way]
        super().__init__(f"way-{way}", tr(self._poster.title), action)
        self._suits: Sequence[Player] = ()
        self.blurb = tr(self._poster.blurb)
        self.setAccessibleDescription(self.blurb)
        self.setCheckable(True)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def show_state(self, chosen: bool, suits: Sequence[Player]) -> None:
        """Tick or untick the tile, and show the animals of the players whom it suits."""
        self.setChecked(chosen)
        self._suits = suits
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(160))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        chosen, poster = self.isChecked(), self._poster
        face = inset(box, 8).translated(0, 1 if self.isDown() else -2)
        if chosen or self.underMouse():
            glow = theme.AMBER if chosen else theme.faint(theme.AMBER, 110)
            rounded_rect(painter, box, glow, corner=30)
            face = inset(box, 8)
        rounded_rect(painter, face, theme.CREAM, corner=23, lift=0 if chosen else 6)
        words = min(max(face.height() * 0.38, _WORDS_HEIGHT[0]), _WORDS_HEIGHT[1])
        scene = inset(face, 7).adjusted(0, 0, 0, 7 - words)
        rounded_rect(painter, scene, poster.ground, corner=17)
        _draw_poster(poster, painter, scene)
        self._draw_words(painter, inset(face, 12, 6), scene.bottom())
        for index, player in enumerate(self._suits):
            art.draw(painter, square(box.left() + 30 + 34 * index, box.top() + 30, 52), player)
        if chosen:
            art.badge(painter, box.right() - 28, box.top() + 28, 52, right=True)

    def _draw_words(self, painter: QPainter, room: QRectF, top: float) -> None:
        """Write the title and the blurb below `top`."""
        title = QRectF(room.left(), top + 2, room.width(), 38)
        write(painter, title, tr(self._poster.title), theme.TITLE, weight=theme.BOLD)
        room.setTop(title.bottom())
        write(painter, room, self.blurb, theme.BODY, theme.FADED)


def warm_posters(ratio: float) -> Iterator[None]:
    """Cache the picture of each way to play, one in each step."""
    for poster in _POSTERS.values():
        art.warm(_SCENE, ratio, partial(_draw_poster, poster))
        yield


def _draw_poster(poster: _Poster, painter: QPainter, box: QRectF) -> None:
    """Draw a tile's picture in the middle of `box`, from a sprite that suits any size of tile."""
    scale = min(box.width() / _SCENE.width(), box.height() / _SCENE.height())
    detail = 2 if scale > 1.1 else 1  # a large tile has a finer sprite
    with saved_state(painter):
        painter.translate(box.center())
        painter.scale(scale / detail, scale / detail)
        area = QRectF(-_SCENE.center() * detail, _SCENE.size() * detail)
        art.sprite(painter, area, ("way", poster.title), partial(_draw_scene, poster))


def _draw_scene(poster: _Poster, painter: QPainter, box: QRectF) -> None:
    """Draw a poster's little lid and its props."""
    painter.scale(box.width() / _SCENE.width(), box.height() / _SCENE.height())
    _draw_lid(poster, painter, square(100, 100, 176))
    for prop in poster.props:
        spot = square(prop.x, prop.y, prop.side)
        if prop.on_card:
            rounded_rect(painter, spot, theme.CREAM, corner=8, lift=2)
        art.draw_svg(painter, spot, Emoji(prop.code))


def _draw_lid(poster: _Poster, painter: QPainter, box: QRectF) -> None:
    """Draw a little lid with a picture showing through some of its windows."""
    card = lid_art.card_in(box)
    lid_art.tray(painter, box)
    draw_in_look(poster.hidden, poster.look, painter, inset(card, -card.width() * 0.04))
    lid_art.lid(painter, box)
    for window in poster.covered:
        lid_art.token(painter, lid_art.window_in(card, window), window % 6 + 1, pips=True)
