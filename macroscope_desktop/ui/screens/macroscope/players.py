"""The players at the table: their plates, raised hands, waits, and the crystals that they win."""

from math import ceil

from PySide6.QtCore import QPointF

from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.sessions.macroscope import Sight, Step
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.seats import Seats, Sign

_HAND, _HOURGLASS = art.Emoji("270B"), art.Emoji("23F3")


class Players(Seats):
    """A plate and a tag for each seat, and in a game together the jar."""

    def show_sight(self, sight: Sight, *, moving: bool) -> None:
        """Show each player's crystals, pose and tag."""
        table = sight.table
        # One scale for the whole game, so that no heap shrinks when another grows.
        likely = WINDOWS * ceil(table.options.rounds / len(self.plates))
        self.show_scores(table.scores, max(*table.scores, likely) if table.options.junior else 0)
        for seat, plate in enumerate(self.plates):
            plate.show_state(active=seat in sight.spotlight, pose=_pose(sight, seat), moving=moving)
            self.tags[seat].show_value(self._sign(sight, seat))

    def fly_crystals(self, before: Sight, now: Sight, stake: QPointF, *, delay: int) -> None:
        """Act out a change of scores. A fee goes from player to player, all else by the stake."""
        gains = [b - a for a, b in zip(before.table.scores, now.table.scores, strict=True)]
        is_fee = not sum(gains) and Step.SCORED not in (before.step, now.step)
        source = self.heap_of(gains.index(min(gains))) if is_fee else stake
        for seat, gain in enumerate(gains):
            self.fly_to(seat, source, before.table.scores, delay)
            if gain < 0 and not is_fee:
                self.flights[seat].fly(-gain, self.heap_of(seat), stake, delay=delay)

    def _sign(self, sight: Sight, seat: int) -> Sign:
        """Show what a player has won or lost, or else their wait, or their hand up or ready."""
        if (gain := sight.gain(seat)) is not None:
            return Sign(gain=gain)
        if not sight.step.revealed and (windows := sight.table.windows_to_wait(seat)):
            return Sign(_HOURGLASS, str(windows))
        if seat in sight.hands:
            return Sign(_HAND, fill=theme.GOOD)
        may_raise = sight.table.opened and not sight.hand_objections[seat]
        return Sign(
            "hand" if may_raise and not self.seats[seat].is_computer else None, fill=theme.RAISED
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
