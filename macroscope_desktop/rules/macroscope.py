"""The rules of Macroscope."""

from collections.abc import Mapping
from enum import Enum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.rules import game
from macroscope_desktop.rules.game import Dealt, Game, Illegal, Malformed, Move, Scored
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.words import tr, trn

TOKENS = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6)
STARTING_CRYSTALS = 2
CHALLENGE_FEE = 2
EASY_PASS = 2
MOST_ROUNDS = 20
STAR_CRYSTALS = (0, 7, 10)  # crystals a round that earn the jar its first, second and third star

Wait = Annotated[int, Meta(ge=0, lt=WINDOWS)]  # windows that must be open before a guess


class Options(Struct, frozen=True):
    """The options of a game, as its record holds them."""

    variant: Literal["standard", "easy", "junior"] = "standard"
    dice: bool = True
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 10
    min_open: Wait = 0  # for the whole table
    waits: tuple[Wait, ...] | None = None  # one for each player
    together: bool = False  # junior only: the crystals go into one jar
    starter: int | None = None  # if given, the seats start the rounds in turn, from this one

    @property
    def easy(self) -> bool:
        return self.variant == "easy"

    @property
    def junior(self) -> bool:
        return self.variant == "junior"

    @property
    def fee(self) -> int:
        """The price of a guess in another player's turn."""
        return 0 if self.easy else CHALLENGE_FEE

    @property
    def players(self) -> range:
        """The numbers of players that this variant allows."""
        return range(1 if self.junior else 2, 7)

    @property
    def jar_goals(self) -> tuple[int, ...]:
        """The crystals that earn each star in a game together. Other games have none."""
        return tuple(each * self.rounds for each in STAR_CRYSTALS) if self.together else ()

    def wait(self, player: int) -> int:
        """Return how many windows must be open before this player may guess."""
        return max(self.min_open, self.waits[player] if self.waits else 0)


class Card(Move, frozen=True, tag="card"):
    """Deal this card, with these numbers on the tokens of windows 0 to 11."""

    card: str
    tokens: tuple[int, ...]


class Roll(Move, frozen=True, tag="roll"):
    """The active player has rolled these two dice."""

    dice: tuple[int, ...]


class Open(Move, frozen=True, tag="open"):
    """The active player opens this window."""

    window: int


class Guess(Move, frozen=True, tag="guess"):
    """A player names the card, in or out of turn."""

    player: int
    text: str | None = None  # None if it was spoken
    right: bool | None = None  # the app's verdict, which only the junior game reads


class Pass(Move, frozen=True, tag="pass"):
    """The active player ends their turn without a guess."""


class Continue(Move, frozen=True, tag="continue"):
    """Nobody else guesses, so the card is scored or the next turn begins."""


class Score(Move, frozen=True, tag="score"):
    """Pay out the stake. `right` holds the players who guessed correctly."""

    right: tuple[int, ...]


class Phase(Enum):
    """Which kind of move the rules expect next."""

    CARD = "card"
    ROLL = "roll"
    TURN = "turn"  # the active player opens windows, then guesses or passes
    CHALLENGE = "challenge"
    SCORE = "score"
    OVER = "over"


class View(Scored, Struct, frozen=True):
    """The public state of a game: everything except which card is under the lid."""

    options: Options
    scores: tuple[int, ...]
    turn: int
    phase: Phase = Phase.CARD
    round: int = 1
    tokens: tuple[int, ...] = ()
    opened: tuple[int, ...] = ()
    opened_this_turn: int = 0
    dice: tuple[int, ...] = ()
    spent: tuple[int, ...] = ()  # indexes into `dice`
    guesses: tuple[Guess, ...] = ()
    challenger_held: int = 0  # by the latest challenger, before paying
    last_turns: int = 0  # junior turns that have ended with all twelve windows open

    @property
    def winners(self) -> tuple[int, ...]:
        all_win = self.over and self.options.together
        return tuple(range(len(self.scores))) if all_win else super().winners

    @property
    def jar(self) -> int:
        """All the players' crystals, which a game together counts as one."""
        return sum(self.scores)

    @property
    def stars(self) -> int:
        """The stars that the jar has earned so far. The first is for finishing the game."""
        return sum(self.jar >= goal for goal in self.options.jar_goals)

    @property
    def covered(self) -> tuple[int, ...]:
        """The windows that have a token on them."""
        return tuple(window for window in range(WINDOWS) if window not in self.opened)

    @property
    def stake(self) -> int:
        """The number of covered windows."""
        return WINDOWS - len(self.opened)

    @property
    def prize(self) -> int:
        """The crystals that a right guess would gain now."""
        return self.stake + self.options.junior

    @property
    def guessers(self) -> tuple[int, ...]:
        """The player of each guess on this card, in order."""
        return tuple(guess.player for guess in self.guesses)

    @property
    def pass_pay(self) -> int:
        """The crystals that a pass would earn now."""
        if self.options.junior:
            return 0
        return EASY_PASS if self.options.easy else self.opened_this_turn

    @property
    def unused_dice(self) -> tuple[int, ...]:
        """The indexes of the dice that have not opened a window yet."""
        return tuple(die for die in range(len(self.dice)) if die not in self.spent)

    def windows_to_wait(self, player: int) -> int:
        """Return how many more windows must open before this player may guess."""
        return max(0, self.options.wait(player) - len(self.opened))

    def is_wild(self, die: int) -> bool:
        """Tell whether a die opens any window, because no covered token has its number."""
        return all(self.tokens[window] != self.dice[die] for window in self.covered)

    def die_for(self, window: int) -> int | None:
        """Return the die that opening this window would spend: a matching one, else a wild one."""
        matching = [die for die in self.unused_dice if self.dice[die] == self.tokens[window]]
        return next(iter(matching or filter(self.is_wild, self.unused_dice)), None)


class State(Dealt[View], frozen=True):
    """The public state, and the id of the card under the lid."""

    card: str | None = None


AnyMove = Card | Roll | Open | Guess | Pass | Continue | Score


def start(players: int, first: int, raw_options: Mapping[str, Any]) -> State:
    """Return the state before the first card, or refuse options that do not go together."""
    options = game.read_options(raw_options, Options)
    if options.together and not options.junior:
        raise Malformed(tr("Only the junior game can be played together."))
    if options.waits is not None and len(options.waits) != players:
        raise Malformed(tr("There must be one wait for each player."))
    if options.starter not in (None, first):
        raise Malformed(tr("The starter must be the first player."))
    crystals = STARTING_CRYSTALS if options.variant == "standard" else 0
    return State(View(options, (crystals,) * players, first))


def player_counts(raw_options: Mapping[str, Any]) -> range:
    """Return the numbers of players that a record with these options may have."""
    return game.read_options(raw_options, Options).players


def step(state: State, move: AnyMove) -> State:
    """Apply a move to the whole state."""
    table = advance(state.table, move)
    if table.phase in (Phase.CARD, Phase.OVER):
        return State(table)
    return State(table, move.card if isinstance(move, Card) else state.card)


def advance(table: View, move: AnyMove) -> View:
    """Apply a move to a view. No rule depends on the picture, so screens and bots can use it."""
    match move:
        case Card():
            return _deal(table, move.tokens)
        case Roll():
            return _roll(table, move.dice)
        case Open():
            return _open(table, move.window)
        case Guess():
            return _junior_guess(table, move) if table.options.junior else _guess(table, move)
        case Pass():
            return _pass(table)
        case Continue():
            return _continue(table)
        case Score():
            return _score(table, move.right)


def objection(table: View, move: AnyMove) -> str | None:
    """Return why the move cannot be made now, or None if it can."""
    return GAME.objection(State(table), move)


def openable(table: View) -> tuple[int, ...]:
    """Return the windows that the active player may open now."""
    return tuple(window for window in table.covered if not objection(table, Open(window)))


def challengers(table: View) -> tuple[int, ...]:
    """Return who may still guess after the active player, clockwise from them."""
    count = len(table.scores)
    others = ((table.turn + offset) % count for offset in range(1, count))
    return tuple(player for player in others if not objection(table, Guess(player)))


def _deal(table: View, tokens: tuple[int, ...]) -> View:
    """Lay the tokens on a new card, and begin the first turn."""
    if table.phase is not Phase.CARD:
        raise Illegal(tr("A new card is not due."))
    if tuple(sorted(tokens)) != TOKENS:
        raise Illegal(tr("The tokens must be the numbers 1 to 6, twice each."))
    return _begin_turn(replace(table, tokens=tokens))


def _roll(table: View, dice: tuple[int, ...]) -> View:
    if table.phase is not Phase.ROLL:
        raise Illegal(tr("It is not time to roll the dice."))
    if len(dice) != 2 or not all(1 <= die <= 6 for die in dice):
        raise Illegal(tr("A roll is two dice, each from 1 to 6."))
    return replace(table, phase=Phase.TURN, dice=dice)


def _open(table: View, window: int) -> View:
    """Open a window and spend its die. Outside the junior game the twelfth ends the card."""
    _require_turn(table, tr("No window may be opened now."))
    if table.opened_this_turn == 2:
        raise Illegal(tr("Two windows are the most for one turn."))
    if window not in table.covered:
        raise Illegal(tr("That window is not covered."))
    if table.options.dice:
        die = table.die_for(window)
        if die is None and table.tokens[window] in table.dice:
            raise Illegal(tr("That die is used up."))
        if die is None:
            raise Illegal(tr("No die shows a {number}.", number=table.tokens[window]))
        table = replace(table, spent=(*table.spent, die))
    opened = (*table.opened, window)
    table = replace(table, opened=opened, opened_this_turn=table.opened_this_turn + 1)
    if table.stake or table.options.junior:
        return table
    return _put_card_away(_pay(table, table.turn, table.pass_pay))


def _guess(table: View, guess: Guess) -> View:
    """Record the active player's guess or a challenger's, outside the junior game."""
    if guess.player not in range(len(table.scores)):
        raise Illegal(tr("There is no such player."))
    table = _own_guess(table) if guess.player == table.turn else _challenge(table, guess.player)
    return _add_guess(table, guess)


def _junior_guess(table: View, guess: Guess) -> View:
    """Score the card if the guess is right, and otherwise end the turn."""
    if guess.player != table.turn:
        raise Illegal(tr("In the junior game, you guess only in your own turn."))
    _require_open_window(table, tr("The active player cannot guess now."))
    table = _add_guess(table, guess)
    if guess.text is None or guess.right is None:
        raise Illegal(tr("A junior guess needs its text and its verdict."))
    if guess.right:
        return _end_round(_pay(table, guess.player, table.prize))
    return _end_junior_turn(table)


def _add_guess(table: View, guess: Guess) -> View:
    """Note the guess, unless its player is still waiting or it repeats an earlier one."""
    if missing := table.windows_to_wait(guess.player):
        raise Illegal(
            trn(
                "Wait for {n} more window before you guess.",
                "Wait for {n} more windows before you guess.",
                missing,
            )
        )
    earlier = [game.plain(made.text) for made in table.guesses if made.text is not None]
    if guess.text is not None and game.plain(guess.text) in earlier:
        raise Illegal(tr("That guess has been made already."))
    return replace(table, guesses=(*table.guesses, guess))


def _own_guess(table: View) -> View:
    """End the active player's turn with a guess: on to the challengers or, if easy, to scoring."""
    _require_open_window(table, tr("The active player cannot guess now."))
    return replace(table, phase=Phase.SCORE if table.options.easy else Phase.CHALLENGE)


def _challenge(table: View, player: int) -> View:
    """Check that a player may guess out of turn, and pay their fee to the active player."""
    if table.phase is not Phase.CHALLENGE:
        raise Illegal(tr("The others may guess only after the active player's guess or pass."))
    if player in table.guessers:
        raise Illegal(tr("Each player may guess only once."))
    if table.options.easy:
        return table
    held = table.scores[player]
    if held < CHALLENGE_FEE:
        raise Illegal(tr("It costs 2 crystals to guess in another player's turn."))
    if held < table.challenger_held:
        raise Illegal(tr("Whoever has fewer crystals must guess first."))
    table = _pay(_pay(table, player, -CHALLENGE_FEE), table.turn, CHALLENGE_FEE)
    return replace(table, challenger_held=held)


def _pass(table: View) -> View:
    """Pay for a pass and call for challengers or, in the junior game, end the turn."""
    _require_open_window(table, tr("A pass is not possible now."))
    if table.options.junior:
        return _end_junior_turn(table)
    return replace(_pay(table, table.turn, table.pass_pay), phase=Phase.CHALLENGE)


def _continue(table: View) -> View:
    """Close the challenges: go to scoring if anybody guessed, or else to the next turn."""
    if table.phase is not Phase.CHALLENGE:
        raise Illegal(tr("There is no guess or pass to continue from."))
    if table.guesses:
        return replace(table, phase=Phase.SCORE)
    return _begin_turn(replace(table, turn=_next_player(table)))


def _score(table: View, right: tuple[int, ...]) -> View:
    """Give the stake to each right guesser, take it from each wrong one, and end the round."""
    if table.phase is not Phase.SCORE:
        raise Illegal(tr("It is not time to score the card."))
    if not set(right) <= set(table.guessers):
        raise Illegal(tr("Only a player who guessed can be right."))
    for player in table.guessers:
        table = _pay(table, player, table.stake if player in right else -table.stake)
    return _end_round(table)


def _end_junior_turn(table: View) -> View:
    """Start the next turn, or end the round once everybody has had a turn with all twelve open."""
    if not table.stake:
        table = replace(table, last_turns=table.last_turns + 1)
    if table.last_turns == len(table.scores):
        return _end_round(table)
    return _begin_turn(replace(table, turn=_next_player(table)))


def _end_round(table: View) -> View:
    """Put the card away, and move the marker on or end the game."""
    table = _put_card_away(table)
    if table.round == table.options.rounds:
        return replace(table, phase=Phase.OVER)
    starter = table.options.starter
    turn = table.turn if starter is None else (starter + table.round) % len(table.scores)
    return replace(table, round=table.round + 1, turn=turn)


def _require_turn(table: View, otherwise: str) -> None:
    """Refuse a move unless the active player has rolled and is still in their turn."""
    if table.phase is not Phase.TURN:
        raise Illegal(tr("Roll the dice first.") if table.phase is Phase.ROLL else otherwise)


def _require_open_window(table: View, otherwise: str) -> None:
    """Refuse a guess or a pass before this turn's first window, unless none is left."""
    _require_turn(table, otherwise)
    if table.stake and not table.opened_this_turn:
        raise Illegal(tr("Open a window first."))


def _pay(table: View, player: int, crystals: int) -> View:
    """Add crystals to a player's score, or take them away, never below 0."""
    held = max(0, table.scores[player] + crystals)
    return replace(table, scores=game.with_item(table.scores, player, held))


def _begin_turn(table: View) -> View:
    """Clear the dice, and wait for a roll if there is one to make."""
    phase = Phase.ROLL if table.options.dice and table.stake else Phase.TURN
    return replace(table, phase=phase, opened_this_turn=0, dice=(), spent=(), challenger_held=0)


def _put_card_away(table: View) -> View:
    """Clear all that belongs to this card, and give the turn to the next player."""
    return View(table.options, table.scores, _next_player(table), round=table.round)


def _next_player(table: View) -> int:
    return (table.turn + 1) % len(table.scores)


def stop(state: State) -> State:
    """End the game between two cards, as if it had had only the rounds that were played."""
    played = max(1, state.table.round - 1)
    options = replace(state.table.options, rounds=played)
    return State(replace(state.table, options=options, round=played, phase=Phase.OVER))


def summary(state: State) -> dict[str, Any]:
    """Return this game's own keys in the output of `macroscope replay`."""
    table = state.table
    return {"scores": list(table.scores), "round": table.round, "covered": table.stake}


GAME = Game(
    "macroscope", range(2, 7), AnyMove, start, step, game.open_table, summary, player_counts, stop
)
