"""The players at the table: who has locked in and for how much, and their head starts."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QRectF

from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.seats import Seats, Sign

BULB, LOCK, SPEAKING = art.Emoji("1F4A1"), art.Emoji("1F512"), art.Emoji("1F4AC")
BRUSH, _LOOK_AWAY = art.Emoji("1F58C"), art.Emoji("1F648")
_LIKELY = 6  # crystals for each card; all heaps are drawn to that scale, so that more looks more
_TAG_RISE = 14  # over its usual place, so that it leaves the face free


class Players(Seats):
    """A plate and a tag for each seat, and in a game together the jar."""

    def __init__(self, seats: Sequence[Player], jar_goals: Sequence[int]) -> None:
        super().__init__(seats, jar_goals)
        self.phones: Mapping[int, bool] = {}  # the seats on a phone, and whether it is connected

    def arrange(self, plates: QRectF, jar: QRectF) -> None:
        super().arrange(plates.adjusted(0, _TAG_RISE, 0, 0), jar)
        for tag in self.tags:
            tag.place(tag.resting_area().translated(0, -_TAG_RISE))

    def show_sight(
        self, sight: Sight, lit: Collection[int], picker: int | None, *, moving: bool
    ) -> None:
        """Show each player's crystals, pose and tag, and light up the plates of some."""
        scores, rounds = sight.table.scores, sight.table.options.rounds
        self.show_scores(scores, most=max(*scores, _LIKELY * rounds))
        for seat, plate in enumerate(self.plates):
            plate.show_state(active=seat in lit, pose=_pose(sight, seat), moving=moving)
            self.tags[seat].show_value(self._sign(sight, seat, picker))

    def _sign(self, sight: Sight, seat: int, picker: int | None) -> Sign:
        """Show what a player has won or answered, or else their part beside their head start."""
        table = sight.table
        if sight.step is Step.SCORED:
            return Sign(gain=sight.gains[seat] or None)
        if said := sight.guess_of(seat):
            return Sign(LOCK, str(said.worth))
        if sight.has_answered(seat):
            return Sign("flag")
        bonus = f"+{table.bonus(seat)}" if table.bonus(seat) else ""
        if seat in self.phones:
            return Sign("phone" if self.phones[seat] else "warning", bonus)
        if seat == table.artist:
            return Sign(BRUSH, bonus)
        if table.opened and not self.seats[seat].is_computer:
            return (
                Sign(BULB, bonus, theme.RAISED)
                if picker in (seat, None)
                else Sign(_LOOK_AWAY, bonus)
            )
        return Sign(lid_art.crystal, bonus) if bonus else Sign()


def _pose(sight: Sight, seat: int) -> Pose:
    """Return how a player's animal reacts to the table."""
    said = sight.guess_of(seat)
    if sight.gains[seat] or (said and said.right):
        return Pose.CHEER
    if sight.step is Step.SCORED or (said and said.right is False):
        return Pose.SHRUG
    return Pose.HAND_UP if seat in sight.hands else Pose.REST
