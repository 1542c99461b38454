"""A guess while it is being put together and confirmed."""

from collections.abc import Sequence

from msgspec import Struct

from macroscope_desktop.bots import codes
from macroscope_desktop.rules.break_the_code import Guess, Pass, View
from macroscope_desktop.rules.break_the_code.phrases import statement, tile_names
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

    @property
    def objection(self) -> str | None:
        """Why it cannot be guessed yet."""
        return None if self.guess else tr("Choose a tile for every place first.")


def sorted_if_full(slots: Sequence[Tile | None]) -> Slots:
    """Return the slots as they are or, once none is empty, in a rack's order."""
    return tuple(slots) if None in slots else in_order(filter(None, slots))


def plain_warning(draft: Draft, view: View) -> str:
    """Word what speaks against a draft at a glance: the guesser's own tiles, or an earlier try."""
    if own := surplus((*filter(None, draft.slots), *view.rack)):
        return tr("This cannot be right. Your own rack has: {tiles}.", tiles=tile_names(own))
    earlier = (made.tiles for made in view.guesses if made.player == draft.seat)
    return tr("You have tried this guess before.") if draft.guess and draft.guess in earlier else ""


def contradiction(view: View, guess: Rack) -> str:
    """Word the answer that a guess goes against, if any. This belongs in the background."""
    if (index := codes.assistant.contradicted_answer(view, guess)) is None:
        return ""
    event = view.asked[index]
    if view.players == 2 and (given := event.answers[0 if view.viewer else 1]) is not None:
        return tr("That does not fit. Look: {clue}", clue=statement(event.ask, given))
    return tr("This does not fit the answers to “{question}”", question=questions.asked(event.ask))
