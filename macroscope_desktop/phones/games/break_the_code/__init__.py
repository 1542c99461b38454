"""Break the Code on a phone: one's rack, pad, hints, the cards, the answers and the guess."""

from macroscope_desktop.phones.adapter import Adapter
from macroscope_desktop.phones.games.break_the_code import pad, table
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode


class CodeAdapter(Adapter[BreakTheCode]):
    def view(self, seat: int) -> object:
        sight = self.session.sight(seat)
        return {**table.view(sight, seat), "desk": sight.desk and pad.view(sight, sight.desk)}

    def moment(self, seat: int) -> str:
        """Name the position, and the guess that "yes" would make: a second tab may change it."""
        draft = self.session.sight(seat).draft
        confirming = getattr(draft.confirming, "tiles", ()) if draft else ()
        return " ".join((super().moment(seat), *confirming))

    def outlasts_moment(self, command: do.CodeCommand) -> bool:
        return isinstance(command, do.DeskCommand | do.StartGuess | do.CancelGuess)

    def act(self, seat: int, command: do.CodeCommand) -> None:
        desk = self.session.sight(seat).desk
        for each in pad.for_one_tile(desk.pad, command) if desk else (command,):
            self.session.act(seat, each)


ADAPTER = CodeAdapter
