"""The table as one viewer sees it, and all that follows from that."""

from enum import Enum

from msgspec import Struct

from macroscope_desktop.rules.break_the_code.moves import Ask
from macroscope_desktop.rules.break_the_code.questions import Answer, ways_to_ask
from macroscope_desktop.rules.break_the_code.tiles import Rack, rack_size

Owner = int | None  # whose tiles are hidden: a seat, or None for the centre


class Phase(Enum):
    """The stage that a game has reached."""

    DEAL = "deal"
    PLAY = "play"
    LAST_GUESSES = "last-guesses"  # the cards have run out
    REPLY = "reply"  # of two players, the one who went first has guessed right
    OVER = "over"


class Asked(Struct, frozen=True):
    """A question in the history, with its answers."""

    player: int
    ask: Ask
    answers: tuple[Answer | None, ...]  # by player; None for one who did not answer


class Guessed(Struct, frozen=True):
    """A guess or a pass in the history, with its verdict."""

    player: int
    right: bool
    after: int  # how many cards had been asked
    tiles: Rack | None  # None where it is a secret, and empty for a pass


class View(Struct, frozen=True, kw_only=True):
    """All that one viewer may know of a game."""

    players: int
    first: int
    turn: int
    viewer: int | None = None  # None is the public table
    phase: Phase = Phase.DEAL
    slots: tuple[str | None, ...] = ()  # the six places for cards; None once one stays empty
    pile: int = 0  # how many cards lie face down
    history: tuple[Asked | Guessed, ...] = ()
    racks: tuple[Rack | None, ...] = ()  # by player; None where hidden
    centre: Rack | None = None  # None where hidden; two players have an empty one

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def size(self) -> int:
        """How many tiles make a rack, the centre and a guess."""
        return rack_size(self.players)

    @property
    def rack(self) -> Rack:
        """The viewer's own. It is empty for the public table, and before the deal."""
        return (self.racks[self.viewer] or ()) if self.viewer is not None and self.racks else ()

    @property
    def hidden(self) -> tuple[Owner, ...]:
        """Whose tiles the viewer has to work out, a page of the pad each. The code is first."""
        others = tuple(seat for seat in range(self.players) if seat != self.viewer)
        return others if self.players == 2 else (None, *others)

    @property
    def cards(self) -> tuple[str, ...]:
        """The face-up cards."""
        return tuple(card for card in self.slots if card)

    @property
    def questions(self) -> tuple[Ask, ...]:
        """Every way to ask a face-up card, whoever's turn it is."""
        return tuple(ask for card in self.cards for ask in ways_to_ask(card))

    @property
    def asked(self) -> tuple[Asked, ...]:
        """The questions so far, oldest first."""
        return tuple(event for event in self.history if isinstance(event, Asked))

    @property
    def guesses(self) -> tuple[Guessed, ...]:
        """The guesses and passes so far, oldest first."""
        return tuple(event for event in self.history if isinstance(event, Guessed))

    @property
    def latest_guesses(self) -> tuple[Guessed, ...]:
        """The guesses since the latest question. Of two players: the last, or a win and reply."""
        latest = tuple(guess for guess in self.guesses if guess.after == len(self.asked))
        if self.players > 2:
            return latest
        return latest[-2:] if len(latest) > 1 and latest[-2].right else latest[-1:]

    @property
    def in_play(self) -> tuple[int, ...]:
        """With three or four players, those who have not had their one guess."""
        done = {guess.player for guess in self.guesses} if self.players > 2 else set()
        return tuple(player for player in range(self.players) if player not in done)

    @property
    def declared(self) -> tuple[int, ...]:
        """Who has guessed right so far, in that order."""
        return tuple(guess.player for guess in self.guesses if guess.right)

    @property
    def winners(self) -> tuple[int, ...]:
        """Who guessed right, once the game is over. Among three or four, in that order."""
        if not self.over:
            return ()
        return self.declared if self.players > 2 else tuple(sorted(self.declared))

    @property
    def ranks(self) -> tuple[int | None, ...]:
        """By player, None unless declared. Those who did so after the same answer share: 1 1 3."""
        after = {guess.player: guess.after for guess in self.guesses if guess.right}
        return tuple(
            1 + sum(other < after[player] for other in after.values()) if player in after else None
            for player in range(self.players)
        )

    @property
    def callers(self) -> tuple[int, ...]:
        """Who may guess now, in the order for taking them: clockwise from the last asker."""
        start = self.asked[-1].player if self.asked else self.first
        return tuple(filter(self.can_guess, self.clockwise(start)))

    def clockwise(self, start: int) -> tuple[int, ...]:
        """Return all seats in playing order, beginning at `start`."""
        return tuple((start + offset) % self.players for offset in range(self.players))

    def can_guess(self, player: int) -> bool:
        """Tell whether a player may guess now: in turn of two, or once among more."""
        if self.phase in (Phase.DEAL, Phase.OVER):
            return False
        return player in self.in_play if self.players > 2 else player == self.turn

    def can_pass(self, player: int) -> bool:
        """Tell whether a guess is all that is left to a player, who may then pass."""
        return self.phase is not Phase.PLAY and self.can_guess(player)

    @property
    def may_ask(self) -> bool:
        """Whether the viewer may ask a card now."""
        return self.phase is Phase.PLAY and self.viewer == self.turn

    @property
    def may_guess(self) -> bool:
        """Whether the viewer may guess now."""
        return self.viewer is not None and self.can_guess(self.viewer)

    @property
    def may_pass(self) -> bool:
        """Whether the viewer may pass now."""
        return self.viewer is not None and self.can_pass(self.viewer)
