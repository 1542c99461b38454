"""The players at the table: their plates, raised hands, waits, and the crystals that they win."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import STAR_CRYSTALS, Options
from macroscope_desktop.sessions.macroscope import Sight, Step
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import finish
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.scene import Piece, ValuePiece
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.gauges import signed
from macroscope_desktop.ui.shared.table.heap import Flight
from macroscope_desktop.ui.shared.table.jar import Jar
from macroscope_desktop.ui.shared.table.plate import Plate, place_in_row

_HAND, _HOURGLASS = art.Emoji("270B"), art.Emoji("23F3")
_TAG = (88, 46)


class Status(NamedTuple):
    """What a player's tag can show. The first that applies is drawn."""

    gain: int | None  # what the card has just won or lost them
    waits_for: int  # windows that must open before they may guess
    hand_is_up: bool
    may_raise_hand: bool


class Tag(ValuePiece[Status]):
    """The sign at the corner of a plate."""

    def draw_value(self, painter: QPainter, box: QRectF, value: Status) -> None:
        side = box.height()
        corner = square(box.right() - side / 2, 0, side)
        if value.gain is not None:
            fill = theme.GOOD if value.gain > 0 else theme.BAD
            rounded_rect(painter, box, fill, corner=side / 2, edge=theme.CREAM, width=3)
            write(painter, box, signed(value.gain), theme.TITLE, theme.CREAM, weight=theme.BOLD)
        elif value.waits_for:
            pill = box.adjusted(12, 2, 0, -2)
            rounded_rect(painter, pill, theme.CREAM, corner=side / 2, edge=theme.INK)
            art.draw(painter, square(pill.left() + 22, 0, 38), _HOURGLASS)
            number = pill.adjusted(34, 0, -8, 0)
            write(painter, number, str(value.waits_for), theme.LARGE, weight=theme.BOLD)
        elif value.hand_is_up:
            disc(painter, corner, theme.GOOD, theme.CREAM, 3)
            art.draw(painter, inset(corner, 2), _HAND)
        elif value.may_raise_hand:
            disc(painter, inset(corner, 3), theme.RAISED, theme.CREAM)
            art.draw(painter, inset(corner, 12), "hand", theme.CREAM)


class Players(Piece):
    """A plate and a tag for each seat, and in a game together the jar."""

    def __init__(self, seats: Sequence[Player], options: Options) -> None:
        super().__init__()
        self._seats, self._together = seats, options.together
        self.plates = [Plate(seat, with_heap=not options.together) for seat in seats]
        self.tags = [Tag() for _ in seats]
        self.jar = Jar([crystals * options.rounds for crystals in STAR_CRYSTALS])
        self._flights = [Flight() for _ in seats]
        for part in (*self.plates, self.jar, *self.tags, *self._flights):
            part.setParent(self)
            part.setParentItem(self)
        self.jar.setVisible(options.together)

    def arrange(self, plates: QRectF, jar: QRectF) -> None:
        """Lay the plates in a row across one area of the scene, and the jar in the other."""
        place_in_row(self.plates, plates)
        self.jar.place(jar)
        for plate, tag in zip(self.plates, self.tags, strict=True):
            area, (width, height) = plate.resting_area(), _TAG
            tag.place(QRectF(area.right() + 4 - width, area.top() - 12, width, height))

    def show_sight(self, sight: Sight, *, moving: bool) -> None:
        """Show each player's crystals, pose and tag."""
        for seat, plate in enumerate(self.plates):
            finish(self._flights[seat])
            plate.show_state(active=seat in sight.spotlight, pose=_pose(sight, seat), moving=moving)
            self.tags[seat].show_value(self._status(sight, seat))
        for seat in range(len(self.plates)):
            self._show_crystals(sight, seat)

    def fly_crystals(self, before: Sight, now: Sight, stake: QPointF, *, delay: int) -> None:
        """Act out a change of scores. A fee goes from player to player, all else by the stake."""
        gains = [b - a for a, b in zip(before.table.scores, now.table.scores, strict=True)]
        is_fee = not sum(gains) and Step.SCORED not in (before.step, now.step)
        source = self._purse(gains.index(min(gains))) if is_fee else stake
        for seat, (gain, flight) in enumerate(zip(gains, self._flights, strict=True)):
            if gain > 0:
                self._show_crystals(before, seat)
                landed = partial(self._show_crystals, now, seat)
                flight.fly(gain, source, self._purse(seat), delay=delay, landed=landed)
            elif gain < 0 and not is_fee:
                flight.fly(-gain, self._purse(seat), stake, delay=delay)

    def _purse(self, seat: int) -> QPointF:
        """Return the place in the scene where a player's crystals lie."""
        return self.jar.scenePos() if self._together else self.plates[seat].heap_centre

    def _show_crystals(self, sight: Sight, seat: int) -> None:
        """Show a player's heap, and the jar, as they are in this sight."""
        table = sight.table
        # One scale for the whole game, so that no heap shrinks when another grows.
        likely = WINDOWS * ceil(table.options.rounds / len(self.plates))
        most = max(*table.scores, likely) if table.options.junior else 0
        self.plates[seat].show_points(table.scores[seat], most=most)
        self.jar.show_value(sight.table.jar)

    def _status(self, sight: Sight, seat: int) -> Status:
        """Gather what a player's tag is to show."""
        is_person = not self._seats[seat].is_computer
        return Status(
            gain=sight.gain(seat),
            waits_for=0 if sight.step.revealed else sight.table.windows_to_wait(seat),
            hand_is_up=seat in sight.hands,
            may_raise_hand=is_person
            and bool(sight.table.opened)
            and not sight.hand_objections[seat],
        )


def _pose(sight: Sight, seat: int) -> Pose:
    """Return how a player's animal reacts to the table."""
    said = sight.latest_guess(seat)
    if said and said.right is not None:
        return Pose.CHEER if said.right else Pose.SHRUG
    if sight.step is Step.VOID:
        return Pose.SHRUG
    if sight.step is Step.SCORED and sight.table.options.together:
        return Pose.CHEER
    return Pose.HAND_UP if seat in sight.hands else Pose.REST
