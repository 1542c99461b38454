"""The players at the table: who has locked in and for how much, and their head starts."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.scene import ValuePiece
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.big_button import PASS_BLUE
from macroscope_desktop.ui.shared.table.heap import heap
from macroscope_desktop.ui.shared.table.seats import Seats, draw_gain

BULB, LOCK, SPEAKING = art.Emoji("1F4A1"), art.Emoji("1F512"), art.Emoji("1F4AC")
_LIKELY = 6  # crystals for each card; all heaps are drawn to that scale, so that more looks more
_BRUSH = art.Emoji("1F58C")


class Status(NamedTuple):
    """What a player's tag can show. The first that applies is drawn."""

    gain: int  # what the card has just won them
    worth: int  # of their locked guess
    has_passed: bool
    is_artist: bool
    may_answer: bool


class Tag(ValuePiece[Status]):
    """The sign at the corner of a plate."""

    overhang = 8

    def draw_value(self, painter: QPainter, box: QRectF, value: Status) -> None:
        side = box.height()
        corner = square(box.right() - side / 2, 0, side)
        if value.gain:
            draw_gain(painter, box, value.gain)
        elif value.worth:
            rounded_rect(painter, box, theme.CREAM, corner=side / 2, edge=theme.INK, width=3)
            art.draw(painter, square(box.left() + 24, -1, 34), LOCK)
            number = box.adjusted(38, 0, -7, 0)
            write(painter, number, str(value.worth), theme.TITLE, weight=theme.BOLD)
        elif value.has_passed or value.is_artist:
            disc(painter, corner, PASS_BLUE, theme.CREAM, 3)
            art.draw(painter, inset(corner, 9), _BRUSH if value.is_artist else "minus")
        elif value.may_answer:
            disc(painter, inset(corner, -8), theme.faint(theme.AMBER, 170))
            disc(painter, inset(corner, -2), theme.RAISED, theme.WHITE, 3)
            art.draw(painter, inset(corner, 4), BULB)


class HeadStart(ValuePiece[int]):
    """A small heap, which is added to each right guess of the animal beside it."""

    def draw_value(self, painter: QPainter, box: QRectF, value: int) -> None:
        if value:
            draw_head_start(painter, box, value)


class Phone(ValuePiece[str]):
    """The icon that shows that a player is on a phone, or has dropped off."""

    def draw_value(self, painter: QPainter, box: QRectF, value: str) -> None:
        if value:
            disc(painter, box, theme.CREAM, theme.INK)
            art.draw(painter, inset(box, 6), value)


def draw_head_start(painter: QPainter, box: QRectF, count: int) -> None:
    """Draw a head start as a heap over its number."""
    label = box.adjusted(2, box.height() * 0.6, -2, 0)
    heap(painter, box.adjusted(0, 0, 0, 3 - label.height()), count, room_for=1)
    rounded_rect(painter, label, theme.CREAM, corner=label.height() / 2)
    size = round(label.height() * 0.72 / theme.display.text)
    write(painter, label, f"+{count}", size, weight=theme.BOLD)


class Players(Seats[Tag]):
    """A plate, a tag and a head start for each seat, and in a game together the jar."""

    def __init__(self, seats: Sequence[Player], jar_goals: Sequence[int]) -> None:
        super().__init__(seats, [Tag() for _ in seats], jar_goals)
        self._head_starts = [HeadStart() for _ in seats]
        self._phones = [Phone() for _ in seats]
        self.adopt(*self._head_starts, *self._phones)

    def arrange(self, plates: QRectF, jar: QRectF) -> None:
        super().arrange(plates, jar)
        for plate, head_start, phone in zip(
            self.plates, self._head_starts, self._phones, strict=True
        ):
            area = plate.resting_area()
            is_narrow = area.width() < 140  # then it lies at the animal's shoulder, not on its face
            top, side = (area.bottom() - 86, 36) if is_narrow else (area.top() + 4, 48)
            head_start.place(QRectF(area.left() + 1, top, side, side * 1.3))
            phone.place(square(area.left() + 10, area.top() + (48 if is_narrow else 88), 34))

    def show_phones(self, phones: Mapping[int, bool]) -> None:
        """Mark the seats that are on a phone, by whether it is connected."""
        for seat, phone in enumerate(self._phones):
            phone.show_value({True: "phone", False: "warning", None: ""}[phones.get(seat)])

    def show_sight(self, sight: Sight, lit: Collection[int], *, moving: bool) -> None:
        """Show each player's crystals, pose and tag, and light up the plates of some."""
        scores, rounds = sight.table.scores, sight.table.options.rounds
        self.show_scores(scores, most=max(*scores, _LIKELY * rounds))
        for seat, plate in enumerate(self.plates):
            plate.show_state(active=seat in lit, pose=_pose(sight, seat), moving=moving)
            self.tags[seat].show_value(self._status(sight, seat))
            self._head_starts[seat].show_value(sight.table.options.head_start(seat))

    def _status(self, sight: Sight, seat: int) -> Status:
        """Gather what a player's tag is to show."""
        table, said = sight.table, sight.guess_of(seat)
        is_person = not self.seats[seat].is_computer
        return Status(
            gain=sight.gains[seat],
            worth=said.worth if said and sight.step is not Step.SCORED else 0,
            has_passed=any(answer.player == seat for answer in table.answers),
            is_artist=seat == table.artist,
            may_answer=is_person and bool(table.opened) and seat in table.waiting,
        )


def _pose(sight: Sight, seat: int) -> Pose:
    """Return how a player's animal reacts to the table."""
    said = sight.guess_of(seat)
    if sight.gains[seat] or (said and said.right):
        return Pose.CHEER
    if sight.step is Step.SCORED or (said and said.right is False):
        return Pose.SHRUG
    return Pose.HAND_UP if seat in sight.hands else Pose.REST
