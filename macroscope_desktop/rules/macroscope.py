"""The rules of Macroscope."""

from collections.abc import Mapping
from enum import Enum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.rules.game import (
    Dealt,
    Game,
    Illegal,
    Move,
    leaders,
    plain,
    read_options,
    with_item,
)
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.words import tr, trn

TOKENS = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6)
STARTING_CRYSTALS = 2
CHALLENGE_FEE = 2
EASY_PASS = 2
MOST_ROUNDS = 20


class Options(Struct, frozen=True):
    variant: Literal["standard", "easy"] = "standard"
    dice: bool = True
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 10
    min_open: Annotated[int, Meta(ge=0, lt=WINDOWS)] = 0  # the house rule

    @property
    def easy(self) -> bool:
        return self.variant == "easy"

    @property
    def fee(self) -> int:
        return 0 if self.easy else CHALLENGE_FEE


class Card(Move, frozen=True, tag="card"):
    card: str
    tokens: tuple[int, ...]


class Roll(Move, frozen=True, tag="roll"):
    dice: tuple[int, ...]


class Open(Move, frozen=True, tag="open"):
    window: int


class Guess(Move, frozen=True, tag="guess"):
    player: int
    text: str | None = None


class Pass(Move, frozen=True, tag="pass"):
    pass


class Continue(Move, frozen=True, tag="continue"):
    pass


class Score(Move, frozen=True, tag="score"):
    right: tuple[int, ...]


class Phase(Enum):
    CARD = "card"
    ROLL = "roll"
    TURN = "turn"  # the active player opens windows, then guesses or passes
    CHALLENGE = "challenge"
    SCORE = "score"
    OVER = "over"


class View(Struct, frozen=True):
    """All that lies open on the table, which is everything but the picture."""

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

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.over else ()

    @property
    def covered(self) -> tuple[int, ...]:
        return tuple(window for window in range(WINDOWS) if window not in self.opened)

    @property
    def stake(self) -> int:
        return WINDOWS - len(self.opened)

    @property
    def guessers(self) -> tuple[int, ...]:
        return tuple(guess.player for guess in self.guesses)

    @property
    def pass_pay(self) -> int:
        return EASY_PASS if self.options.easy else self.opened_this_turn

    @property
    def unused_dice(self) -> tuple[int, ...]:
        return tuple(die for die in range(len(self.dice)) if die not in self.spent)

    def is_wild(self, die: int) -> bool:
        return all(self.tokens[window] != self.dice[die] for window in self.covered)

    def die_for(self, window: int) -> int | None:
        """The die that opening this window would spend. A matching one goes before a wild one."""
        matching = [die for die in self.unused_dice if self.dice[die] == self.tokens[window]]
        return next(iter(matching or filter(self.is_wild, self.unused_dice)), None)


class State(Dealt[View], frozen=True):
    card: str | None = None


AnyMove = Card | Roll | Open | Guess | Pass | Continue | Score


def start(players: int, first: int, raw_options: Mapping[str, Any]) -> State:
    options = read_options(raw_options, Options)
    return State(View(options, (0 if options.easy else STARTING_CRYSTALS,) * players, first))


def step(state: State, move: AnyMove) -> State:
    table = advance(state.table, move)
    if table.phase in (Phase.CARD, Phase.OVER):
        return State(table)
    return State(table, move.card if isinstance(move, Card) else state.card)


def advance(table: View, move: AnyMove) -> View:
    """No rule depends on the picture, so screens and bots can try a move on their view."""
    match move:
        case Card():
            return _deal(table, move.tokens)
        case Roll():
            return _roll(table, move.dice)
        case Open():
            return _open(table, move.window)
        case Guess():
            return _guess(table, move)
        case Pass():
            return _pass(table)
        case Continue():
            return _continue(table)
        case Score():
            return _score(table, move.right)


def objection(table: View, move: AnyMove) -> str | None:
    return GAME.objection(State(table), move)


def openable(table: View) -> tuple[int, ...]:
    return tuple(window for window in table.covered if not objection(table, Open(window)))


def challengers(table: View) -> tuple[int, ...]:
    """Who may still guess after the active player, clockwise from them."""
    count = len(table.scores)
    others = ((table.turn + offset) % count for offset in range(1, count))
    return tuple(player for player in others if not objection(table, Guess(player)))


def _deal(table: View, tokens: tuple[int, ...]) -> View:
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
    _need_turn(table, tr("No window may be opened now."))
    if table.opened_this_turn == 2:
        raise Illegal(tr("Two windows are the most for one turn."))
    if window not in table.covered:
        raise Illegal(tr("That window is not covered."))
    if table.options.dice:
        die = table.die_for(window)
        if die is None:
            raise Illegal(tr("No die shows a {number}.", number=table.tokens[window]))
        table = replace(table, spent=(*table.spent, die))
    opened = (*table.opened, window)
    table = replace(table, opened=opened, opened_this_turn=table.opened_this_turn + 1)
    return table if table.stake else _put_card_away(_pay(table, table.turn, table.pass_pay))


def _guess(table: View, guess: Guess) -> View:
    if guess.player not in range(len(table.scores)):
        raise Illegal(tr("There is no such player."))
    table = _own_guess(table) if guess.player == table.turn else _challenge(table, guess.player)
    if (missing := table.options.min_open - len(table.opened)) > 0:
        raise Illegal(
            trn(
                "House rule: no guess until {n} more window is open.",
                "House rule: no guess until {n} more windows are open.",
                missing,
            )
        )
    earlier = [plain(made.text) for made in table.guesses if made.text is not None]
    if guess.text is not None and plain(guess.text) in earlier:
        raise Illegal(tr("That guess has been made already."))
    return replace(table, guesses=(*table.guesses, guess))


def _own_guess(table: View) -> View:
    _need_open_window(table, tr("The active player cannot guess now."))
    return replace(table, phase=Phase.SCORE if table.options.easy else Phase.CHALLENGE)


def _challenge(table: View, player: int) -> View:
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
    _need_open_window(table, tr("A pass is not possible now."))
    return replace(_pay(table, table.turn, table.pass_pay), phase=Phase.CHALLENGE)


def _continue(table: View) -> View:
    if table.phase is not Phase.CHALLENGE:
        raise Illegal(tr("There is no guess or pass to continue from."))
    if table.guesses:
        return replace(table, phase=Phase.SCORE)
    return _begin_turn(replace(table, turn=_next_player(table)))


def _score(table: View, right: tuple[int, ...]) -> View:
    if table.phase is not Phase.SCORE:
        raise Illegal(tr("It is not time to score the card."))
    if not set(right) <= set(table.guessers):
        raise Illegal(tr("Only a player who guessed can be right."))
    for player in table.guessers:
        table = _pay(table, player, table.stake if player in right else -table.stake)
    table = _put_card_away(table)
    if table.round == table.options.rounds:
        return replace(table, phase=Phase.OVER)
    return replace(table, round=table.round + 1)


def _need_turn(table: View, otherwise: str) -> None:
    if table.phase is not Phase.TURN:
        raise Illegal(tr("Roll the dice first.") if table.phase is Phase.ROLL else otherwise)


def _need_open_window(table: View, otherwise: str) -> None:
    _need_turn(table, otherwise)
    if not table.opened_this_turn:
        raise Illegal(tr("Open a window first."))


def _pay(table: View, player: int, crystals: int) -> View:
    held = max(0, table.scores[player] + crystals)
    return replace(table, scores=with_item(table.scores, player, held))


def _begin_turn(table: View) -> View:
    phase = Phase.ROLL if table.options.dice else Phase.TURN
    return replace(table, phase=phase, opened_this_turn=0, dice=(), spent=(), challenger_held=0)


def _put_card_away(table: View) -> View:
    return View(table.options, table.scores, _next_player(table), round=table.round)


def _next_player(table: View) -> int:
    return (table.turn + 1) % len(table.scores)


def view(state: State, viewer: int | None) -> View:
    return state.table


def summary(state: State) -> dict[str, Any]:
    table = state.table
    return {"scores": list(table.scores), "round": table.round, "covered": table.stake}


GAME = Game("macroscope", range(2, 7), AnyMove, start, step, view, summary)
