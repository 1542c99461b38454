"""The screen of the sticker albums."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.sets import CardSet
from macroscope_desktop.family.albums import AlbumPage, Albums
from macroscope_desktop.family.scene import Scene
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE, disc, painting, raised_rect, square
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.album.close_up import CloseUp
from macroscope_desktop.ui.screens.album.lists import Owners, PageTabs, Place, StickerGrid, icon_of
from macroscope_desktop.ui.screens.album.scene_page import ScenePage
from macroscope_desktop.ui.screens.album.set_game import play_for_set
from macroscope_desktop.ui.shared.empty import empty, still_reading
from macroscope_desktop.ui.shared.photo_view import PhotoView
from macroscope_desktop.ui.shared.read_aloud import ReadAloudButton
from macroscope_desktop.words import tr, trn

_LOCK, _PALETTE = Emoji("1F512"), Emoji("1F3A8")
_IN_VIEW = 20  # stickers, at most


class _Paper(Panel):
    """A cream page with a spiral binding down its left edge."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as (painter, box):
            for y in range(40, round(box.height()) - 24, 44):
                disc(painter, square(20, y + 1, 15), theme.display.table_top.ground)
                ring = square(9, y, 22).adjusted(1, 7, 1, -7)
                raised_rect(painter, ring, theme.AMBER, corner=4, depth=2)


class AlbumScreen(Page):
    """Shows a player's album: the family on the left, one page, and the pages' tabs."""

    table_top = theme.BERRY

    def __init__(self, shell: Shell, player_id: str = "") -> None:
        """Open the album of the player with this id, or else of the first of the family."""
        super().__init__(shell, tr("Sticker album"))
        self.albums = Albums(self.household, self)
        self._first_id = player_id
        self._total = Label(size=theme.LARGE, bold=True)
        self.bar.add(self._total, ReadAloudButton(shell, self.repeat))
        if self.household.family:
            self.body.add((Panel(still_reading()), 1))
            self.albums.changed.connect(self._lay_out)
        else:
            play = Button("pick-game", tr("Pick a game"), "play", shell.home, Kind.MAIN)
            self.body.add((Panel(empty(["covers/album"], _how_to_win(), play)), 1))

    def about_to_close(self) -> None:
        self.albums.stop()

    def preload(self) -> Iterator[None]:
        if grid := self.findChild(StickerGrid):
            yield from grid.warm(_IN_VIEW)

    def first_control(self) -> QWidget | None:
        return self.findChild(Owners) or super().first_control()

    def repeat(self) -> None:
        announce(self, f"{self.title.text()}. {self._total.text()}", Audience.PUBLIC)

    def _lay_out(self) -> None:
        """Put the album in place of the note that the games are being read."""
        if not self.albums.is_read:
            return
        family, owners = self.household.family, Owners()
        self._tabs, self._grid, self._heading = PageTabs(), StickerGrid(self._press), Row()
        self._hint = Label(bold=True, align=CENTRE)
        page = _Paper(Row(Picture(None, 14), (self._heading, 1)), gap=8, margin=14)
        page.column.add((Row(Picture(None, 20), (self._grid, 1), gap=0), 1), self._hint)
        sides = Box(Row(owners), width=112), Box(Row(self._tabs), width=250)
        self.body.refill((Row(sides[0], (page, 1), sides[1], gap=8), 1))
        owners.show_items(family)
        owners.follow(self._show_album)
        self._tabs.follow(self._show_page)
        owners.pick(next((n for n, player in enumerate(family) if player.id == self._first_id), 0))
        self.refocus()

    def _show_album(self, owner: Player) -> None:
        """Open a player's album at the newest stickers, if any, or at their nearest set."""
        self._owner, self._stickers = owner, self.albums.stickers(owner)
        self.title.setText(tr("{name}'s stickers", name=owner.name))
        self._total.setText(trn("{n} sticker", "{n} stickers", len(self._stickers)))
        self.repeat()
        pages = self.albums.pages(self._stickers)
        self._tabs.show_items(pages)
        self._tabs.pick(pages.index(self.albums.nearest_set(owner)) if not self._stickers else 0)

    def _show_page(self, page: AlbumPage) -> None:
        """Show a page's heading and stickers, and announce how full it is."""
        # The page of all stickers leads on to the nearest set.
        goal = page if page.source or page.cover else self.albums.nearest_set(self._owner)
        title = Label(page.title, theme.TITLE, bold=True, elide=True)
        self._heading.refill(
            Picture(icon_of(page), 56, theme.BIG_CONTROL),
            (Column(title, Label(page.progress, bold=True, quiet=True), gap=0), 1),
            *(self._buttons(goal.source, goal) if isinstance(goal.source, CardSet) else ()),
        )
        self._grid.show_page(page)
        self._hint.setText(hint := _about_scene(goal))
        self._hint.setVisible(bool(hint))
        announce(self, f"{page.title}: {page.progress}. {hint}".strip(), Audience.PUBLIC)

    def _buttons(self, card_set: CardSet, page: AlbumPage) -> tuple[Button, Button]:
        """Make a set's two buttons. The yellow one is Play, until the set is full."""
        button, gaps = partial(Button, height=theme.BIG_CONTROL), page.gaps
        kinds = (Kind.PLAIN, Kind.MAIN) if gaps else (Kind.MAIN, Kind.PLAIN)
        make = partial(self._open_scene, card_set)
        scene = button("scene", tr("Build a scene"), _PALETTE, make, kinds[0])
        if not page.stickers:
            scene.relabel(scene.label, _LOCK)
            scene.action = partial(show_toast, self, _about_scene(page))
        start = partial(play_for_set, self.shell, self._owner, card_set)
        return scene, button("play", tr("Play"), "play", start, kinds[1])

    def _open_scene(self, card_set: CardSet) -> None:
        ScenePage(self.shell, Scene(self.household, self._owner, card_set, self._stickers)).open()

    def _press(self, place: Place) -> None:
        """Show a sticker large, or say how a gap is filled."""
        if isinstance(place, Sticker) and not place.card.builtin:
            PhotoView.of_card(self.shell, place.card).open()
        elif isinstance(place, Sticker):
            CloseUp(self.shell, self._owner, place).open()
        else:
            show_toast(self, _how_to_win())


def _about_scene(page: AlbumPage) -> str:
    """Say what opens a set's scene, or else what fills the set. Other pages have no scene."""
    if not isinstance(page.source, CardSet):
        return ""
    if not page.stickers:
        return tr("Win a sticker of “{set}”, and its scene opens.", set=page.title)
    if not page.gaps:
        return tr("“{set}” is full. Build its scene!", set=page.title)
    return trn(
        "Win {n} more sticker, and “{set}” is full.",
        "Win {n} more stickers, and “{set}” is full.",
        page.gaps,
        set=page.title,
    )


def _how_to_win() -> str:
    """Say how a sticker is won."""
    return tr("Name a picture in a game, and its sticker is yours.")
