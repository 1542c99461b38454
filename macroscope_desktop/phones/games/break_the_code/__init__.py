"""Break the Code on a phone: one's rack, pad, hints, the cards, the answers and the guess."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from macroscope_desktop import words
from macroscope_desktop.phones.adapter import Adapter
from macroscope_desktop.phones.games.break_the_code import pad, table
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode


class CodeAdapter(Adapter[BreakTheCode]):
    def __init__(self, session: BreakTheCode) -> None:
        super().__init__(session)
        self._made: dict[tuple[int, str], tuple[object, Any]] = {}  # of what, and the result

    def view(self, seat: int) -> object:
        """Make each half anew only if what it shows has changed: most changes are a mark."""
        sight = self.session.sight(seat)
        desk = sight.desk
        at_table = (replace(sight, desk=None), desk and desk.suggestion, sight.guess_is_due)
        return {
            **self._kept((seat, "table"), at_table, lambda: table.view(sight, seat)),
            "desk": desk and self._kept((seat, "pad"), desk, lambda: pad.view(sight, desk)),
        }

    def moment(self, seat: int) -> str:
        """Name the position, and the guess that "yes" would make: a second tab may change it."""
        draft = self.session.sight(seat).draft
        confirming = getattr(draft.confirming, "tiles", ()) if draft else ()
        return " ".join((super().moment(seat), *confirming))

    def outlasts_moment(self, command: do.CodeCommand) -> bool:
        return isinstance(command, do.PadCommand | do.LayOut | do.StartGuess | do.CloseHint)

    def act(self, seat: int, command: do.CodeCommand) -> None:
        desk = self.session.sight(seat).desk
        for each in pad.for_one_tile(desk.pad, command) if desk else (command,):
            self.session.act(seat, each)

    def _kept(self, half: tuple[int, str], source: object, make: Callable[[], object]) -> Any:
        """Return what was made last time, unless its source or the language has changed."""
        source = (source, words.language())
        if half not in self._made or self._made[half][0] != source:
            self._made[half] = (source, make())
        return self._made[half][1]


ADAPTER = CodeAdapter
