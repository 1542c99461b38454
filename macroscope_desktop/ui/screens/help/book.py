"""The rule book: its contents, a picture and a few sentences."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent

from macroscope_desktop.games import has_module
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import CENTRE, LEFT, inset, rounded_rect, write
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.help.passage import Passage
from macroscope_desktop.ui.shared import rules_art
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.ui.shared.game_tile import shelf
from macroscope_desktop.ui.shared.rules_pages import RulesPage, keys_page
from macroscope_desktop.words import tr

_HEIGHT = 490  # of a picture


def pages_of(game: Game) -> Sequence[RulesPage]:
    """Return a game's pages of rules, followed by the page on the keyboard."""
    return (*game.rules_pages(), keys_page(saved=has_module("sessions", game.name, "session")))


class Contents(List[RulesPage]):
    """The list of a game's page titles."""

    def __init__(self) -> None:
        super().__init__("contents", tr("Contents"), lambda page: tr(page.title), height=56)
        self.setSizePolicy(Policy.Expanding, Policy.Ignored)

    def paint_item(self, painter: QPainter, box: QRectF, item: RulesPage, selected: bool) -> None:
        fill, ink = (theme.RAISED, theme.CREAM) if selected else (theme.LID, theme.INK)
        rounded_rect(painter, box, fill, corner=12)
        room = inset(box, 12, 2)
        write(painter, room, tr(item.title), theme.SMALL, ink, weight=theme.BOLD, align=LEFT)


def _illustrate(page: RulesPage, painter: QPainter, box: QRectF) -> None:
    """Draw a page's picture on a patch of table."""
    rounded_rect(painter, box, theme.TABLE, corner=22)
    painter.translate(box.center() - rules_art.AREA.center())
    page.picture(painter)


class Book(Sheet):
    """The sheet that shows a game's rules page by page, or first asks which game's."""

    def __init__(self, shell: Shell, games: Mapping[str, Game], game: str, topic: str) -> None:
        super().__init__(shell, tr("Rules"), "covers/rules")
        self._games = games
        self.page: RulesPage | None = None
        self._may_pick = game not in self._games
        if self._may_pick:
            self._show_shelf()
        else:
            self._show_game(game, topic)

    def lay_out(self, width: float) -> Column:
        """Give the card one size, so that the buttons stay where they are from page to page."""
        self._panel = Panel(Row(self.emblem, (self.title, 1)), (self.body, 1), margin=26, gap=16)
        return Column(self._panel, margin=10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setMaximumHeight(theme.px(1300 if self.height() > self.width() else 700))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right turn the pages."""
        if self.page and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            (self._previous if event.key() == Qt.Key.Key_Left else self._next).click()
        else:
            event.ignore()

    def _show_shelf(self) -> None:
        """Offer the games to pick from."""
        self.page = None
        self.title.setText(tr("Which game shall we explain?"))
        self.emblem.show_icon("covers/rules")
        games = shelf(self._games.values(), self._show_game, _HEIGHT)
        self.body.refill((games, 1), Row(self.closing("close", tr("Close"), "cross"), STRETCH))
        self.refocus(next(iter(self._games)))

    def _show_game(self, name: str, topic: str = "") -> None:
        """Open a game's rules at the page on `topic`, or else at the first."""
        game = self._games[name]
        self._pages = pages_of(game)
        self.title.setText(tr("How to play {game}", game=tr(game.title)))
        self.emblem.show_icon(game.cover)
        self._contents, self._passage = Contents(), Passage()
        self._picture = Picture(None, rules_art.SIDE, _HEIGHT)
        self._picture.setSizePolicy(Policy.Preferred, Policy.Preferred)
        self._heading = Label(size=theme.TITLE, bold=True)
        self._heading.setSizePolicy(Policy.Ignored, Policy.Fixed)
        words = Column(self._heading, (self._passage, 1), gap=8)
        page = RowOrColumn(self._picture, (words, 1), gap=18)
        spread = Row(Box(Row(self._contents), width=216), (page, 1), gap=18)
        self.body.refill((spread, 1), self._buttons(game))
        self._contents.show_items(self._pages)
        self._contents.follow(self._show_page)
        self._contents.pick(next((n for n, p in enumerate(self._pages) if p.topic == topic), 0))
        self.refocus()

    def _buttons(self, game: Game) -> Row:
        """Make the row under a page: the ways out, and the page turners."""
        big = theme.BIG_CONTROL
        row = Row(self.closing("close", tr("Close"), "cross"), gap=8)
        if self._may_pick:
            row.add(Button("games", tr("Other games"), "list", self._show_shelf, height=big))
        if len(self.shell.screens) == 1 and game.has_lesson:
            learn = partial(self.shell.router.open_lesson, game.name)
            row.add(Button("learn", tr("Learn to play"), "learn", learn, height=big))
        back, on = partial(self._turn_pages, -1), partial(self._turn_pages, 1)
        label = tr("The page before")
        self._previous = Button("previous", label, "left", back, Kind.BARE, height=big, rapid=True)
        self._next = Button("next", tr("Next page"), "right", on, Kind.MAIN, rapid=True)
        self._number = Label(bold=True, align=CENTRE)
        row.add(STRETCH, self._previous, Box(Row(self._number), width=90), self._next)
        return row

    def _turn_pages(self, by: int) -> None:
        """Go forwards or back by some pages."""
        self._contents.pick(self._contents.currentIndex().row() + by)

    def _show_page(self, page: RulesPage) -> None:
        """Show and announce one page of the rules."""
        self.page, number = page, self._pages.index(page) + 1
        self._picture.show_icon(partial(_illustrate, page))
        self._heading.setText(tr(page.title))
        self._passage.show_page(page)
        self._number.setText(f"{number} / {len(self._pages)}")
        self._previous.refuse(tr("This is the first page.") if number == 1 else None)
        self._next.refuse(tr("This is the last page.") if number == len(self._pages) else None)
        announce(self, f"{tr(page.title)}\n{self._passage.accessibleName()}", Audience.PUBLIC)
