"""Who may look at the computer's screen, and whose commands it gives. It has no widgets."""

from collections.abc import Collection
from enum import Enum

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.rules.break_the_code import Ask
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.words import Refusal, tr

IDLE = 90_000  # milliseconds without input, after which the screen is public again


class Privacy(Enum):
    """What the screen is doing for one player, if for any."""

    PUBLIC = "public"  # everybody may look
    CURTAIN = "curtain"  # the others are told to look away, and nothing secret shows yet
    DESK = "desk"  # one player's rack and memo pad
    COUNTDOWN = "countdown"  # a player holds their screen down, and nothing secret shows yet
    PEEK = "peek"  # one player's rack, for as long as they hold on


class SharedScreen(QObject):
    """Shows a secret only after its warning: a desk after the curtain, a peek after the countdown.

    `seats` are the people who sit at this screen. It never shows or acts for anybody else. A step
    that does not fit the present privacy changes nothing.
    """

    changed = Signal()  # who may look, whereas the session signals a change of the game

    def __init__(self, session: BreakTheCode, seats: Collection[int]) -> None:
        super().__init__(session)
        self._session, self.seats = session, seats
        self.privacy = Privacy.PUBLIC
        self.seat: int | None = None  # whom the privacy is for, or who guesses in public
        self._to_guess = False  # the curtain was drawn in order to guess
        self._last_look: tuple[int, Sight] | None = None  # whose, and the public table just after
        self._idle = one_shot(self, self.hide)
        session.changed.connect(self._close_what_has_ended)
        if self.solo is not None and (sight := session.sight(self.solo)).desk and not sight.paper:
            self.privacy, self.seat = Privacy.DESK, self.solo

    @property
    def solo(self) -> int | None:
        """The one person among computers, who has nobody to hide from."""
        people = self._session.people
        return people[0] if len(people) == 1 and people[0] in self.seats else None

    @property
    def only_for(self) -> int | None:
        """The player who has the screen while the others look away."""
        return self.seat if self.privacy is not Privacy.PUBLIC and self.solo is None else None

    @property
    def just_looked(self) -> int | None:
        """The player whose tiles were shown last, if nothing has happened at the table since."""
        look = self._last_look
        return look[0] if look and look[1] == self._session.sight() else None

    def sight(self) -> Sight:
        """Return what the screen may show now."""
        shows_rack = self.privacy in (Privacy.DESK, Privacy.PEEK)
        sight = self._session.sight(self.seat if shows_rack else self.solo)
        if self.privacy is Privacy.DESK:
            return sight
        draft = self._session.sight(self.seat).draft if self._guesses_in_public else None
        if not sight.why_not_ask and sight.public.turn not in self.seats:
            sight = replace(sight, why_not_ask=wording.whose_turn(sight))
        return replace(sight, desk=None, draft=draft and replace(draft, warning=""))

    def set_seats(self, seats: Collection[int]) -> None:
        """Change who sits at this screen. One who leaves it takes their hint and draft along."""
        self.seats = seats
        if self.seat not in seats:
            self.privacy, self.seat = Privacy.PUBLIC, None
            self.note_input()
        self.changed.emit()

    def why_not_look(self, sight: Sight, seat: int) -> str | None:
        """Return why a seat's rack cannot be shown here now."""
        if sight.mode is Mode.REVIEW or (sight.over and seat not in sight.solvers):
            return tr("The game is over.")
        return None if seat in self.seats else wording.only_may_look(sight.seats[seat])

    def draw_curtain(self, seat: int, *, to_guess: bool = False) -> None:
        """Warn the others that a person's desk is next. One who is alone goes straight on."""
        if objection := self.why_not_look(self._session.sight(), seat):
            raise Refusal(objection)
        self._to_guess = to_guess
        if self.solo is None:
            self._enter(Privacy.CURTAIN, seat)
        else:
            self._open_desk(seat)

    def pass_curtain(self) -> None:
        """Open the desk of the player whom the curtain names."""
        if self.privacy is Privacy.CURTAIN and self.seat is not None:
            self._open_desk(self.seat)

    def count_down(self, seat: int) -> None:
        """Warn the public table that a person is about to peek at their rack."""
        if self.privacy is Privacy.PUBLIC and not self.why_not_look(self._session.sight(), seat):
            self._enter(Privacy.COUNTDOWN, seat)

    def peek(self) -> None:
        """Show the rack of the person for whom the countdown ran."""
        if self.privacy is Privacy.COUNTDOWN and self.seat is not None:
            self._tell_table(self.seat)
            self._enter(Privacy.PEEK, self.seat)

    def let_go(self) -> None:
        """End a peek or its countdown."""
        if self.privacy in (Privacy.COUNTDOWN, Privacy.PEEK):
            self.hide()

    def hide(self) -> None:
        """Go back to the public table."""
        self._enter(Privacy.PUBLIC, None)

    def note_input(self) -> None:
        """Start the idle time afresh, while the others are looking away."""
        if self.only_for is None:
            self._idle.stop()
        else:
            self._idle.start(IDLE)

    def act(self, command: do.CodeCommand) -> None:
        """Give a command for the player whose desk or public guess is open."""
        self.note_input()
        is_open = self.privacy is Privacy.DESK or self._guesses_in_public
        self._session.act(self.seat if is_open else None, command)

    def ask(self, ask: Ask) -> None:
        """Ask a card for the player at the desk or, at the public table, for the one in turn."""
        sight = self.sight()
        if sight.why_not_ask:
            raise Refusal(sight.why_not_ask)
        asker = sight.public.turn if sight.seat is None else sight.seat
        self._session.act(asker, do.AskCard(ask.card, ask.number))

    def call(self, seat: int, up: bool) -> None:
        """Act on a person's "I know it!" at the public table, or on their taking it back."""
        if seat in self.seats and self.solo is None and self._session.sight().takes_calls:
            self._session.act(seat, do.RaiseHand(up))
            if up and self._session.sight().awaited == seat:
                self.draw_curtain(seat)
        else:
            self.start_guess(seat)

    def decline(self) -> None:
        """Answer "who else wants to guess now?" with no, for all here who have not joined."""
        for seat in self._session.sight().undecided:
            if seat in self.seats:
                self._session.act(seat, do.Decline())

    def go_on(self) -> None:
        """Let the computer in turn play, as far as those here are concerned."""
        for seat in self._session.sight().studying:
            if seat in self.seats:
                self._session.act(seat, do.GoOn())

    def start_guess(self, seat: int) -> None:
        """Let a person lay out a guess: at their desk, or in public in paper play for two."""
        sight = self.sight()
        if objection := sight.why_not_guess[seat] or self.why_not_look(sight, seat):
            raise Refusal(objection)
        if sight.desk and seat == self.seat:
            self.act(do.StartGuess())
        elif sight.paper and len(sight.seats) == 2 and self.privacy is Privacy.PUBLIC:
            self._session.act(seat, do.StartGuess())
            self._enter(Privacy.PUBLIC, seat)
        else:
            self.draw_curtain(seat, to_guess=True)

    def confirm(self) -> None:
        """Make the guess or pass, and hide the desk if the table is needed next."""
        try:
            self.act(do.Confirm())
        except Refusal:  # a loser who plays on has guessed wrong
            self.act(do.Reconsider())
            raise
        sight = self._session.sight()
        if self.solo is None and (sight.undecided or sight.paper):
            self.hide()

    @property
    def _guesses_in_public(self) -> bool:
        return self.privacy is Privacy.PUBLIC and self.seat is not None

    def _open_desk(self, seat: int) -> None:
        """Show a person's desk, with a guess begun if one is wanted or due."""
        sight = self._session.sight(seat)
        due = self._to_guess or seat in sight.hands or sight.public.can_pass(seat)
        self._tell_table(seat)
        if seat in sight.solvers:
            self._session.act(seat, do.KeepSolving())
        elif due and not sight.why_not_guess[seat]:
            self._session.act(seat, do.StartGuess())
        self._enter(Privacy.DESK, seat)

    def _tell_table(self, seat: int) -> None:
        """Have a look at a rack counted and saved, before the rack is shown."""
        if self.solo is None:
            self._session.act(seat, do.Look())

    def _enter(self, privacy: Privacy, seat: int | None) -> None:
        """Change who may look, and put away what the player before had open."""
        if (privacy, seat) == (self.privacy, self.seat):
            return
        before, had_open = self.seat, self.privacy not in (Privacy.CURTAIN, Privacy.COUNTDOWN)
        self.privacy, self.seat = privacy, seat
        self.note_input()
        if before is not None and had_open:
            self._last_look = (before, self._session.sight())
            self._session.act(before, do.PutAway())
        self.changed.emit()

    def _close_what_has_ended(self) -> None:
        """Go back to the public table once a desk, a public guess or the game is over."""
        if self.seat is None:
            return
        sight = self._session.sight(self.seat)
        desk_is_over = self.privacy is Privacy.DESK and not sight.desk
        guess_is_over = self._guesses_in_public and not sight.draft
        if self.why_not_look(sight, self.seat) or desk_is_over or guess_is_over:
            self.hide()
