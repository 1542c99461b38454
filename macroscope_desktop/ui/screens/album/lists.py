"""The album's three lists: whose album it is, its pages, and the stickers on one page."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.decks.sets import CardSet
from macroscope_desktop.family.albums import AlbumPage
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import (
    LEFT,
    inset,
    painting,
    pen,
    raised_rect,
    rounded_rect,
    square,
    text_size,
    write,
)
from macroscope_desktop.ui.screens.album.backdrop import cached_backdrop
from macroscope_desktop.ui.shared.deck_box import deck_box
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, describe, tilt_of
from macroscope_desktop.words import language, tr

Place = Sticker | Card | None  # a missing card of a set has its silhouette, and of a deck nothing

_MOST_GAPS = 240  # more would only make a large deck's page slow
_CELL = 158, 172
_VEIL = 130  # the opacity of the paper over an empty set's backdrop
_NAME = 28  # the height of a sticker's name


def icon_of(page: AlbumPage) -> art.Icon:
    """Return a page's cover, the box of its deck, or the album's cover."""
    if isinstance(page.source, Deck):
        return deck_box(page.source)
    return art.Emoji(page.cover) if page.cover else "covers/album"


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
            "pages", tr("Pages"), lambda page: f"{page.title}, {page.progress}", height=82
        )

    def paint_item(self, painter: QPainter, box: QRectF, item: AlbumPage, selected: bool) -> None:
        face = box.adjusted(0, 0, 0 if selected else -10, -3)
        raised_rect(painter, face, theme.AMBER if selected else theme.CREAM, corner=14, depth=3)
        cover = square(face.left() + 37, face.center().y(), 64)
        if isinstance(item.source, CardSet):
            cached_backdrop(painter, cover, item.source.backdrop)
        art.draw(painter, inset(cover, 2), icon_of(item))
        room = face.adjusted(76, 2, -8, -26)
        write(painter, room, item.title, theme.SMALL, weight=theme.BOLD, align=LEFT, elide=True)
        bar = QRectF(room.left(), face.bottom() - 22, room.width() - 36, 12)
        have = len(item.stickers)
        count = QRectF(bar.right() + 2, bar.top() - 5, 38, 21)
        rounded_rect(painter, bar, theme.faint(theme.INK, 40), corner=6)
        if have:
            bar.setWidth(max(bar.height(), bar.width() * have / (have + item.gaps)))
            rounded_rect(painter, bar, theme.GOOD, corner=6)
        if item.source and not item.gaps:
            art.draw(painter, inset(count, -2, -10), "covers/rosette")
        elif have:
            write(painter, count, str(have), theme.SMALL, weight=theme.BOLD, elide=True)


def _describe(place: Place) -> str:
    """Word a place for a screen reader."""
    return describe(place) if isinstance(place, Sticker) else tr("An empty place")


class StickerGrid(List[Place]):
    """A page's stickers and gaps. A set's fill the page, over its backdrop."""

    def __init__(self, chosen: Callable[[Place], object]) -> None:
        width, height = _CELL
        super().__init__(
            "stickers", tr("Stickers"), _describe, width=width, height=height, chosen=chosen
        )
        self._faces = StickerFaces(self, self.viewport().update)
        self._set: CardSet | None = None

    def show_page(self, page: AlbumPage) -> None:
        """List a page's stickers and gaps, from the top."""
        self._set = page.source if isinstance(page.source, CardSet) else None
        places: list[Place] = [*page.stickers, *[None] * min(page.gaps, _MOST_GAPS)]
        if self._set:
            own = {sticker.card.id: sticker for sticker in page.stickers}
            places = [own.get(card) or builtin_card(card, language()) for card in self._set.cards]
        self.show_items(places)
        self._fit_cells()
        self.scrollToTop()

    def _fit_cells(self) -> None:
        """Size the cells so that a set fills the page, with no scrolling."""
        room = (self.size() - QSize(8, 8)).toSizeF() * (1 / theme.display.scale)
        count = len(self.rows.items)
        columns = 3 if count == 9 or room.height() > room.width() else 4
        fitting = (room.width() / columns, room.height() / max(1, ceil(count / columns)))
        self.cell = fitting if self._set else _CELL
        bar = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bar.ScrollBarAlwaysOff if self._set else bar.ScrollBarAsNeeded
        )
        self.doItemsLayout()

    def minimumSizeHint(self) -> QSize:
        return QSize(*map(theme.px, _CELL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_cells()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._set:
            with painting(self.viewport()) as (painter, box):
                cached_backdrop(painter, box, self._set.backdrop)
                gaps = sum(not isinstance(place, Sticker) for place in self.rows.items)
                veil = _VEIL * gaps // len(self._set.cards)  # its colours come as the set fills
                rounded_rect(painter, box, theme.faint(theme.CREAM, veil))
        super().paintEvent(event)

    def paint_item(self, painter: QPainter, box: QRectF, item: Place, selected: bool) -> None:
        side = min(box.width(), box.height() - _NAME + 8)
        area = square(box.center().x(), box.center().y() - _NAME / 2 + 4, side)
        if isinstance(item, Sticker):
            self._faces.draw(painter, area, item, tilt_of(sum(item.card.id.encode())))
            _draw_name(painter, QRectF(box.left(), area.bottom() - 8, box.width(), _NAME), item)
            return
        gap = inset(area.translated(0, 4), side * 0.06)
        art.sprite(painter, gap, "album gap", _draw_gap)
        if item and (face := self._faces.face(item, side * 0.7)):
            painter.drawImage(inset(gap, side * 0.09), face.silhouette)


def _draw_name(painter: QPainter, box: QRectF, sticker: Sticker) -> None:
    """Write a sticker's name on a label in the middle of a box, if it has one."""
    if name := sticker.card.name:
        wanted = text_size(name, theme.SMALL, theme.BOLD).width() + 24
        label = inset(box, max(0, box.width() - wanted) / 2, 0)
        rounded_rect(painter, label, theme.CREAM, corner=_NAME / 2)
        write(painter, inset(label, 6, 0), name, theme.SMALL, weight=theme.BOLD, elide=True)


def _draw_gap(painter: QPainter, box: QRectF) -> None:
    dashes = pen(theme.faint(theme.FADED, 120), 2.5)
    dashes.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(dashes)
    painter.setBrush(theme.faint(theme.CREAM, 238))
    painter.drawEllipse(inset(box, 2))
