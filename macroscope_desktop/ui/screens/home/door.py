"""A picture on the home screen that leads to another screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.paint import raised_rect, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.kit.router import Router
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

if TYPE_CHECKING:  # the first frame needs nothing of the decks' package
    from macroscope_desktop.family.albums import AlbumPage


class Door(Pressable):
    """A button whose picture stands on its label, over a line that says what is behind it."""

    corner = 20

    def __init__(self, name: str, label: str, remark: str, icon: art.Icon, action: Action) -> None:
        super().__init__(name, label, action)
        self._label, self._icon = label, icon
        self.setAccessibleDescription(remark)
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(160), px(150))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        sunk = 4 if self.isDown() else 0
        face = box.adjusted(1, 44 + sunk, -1, sunk - 6)
        raised_rect(painter, face, theme.CREAM, corner=20, depth=6 - sunk)
        side = 88 if self.underMouse() else 80
        art.draw(painter, square(box.center().x(), 44 + sunk, side), self._icon)
        line = QRectF(8, face.top() + 42, box.width() - 16, 28)
        write(painter, line, self._label, weight=theme.BOLD, elide=True)
        self._draw_remark(painter, line.adjusted(0, 28, 0, 24))

    def _draw_remark(self, painter: QPainter, box: QRectF) -> None:
        write(painter, box, self.accessibleDescription(), theme.SMALL, theme.FADED)


class CollectorDoor(Door):
    """Leads to a player's album. It shows their animal, and how full their nearest set is."""

    def __init__(self, name: str, router: Router, player: Player) -> None:
        """It is `player`'s until the albums have been read."""
        label = tr("{name}'s stickers", name=player.name)
        super().__init__(name, label, "", self._draw_pair, partial(router.open_album, player.id))
        self._router = router
        self._shown: tuple[Player, AlbumPage] | None = None

    def show_set(self, player: Player, page: "AlbumPage") -> None:
        """Show whose door it is, once the albums have been read."""
        self._shown, self._label = (player, page), tr("{name}'s stickers", name=player.name)
        self.action = partial(self._router.open_album, player.id)
        self.setAccessibleName(f"{self._label}: {page.title}, {page.progress}")
        self.update()

    def _draw_pair(self, painter: QPainter, box: QRectF) -> None:
        if self._shown:
            player, page = self._shown
            newest = art.Emoji(page.stickers[0].card.emoji) if page.stickers else "covers/album"
            art.draw(painter, box.translated(-40, 0), player)
            art.draw(painter, box.translated(42, 0), newest)

    def _draw_remark(self, painter: QPainter, box: QRectF) -> None:
        if self._shown:
            page = self._shown[1]
            full = len(page.stickers) / (len(page.stickers) + page.gaps)
            for share in (1, full) if full else (1,):  # the bar, and its filled part over it
                bar = QRectF(box.left(), box.top(), box.width() * share, box.height())
                rounded_rect(painter, bar, theme.faint(theme.GOOD, 50), corner=10)
            write(painter, box, f"{page.title}, {page.progress}", theme.SMALL, elide=True)
