"""Every answer and guess so far, the latest first, for everybody or for one player."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Ask, Asked, Guessed, View
from macroscope_desktop.rules.break_the_code.questions import Answer
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Kind, Toggle
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import CENTRE, LEFT, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Label, Panel, Policy
from macroscope_desktop.ui.screens.break_the_code import drawing, questions, wording
from macroscope_desktop.words import tr

_PICTURE = 176


class Line(NamedTuple):
    seat: int
    text: str
    about: tuple[Ask, Answer] | Guessed
    latest: bool
    own: bool  # what the viewer has given away


def lines(view: View) -> Iterator[Line]:
    for age, event in enumerate(reversed(view.history)):
        if not isinstance(event, Asked):
            yield Line(event.player, wording.verdict(event), event, not age, False)
            continue
        for seat, given in enumerate(event.answers):
            if given is not None:
                text = questions.answer(event.ask, given)
                yield Line(seat, text, (event.ask, given), not age, seat == view.viewer)


class Log(List[Line]):
    def __init__(self, seats: Sequence[Player], size: int) -> None:
        super().__init__("answers", tr("Answers"), partial(_spoken, seats), height=58)
        self._seats, self._size = seats, size
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def paint_item(self, painter: QPainter, box: QRectF, item: Line, selected: bool) -> None:
        """The slip apart from what it says, which stays the same from screen to screen."""
        fill = theme.faint(theme.MIST, 200) if item.own else theme.CREAM
        edge = theme.AMBER if item.latest else None
        slip = partial(rounded_rect, fill=fill, corner=12, edge=edge, width=4)
        art.sprite(painter, box, ("slip", item.own, item.latest), slip)
        key = (item.text, item.about, self._seats[item.seat], self._size)
        art.sprite(painter, box, key, partial(self._paint_line, item))

    def _paint_line(self, item: Line, painter: QPainter, box: QRectF) -> None:
        art.draw(painter, square(box.left() + 26, box.center().y(), 40), self._seats[item.seat])
        picture = QRectF(box.right() - _PICTURE - 6, box.top() + 4, _PICTURE, box.height() - 8)
        words = box.adjusted(52, 2, -_PICTURE - 13, -2)
        if isinstance(guess := item.about, Guessed):
            art.badge(painter, picture.right() - 16, box.center().y(), 30, right=guess.right)
            drawing.rack(painter, inset(picture, 18, 0).translated(-18, 0), guess.tiles or ())
        else:
            drawing.answer(painter, picture, *guess, self._size)
        write(painter, words, item.text, theme.SMALL, weight=theme.BOLD, align=LEFT)


def _spoken(seats: Sequence[Player], line: Line) -> str:
    tiles = line.about.tiles if isinstance(line.about, Guessed) else None
    return f"{seats[line.seat].name}: {line.text} {questions.tile_names(tiles or ())}".strip()


class Answers(Panel):
    def __init__(self, seats: Sequence[Player], view: View) -> None:
        self._view = view
        self._only: int | None = None
        self._log = Log(seats, view.size)
        self._empty = Label(tr("No answers yet."), quiet=True, align=CENTRE)
        self._empty.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._filters = [self._filter(seat, player) for seat, player in enumerate(seats)]
        heading = Row(
            (Label(f" {tr('Answers')}", theme.LARGE, bold=True), 1), *self._filters, gap=4
        )
        super().__init__(heading, (self._log, 1), (self._empty, 1), sunk=True, gap=4, margin=8)

    def show_view(self, view: View) -> None:
        """Behind another screen, nothing stays of what was looked up before."""
        if view.viewer != self._view.viewer:
            self._only = None
            self._log.show_items(())
        self._view = view
        self._fill()

    def _filter(self, seat: int, player: Player) -> Toggle:
        def pick(on: bool) -> None:
            self._only = seat if on else None
            self._fill()

        label = tr("Only {name}'s answers", name=player.name)
        return Toggle(f"answers-{seat}", label, player, False, pick, Kind.BARE)

    def _fill(self) -> None:
        for seat, toggle in enumerate(self._filters):
            toggle.setChecked(seat == self._only)
        shown = [line for line in lines(self._view) if self._only in (None, line.seat)]
        if shown != self._log.rows.items:
            self._log.show_items(shown)
            self._log.scrollToTop()
        self._log.setVisible(bool(shown))
        self._empty.setVisible(not shown)
