"""A picture on the home screen that leads to another screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.paint import disc, inset, raised_rect, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.kit.router import Router
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

if TYPE_CHECKING:  # the first frame needs nothing of the decks' package
    from macroscope_desktop.family.albums import AlbumPage


class Door(Pressable):
    """A button whose large picture stands on its label."""

    corner = 20

    def __init__(self, name: str, label: str, icon: art.Icon, action: Action) -> None:
        super().__init__(name, label, action)
        self._icon = icon
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(160), px(146))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        sunk = 4 if self.isDown() else 0
        face = box.adjusted(1, 50 + sunk, -1, sunk - 6)
        raised_rect(painter, face, theme.CREAM, corner=20, depth=6 - sunk)
        side = 100 if self.underMouse() else 92
        art.draw(painter, square(box.center().x(), 50 + sunk, side), self._icon)
        self._draw_label(painter, inset(face, 8, 0).adjusted(0, 48, 0, -2))

    def _draw_label(self, painter: QPainter, box: QRectF) -> None:
        write(painter, box, self.accessibleName(), theme.BODY, weight=theme.BOLD)


class CollectorDoor(Door):
    """Leads to a player's album. It shows their animal, their nearest set, and a dot a sticker."""

    def __init__(self, name: str, router: Router) -> None:
        super().__init__(name, tr("Sticker album"), self._draw_pair, router.open_album)
        self._router = router
        self._player: Player | None = None
        self._page: AlbumPage | None = None

    def show_set(self, player: Player, page: "AlbumPage") -> None:
        """Show whose door it is, once the albums have been read."""
        self._player, self._page = player, page
        self.action = partial(self._router.open_album, player.id)
        self.setAccessibleName(f"{player.name}: {page.title}, {page.progress}")
        self.update()

    def _draw_pair(self, painter: QPainter, box: QRectF) -> None:
        if self._player and self._page:
            x, y = box.center().x(), box.center().y()
            art.draw(painter, square(x - 42, y + 8, box.width() * 0.8), self._player)
            art.draw(painter, square(x + 38, y, box.width()), art.Emoji(self._page.cover))

    def _draw_label(self, painter: QPainter, box: QRectF) -> None:
        if self._page:
            have, count = len(self._page.stickers), len(self._page.stickers) + self._page.gaps
            step = min(22, box.width() / count)
            for n in range(count):
                dot = square(
                    box.center().x() + (n - (count - 1) / 2) * step, box.center().y(), step
                )
                disc(painter, inset(dot, 2), theme.GOOD if n < have else None, theme.GOOD, 1.5)
