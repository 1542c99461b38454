"""The computers' part at the table. They get its view and the open windows, like anybody."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from macroscope_desktop.controllers.guessers import Thought
from macroscope_desktop.controllers.macroscope.sight import Step
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.rules.macroscope import challengers, openable

if TYPE_CHECKING:
    from macroscope_desktop.controllers.macroscope.session import Macroscope

Act = Callable[[], object]
Plan = Callable[[], Act]  # thinks in the background, and returns what to do at the table


class Computers:
    def __init__(self, session: "Macroscope") -> None:
        self._session = session

    def plan(self, seed: int) -> Plan | None:
        """None while it is up to the people."""
        session, sight = self._session, self._session.sight()
        table = sight.table
        if session.mode is Mode.PLAY:
            session.guessers()
        mover = sight.next_up[0] if sight.step is Step.SAY else table.turn
        if sight.step is not Step.WAIT and not session.seats[mover].is_computer:
            return None
        if sight.step is Step.ROLL:
            return lambda: session.roll
        if sight.step not in (Step.TURN, Step.WAIT, Step.SAY):
            return None
        if session.mode is Mode.LESSON:
            return self._demonstrate()
        think = self._thinker(seed)
        if sight.step is Step.WAIT:
            asked = [player for player in challengers(table) if session.seats[player].is_computer]
            return lambda: partial(
                session.hear_computers, tuple(p for p in asked if think(p).guess)
            )
        otherwise = session.pass_ if sight.step is Step.TURN else session.withdraw
        return lambda: self._act(think(mover), otherwise)

    def _act(self, thought: Thought, otherwise: Act) -> Act:
        if thought.window is not None:
            return partial(self._session.open, thought.window)
        return partial(self._session.guess, thought.text) if thought.guess else otherwise

    def _thinker(self, seed: int) -> Callable[[int], Thought]:
        """Takes all that it needs now, since the table may change while it thinks."""
        table, seats, windows = self._session.view(), self._session.seats, self._session.windows()
        guessers = self._session.guessers()
        if self._session.sight().step is Step.SAY:
            return lambda player: guessers.keep_word(table, player, seats[player].level, windows)
        return lambda player: guessers.think(table, player, seats[player].level, windows, seed)

    def _demonstrate(self) -> Plan:
        """In a lesson the computer shows a turn, and leaves the guess to the learner."""
        session, table = self._session, self._session.view()
        if session.sight().step is Step.WAIT:
            return lambda: partial(session.hear_computers, ())
        windows = openable(table)
        return lambda: partial(session.open, windows[0]) if windows else session.pass_
