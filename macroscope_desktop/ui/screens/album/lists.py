"""The album's three lists: whose album it is, its pages, and the stickers on one page."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from macroscope_desktop.decks.builtin import THEMES
from macroscope_desktop.family.albums import AlbumPage
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import (
    LEFT,
    inset,
    pen,
    raised_rect,
    rounded_rect,
    square,
    write,
)
from macroscope_desktop.ui.shared.deck_box import deck_box
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, draw_sticker, tilt_of
from macroscope_desktop.words import tr

Place = tuple[int, Sticker | None]  # a place's number on the page, and what is stuck there

_MOST_GAPS = 240  # more would only make a large deck's page slow
_STICKER = 118


def icon_of(page: AlbumPage) -> art.Icon:
    """Return the picture of a page's theme, the box of its deck, or the album's cover."""
    source = page.source
    if source is None:
        return "covers/album"
    return art.Emoji(THEMES[source][1]) if isinstance(source, str) else deck_box(source)


def progress_of(page: AlbumPage) -> str:
    """Word how full a page is: "3 of 40"."""
    return tr("{have} of {all}", have=len(page.stickers), all=len(page.stickers) + page.gaps)


class Owners(List[Player]):
    """The family's animals. Pressing one opens that player's album."""

    def __init__(self) -> None:
        super().__init__("owners", tr("Players"), lambda player: player.name, height=102)

    def paint_item(self, painter: QPainter, box: QRectF, item: Player, selected: bool) -> None:
        if selected:
            raised_rect(painter, box.adjusted(0, 0, 0, -3), theme.CREAM, depth=3)
        art.draw(painter, square(box.center().x(), box.top() + 38, 68 if selected else 60), item)
        ink = theme.INK if selected else theme.CREAM
        name = box.adjusted(4, 70, -4, -3)
        write(painter, name, item.name, theme.SMALL, ink, weight=theme.BOLD, elide=True)


class PageTabs(List[AlbumPage]):
    """A tab for each page, with a bar that shows how full it is."""

    def __init__(self) -> None:
        super().__init__(
            "pages", tr("Pages"), lambda page: f"{page.title}, {progress_of(page)}", height=66
        )

    def paint_item(self, painter: QPainter, box: QRectF, item: AlbumPage, selected: bool) -> None:
        face = box.adjusted(0, 0, 0 if selected else -14, -3)
        raised_rect(painter, face, theme.AMBER if selected else theme.CREAM, corner=14, depth=3)
        art.draw(painter, square(face.left() + 32, face.center().y(), 52), icon_of(item))
        room = face.adjusted(62, 2, -8, -22)
        write(painter, room, item.title, theme.SMALL, weight=theme.BOLD, align=LEFT, elide=True)
        bar = QRectF(room.left(), face.bottom() - 19, room.width() - 36, 11)
        rounded_rect(painter, bar, theme.faint(theme.INK, 40), corner=5.5)
        if have := len(item.stickers):
            count = QRectF(bar.right() + 2, bar.top() - 5, 38, 21)
            write(painter, count, str(have), theme.SMALL, weight=theme.BOLD, elide=True)
            bar.setWidth(max(bar.height(), bar.width() * have / (have + item.gaps)))
            rounded_rect(painter, bar, theme.GOOD, corner=5.5)


def _describe(place: Place) -> str:
    """Word a place for a screen reader."""
    sticker = place[1]
    if sticker is None:
        return tr("An empty place")
    name = sticker.card.name or tr("A picture with no name")
    return tr("{card}, shiny", card=name) if sticker.is_shiny else name


class StickerGrid(List[Place]):
    """A page's stickers, and then a numbered gap for each card that is still to be named."""

    def __init__(self, chosen: Callable[[Place], object]) -> None:
        super().__init__(
            "stickers", tr("Stickers"), _describe, width=158, height=166, chosen=chosen
        )
        self._faces = StickerFaces(self)
        self._faces.arrived.connect(self._show_face)
        self._row_of: dict[str, int] = {}  # by card id

    def show_page(self, page: AlbumPage) -> None:
        """List a page's stickers and gaps, from the top."""
        gaps = [None] * min(page.gaps, _MOST_GAPS)
        self.show_items(list(enumerate((*page.stickers, *gaps), start=1)))
        self._row_of = {sticker.card.id: row for row, sticker in enumerate(page.stickers)}
        self.scrollToTop()

    def _show_face(self, card_id: str) -> None:
        """Repaint the sticker whose picture has been drawn."""
        if card_id in self._row_of:
            self.update(self.rows.index(self._row_of[card_id]))

    def paint_item(self, painter: QPainter, box: QRectF, item: Place, selected: bool) -> None:
        (number, sticker), area = item, square(box.center().x(), box.top() + 70, _STICKER)
        if sticker is None:
            art.sprite(painter, area, "album gap", _draw_gap)
            write(painter, area, str(number), theme.TITLE, theme.FADED, weight=theme.BOLD)
            return
        face = self._faces.face(sticker.card, _STICKER)
        draw_sticker(painter, area, face, shiny=sticker.is_shiny, tilt=tilt_of(number))
        name = box.adjusted(0, 134, 0, 0)
        write(painter, name, sticker.card.name, theme.SMALL, weight=theme.BOLD, elide=True)


def _draw_gap(painter: QPainter, box: QRectF) -> None:
    dashes = pen(theme.LINE.darker(112), 3)
    dashes.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(dashes)
    painter.setBrush(theme.faint(theme.LID, 150))
    painter.drawRoundedRect(inset(box, 4), 16, 16)
