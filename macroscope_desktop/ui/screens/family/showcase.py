"""What one player has to show: their animal, their newest stickers, and their trophies."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.family.albums import Albums
from macroscope_desktop.family.career import career
from macroscope_desktop.family.outcomes import MEASURED
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.every_day import Book
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.layouts import Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import (
    LEFT,
    inset,
    raised_rect,
    rounded_rect,
    square,
    square_in,
    write,
)
from macroscope_desktop.ui.kit.panels import Box, Picture, Policy
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.family.career import CareerSheet
from macroscope_desktop.ui.shared.empty import still_reading
from macroscope_desktop.ui.shared.save_summary import DAILY
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, tilt_of
from macroscope_desktop.ui.shared.table.animal import Pose, figure
from macroscope_desktop.ui.shared.table.jar import STAR
from macroscope_desktop.ui.shared.table.podium import TROPHY
from macroscope_desktop.words import tr, trn

_PRIZE, _CLOSEST = 60, 28  # a prize's size, and the least distance at which two stand


class _Plaque(Pressable):
    """A large button in a table top's colour. Subclasses draw its face."""

    corner = 20

    def __init__(self, name: str, label: str, action: Action, top: theme.TableTop) -> None:
        super().__init__(name, label, action)
        self._top = top
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def draw_face(self, painter: QPainter, face: QRectF) -> None:
        """Draw what is on the button, within `face`."""
        raise NotImplementedError

    def draw(self, painter: QPainter, box: QRectF) -> None:
        sunk = 4 if self.isDown() else 0
        face = box.adjusted(0, sunk, 0, sunk - 6)
        fill = self._top.raised if self.underMouse() else self._top.ground.lighter(112)
        raised_rect(painter, face, fill, corner=20, depth=6 - sunk)
        self.draw_face(painter, inset(face, 14, 10))


class _AlbumPlaque(_Plaque):
    """The way to a player's album, with their newest stickers on it."""

    def __init__(self, stickers: Sequence[Sticker], action: Action) -> None:
        self._count = trn("{n} sticker", "{n} stickers", len(stickers))
        super().__init__("album", f"{tr('Sticker album')}: {self._count}", action, theme.BERRY)
        self._stickers, self._faces = stickers, StickerFaces(self, self.update)

    def draw_face(self, painter: QPainter, face: QRectF) -> None:
        art.draw(painter, QRectF(face.left(), face.top(), 56, 56), "covers/album")
        title = QRectF(face.left() + 66, face.top(), face.width() - 66, 56)
        write(painter, title, self._count, theme.TITLE, theme.CREAM, weight=theme.BOLD, align=LEFT)
        row = face.adjusted(0, 62, 0, 0)
        side = max(20, min(118, row.height() - 12))
        columns, rows = (max(1, int(room // (side + 12))) for room in (row.width(), row.height()))
        for place in range(columns * rows):
            across, down = (place % columns + 0.5) / columns, (place // columns + 0.5) / rows
            area = square(row.left() + row.width() * across, row.top() + row.height() * down, side)
            if place < len(self._stickers):
                self._faces.draw(painter, area, self._stickers[place], tilt_of(place))
            else:
                rounded_rect(painter, inset(area, 6), theme.DEEP)


class _GamePlaque(_Plaque):
    """A game's cover, over some lines on a player's record and a shelf with their prizes."""

    def __init__(
        self, game: GameInfo, title: str, lines: list[str], prizes: list[str], action: Action
    ) -> None:
        self._cover, self._title, self._lines = game.cover, title, lines
        self._prizes = prizes
        label = f"{title}: {', '.join(lines)}"
        super().__init__(f"game-{game.name}", label, action, game.table_top)

    def draw_face(self, painter: QPainter, face: QRectF) -> None:
        title = QRectF(face.left(), face.top(), face.width(), 48)
        write(painter, title, self._title, theme.BODY, theme.CREAM, weight=theme.BOLD)
        art.draw(painter, square_in(face.adjusted(0, 50, 0, -130)), self._cover)
        lines = QRectF(face.left(), face.bottom() - 130, face.width(), 66)
        write(painter, lines, "\n".join(self._lines), theme.SMALL, theme.CREAM)
        shelf = QRectF(face.left(), face.bottom() - 10, face.width(), 6)
        raised_rect(painter, shelf, theme.WOOD, corner=3, depth=3)
        room = max(0, shelf.width() - _PRIZE * 0.8)
        count = min(len(self._prizes), 1 + int(room / _CLOSEST))
        apart = min(54, room / max(1, count - 1))
        for place in reversed(range(count)):
            x = shelf.center().x() + (place - (count - 1) / 2) * apart
            art.draw(painter, square(x, shelf.top() - 23, _PRIZE), self._prizes[place])


class Showcase(Box):
    """Shows one player. Each game's plot, and the album, are one press away."""

    def __init__(self, shell: Shell, albums: Albums) -> None:
        self._column = Column(gap=14)
        super().__init__(self._column)
        self._shell, self._albums = shell, albums
        self._player: Player | None = None
        albums.changed.connect(self._fill)

    def show_player(self, player: Player) -> None:
        self._player = player
        self._fill()

    def _fill(self) -> None:
        """Lay out the player's animal and plaques, or a note while the history is being read."""
        player, router = self._player, self._shell.router
        if player is None or not self._albums.is_read:
            self._column.refill(still_reading())
            return
        animal = Picture(partial(figure, player=player, pose=Pose.WAVE), 210)
        album = _AlbumPlaque(self._albums.stickers(player), partial(router.open_album, player.id))
        games = [(self._game_plaque(player, router.games[name]), 1) for name in MEASURED]
        games.append((self._every_day_plaque(player), 1))
        shelves = RowOrColumn((Row(*games[:3]), 1), (Row(*games[3:]), 1))
        shelves.stacks_from = 0.7
        self._column.refill((Row(animal, (album, 1)), 2), (shelves, 3))

    def _game_plaque(self, player: Player, game: GameInfo) -> _GamePlaque:
        """Make the button that sums up a player's record at a game, and opens its plot."""
        so_far = career(self._albums.history.outcomes, player, game.name)
        lines = [trn("{n} game", "{n} games", so_far.games)]
        if so_far.wins:
            lines.append(trn("{n} win", "{n} wins", so_far.wins))
        prizes = [TROPHY] * so_far.wins + ["covers/rosette"] * (so_far.games - so_far.wins)

        def open_record() -> None:
            CareerSheet(self._shell, player, game, so_far).open()

        return _GamePlaque(game, tr(game.title), lines, prizes, open_record)

    def _every_day_plaque(self, player: Player) -> _GamePlaque:
        """Make the button with a player's puzzles, stars and streak, which opens their calendar."""

        def open_calendar() -> None:
            book.remember_player()
            self._shell.router.open_every_day()

        book = Book(self._shell.household, player)
        lines = [trn("{n} puzzle", "{n} puzzles", book.solved_count)]
        if stars := book.total_stars:
            lines.append(trn("{n} star", "{n} stars", stars))
        if days := book.streak():
            lines.append(trn("{n} day in a row", "{n} days in a row", days))
        return _GamePlaque(DAILY, tr("Every day"), lines, [STAR] * stars, open_calendar)
