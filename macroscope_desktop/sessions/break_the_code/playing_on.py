"""A loser's continuation of a finished game, which changes neither its result nor its record."""

from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import GAME, Ask, Guessed, Phase, State, View


def without_tiles(state: State, viewer: int | None) -> View:
    """Return the view of a finished game with every secret still as hidden as during play."""
    unfinished = replace(state, table=replace(state.table, phase=Phase.PLAY))
    return replace(GAME.view(unfinished, viewer), phase=Phase.OVER, centre=None)


class PlayingOn:
    """One player asks the remaining cards and guesses, as often as they like."""

    def __init__(self, end: State, seat: int) -> None:
        self._seat = seat
        self.code = end.centre or end.racks[1 - seat]
        # Among three or four, a guess in the history would put its player out.
        history = end.table.history if end.table.players == 2 else end.table.asked
        kept = tuple(event for event in history if not (isinstance(event, Guessed) and event.right))
        self._take_turn(replace(end, table=replace(end.table, history=kept), secret_guesses=()))

    @property
    def view(self) -> View:
        """The continued game, as its player sees it."""
        return GAME.view(self._state, self._seat)

    def ask(self, ask: Ask) -> None:
        """Ask a card. One that is not face up raises a Refusal."""
        self._take_turn(GAME.apply(self._state, ask))

    def _take_turn(self, state: State) -> None:
        """Go on from a state, with the turn given back to the one player."""
        self._state = replace(state, table=replace(state.table, phase=Phase.PLAY, turn=self._seat))
