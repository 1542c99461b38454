"""Break the Code on a phone: one's rack, pad, hints, the cards, the answers and the guess."""

from macroscope_desktop import words
from macroscope_desktop.phones.adapter import Adapter
from macroscope_desktop.phones.games.break_the_code import pad, table
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode


class CodeAdapter(Adapter[BreakTheCode]):
    def __init__(self, session: BreakTheCode) -> None:
        super().__init__(session)
        self._views: dict[int, tuple[object, object]] = {}  # by seat: what it was made of, and it

    def view(self, seat: int) -> object:
        """Make the view anew only if the sight has changed: most changes are another's marks."""
        sight = self.session.sight(seat)
        source = (sight, words.language())
        if seat not in self._views or self._views[seat][0] != source:
            desk = sight.desk and pad.view(sight, sight.desk)
            self._views[seat] = (source, {**table.view(sight, seat), "desk": desk})
        return self._views[seat][1]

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


ADAPTER = CodeAdapter
