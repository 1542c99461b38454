"""A guess while it is being put together and confirmed."""

from collections.abc import Sequence

from msgspec import Struct

from macroscope_desktop.rules.break_the_code import Guess, Pass, View
from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile, in_order, surplus
from macroscope_desktop.sessions.break_the_code import questions
from macroscope_desktop.words import tr

Slots = tuple[Tile | None, ...]  # by position; None is empty


class Draft(Struct, frozen=True):
    """The tiles that a player has laid out."""

    seat: int
    slots: Slots
    edited: bool = False  # or it still follows the memo pad
    confirming: Guess | Pass | None = None  # the move that "are you sure?" is about
    warning: str = ""  # why it cannot be right

    @property
    def guess(self) -> Rack | None:
        """The tiles in order, or None until every position is filled."""
        return None if None in self.slots else in_order(filter(None, self.slots))


def sorted_if_full(slots: Sequence[Tile | None]) -> Slots:
    """Return the slots as they are or, once none is empty, in a rack's order."""
    return tuple(slots) if None in slots else in_order(filter(None, slots))


def plain_warning(draft: Draft, view: View) -> str:
    """Word what speaks against a draft at a glance: the guesser's own tiles, or an earlier try."""
    if own := surplus((*filter(None, draft.slots), *view.rack)):
        names = questions.tile_names(own)
        return tr("This cannot be right. Your own rack has: {tiles}.", tiles=names)
    earlier = (made.tiles for made in view.guesses if made.player == draft.seat)
    return tr("You have tried this guess before.") if draft.guess and draft.guess in earlier else ""
