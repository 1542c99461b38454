"""The winner's screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.session import Session
from macroscope_desktop.controllers.thumbnails import Thumbnails
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import RIGHT, inset, rounded_rect, write
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture, Policy
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import listed, tr

TROPHY = art.Emoji("1F3C6")


class Standing(NamedTuple):
    """How one player did. The results take these best first."""

    seat: int
    text: str  # the score, in words
    won: bool
    praise: str = ""  # one true, short sentence: "Mia knew the owl after 2 windows"


def by_score(scores: Sequence[int], wording: Callable[[int], str]) -> list[Standing]:
    seats = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return [Standing(seat, wording(scores[seat]), scores[seat] == max(scores)) for seat in seats]


class Results(Screen):
    """`plot` stands beside the standings under its title, and `keepsakes` below both."""

    interruptible = True

    def __init__(
        self,
        shell: Shell,
        session: Session[Any, Any, Any],
        standings: Sequence[Standing],
        plot: tuple[str, QWidget],
        keepsakes: QWidget,
        headline: str = "",
    ) -> None:
        super().__init__(shell)
        self._session = session
        session.setParent(self)
        winners = [session.seats[standing.seat] for standing in standings if standing.won]
        self.headline = Label(headline or who_won([w.name for w in winners]), theme.HUGE, bold=True)
        faces = [Picture(winner, 68, grow=len(standings) <= 3) for winner in winners]
        podium, beside = (faces, []) if len(standings) <= 3 else ([], faces)
        top = Row(STRETCH, *beside, self.headline, STRETCH)
        chart = Panel(Label(plot[0], bold=True), (plot[1], 1), gap=0, margin=16)
        middle = Row(self._ranking(podium, standings), (chart, 1))
        buttons = self._buttons()
        self.setLayout(Column(top, (middle, 1), keepsakes, buttons, gap=10, margin=16))
        self.setAccessibleName(self.headline.text())

    def set_in_front(self, in_front: bool) -> None:
        if len(self.shell.screens) > 2 and in_front:  # opened from the history
            self._leave.relabel(tr("Back"), "back")

    def _ranking(self, podium: Sequence[Picture], standings: Sequence[Standing]) -> Panel:
        head = (Row(*podium), 9) if podium else STRETCH
        return Panel(head, *map(self._line, standings), STRETCH, gap=4, margin=16, width=430)

    def _buttons(self) -> Row:
        def play_again() -> None:
            self.shell.router.rematch(self._session)

        quiet = partial(Button, kind=Kind.QUIET, height=theme.BIG_CONTROL)
        self._leave = quiet("home", tr("Home"), "home", self.escape)
        review = quiet("review", tr("Step through the game"), "eye", self._review)
        again = Button("rematch", tr("Play again"), "again", play_again, Kind.MAIN)
        return Row(self._leave, review, STRETCH, again)

    def _line(self, standing: Standing) -> Row:
        player, roomy = self._session.seats[standing.seat], len(self._session.seats) <= 4
        side, size = (60, theme.LARGE) if roomy else (46, theme.BODY)
        return Row(
            Picture(player, side),
            (Label(player.name, size, bold=True, elide=True), 1),
            Label(standing.text, align=RIGHT),
            Picture(TROPHY if standing.won else None, 44),
            gap=8,
        )

    def _review(self) -> None:
        self.shell.router.review(self._session)

    def help_topic(self) -> tuple[str, str]:
        return self._session.game_name, "end"


def who_won(names: Sequence[str]) -> str:
    if len(names) == 1:
        return tr("{name} wins!", name=names[0])
    return tr("{names} share the win!", names=listed(names)) if names else tr("Nobody wins.")


class Gallery(List[Card]):
    """The pictures of a game."""

    def __init__(self, cards: Sequence[Card]) -> None:
        name = tr("The pictures of this game")
        super().__init__("gallery", name, lambda card: card.name, width=122, height=138)
        self._faces = Thumbnails(self)
        self._faces.ready.connect(self.viewport().update)
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)
        self.show_items(cards)

    def sizeHint(self) -> QSize:
        peek = 30 if len(self.rows.items) > 10 else 2  # the next row's edge says that it scrolls
        return QSize(px(600), px(self.cell[1] + peek))

    def paint_item(self, painter: QPainter, box: QRectF, item: Card, selected: bool) -> None:
        rounded_rect(painter, box, theme.CREAM, corner=12)
        square = inset(QRectF(box.left(), box.top(), box.width(), box.width() - 12), 12, 6)
        side = round(px(square.width()) * self.devicePixelRatioF())
        if face := self._faces.get(item, side):
            art.draw(painter, square, face)
        name = QRectF(
            box.left() + 4, square.bottom(), box.width() - 8, box.bottom() - square.bottom()
        )
        write(painter, name, item.name, theme.SMALL, weight=theme.BOLD, elide=True)
