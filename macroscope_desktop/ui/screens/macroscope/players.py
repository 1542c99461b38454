"""The players at the table: their plates, raised hands, waits, and the crystals that they win."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import Options
from macroscope_desktop.sessions.macroscope import Sight, Step
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.scene import ValuePiece
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.seats import Seats, draw_gain

_HAND, _HOURGLASS = art.Emoji("270B"), art.Emoji("23F3")


class Status(NamedTuple):
    """What a player's tag can show. The first that applies is drawn."""

    gain: int | None  # what the card has just won or lost them
    waits_for: int  # windows that must open before they may guess
    hand_is_up: bool
    may_raise_hand: bool


def _draw_tag(painter: QPainter, box: QRectF, value: Status) -> None:
    """Draw the sign at the corner of a plate."""
    side = box.height()
    corner = square(box.right() - side / 2, 0, side)
    if value.gain is not None:
        draw_gain(painter, box, value.gain)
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


class Players(Seats[ValuePiece[Status]]):
    """A plate and a tag for each seat, and in a game together the jar."""

    def __init__(self, seats: Sequence[Player], options: Options) -> None:
        super().__init__(seats, [ValuePiece(_draw_tag) for _ in seats], options.jar_goals)

    def show_sight(self, sight: Sight, *, moving: bool) -> None:
        """Show each player's crystals, pose and tag."""
        table = sight.table
        # One scale for the whole game, so that no heap shrinks when another grows.
        likely = WINDOWS * ceil(table.options.rounds / len(self.plates))
        self.show_scores(table.scores, max(*table.scores, likely) if table.options.junior else 0)
        for seat, plate in enumerate(self.plates):
            plate.show_state(active=seat in sight.spotlight, pose=_pose(sight, seat), moving=moving)
            self.tags[seat].show_value(self._status(sight, seat))

    def fly_crystals(self, before: Sight, now: Sight, stake: QPointF, *, delay: int) -> None:
        """Act out a change of scores. A fee goes from player to player, all else by the stake."""
        gains = [b - a for a, b in zip(before.table.scores, now.table.scores, strict=True)]
        is_fee = not sum(gains) and Step.SCORED not in (before.step, now.step)
        source = self.heap_of(gains.index(min(gains))) if is_fee else stake
        for seat, gain in enumerate(gains):
            self.fly_to(seat, source, before.table.scores, delay)
            if gain < 0 and not is_fee:
                self.flights[seat].fly(-gain, self.heap_of(seat), stake, delay=delay)

    def _status(self, sight: Sight, seat: int) -> Status:
        """Gather what a player's tag is to show."""
        is_person = not self.seats[seat].is_computer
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
