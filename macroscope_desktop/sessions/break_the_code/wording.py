"""The table's sentences: the top line, the reports of moves, and the assistant's remarks."""

from collections.abc import Sequence

from macroscope_desktop.rules.break_the_code import Asked, Guessed, Phase, View
from macroscope_desktop.rules.break_the_code.phrases import statement
from macroscope_desktop.rules.break_the_code.tiles import rack_size
from macroscope_desktop.sessions.break_the_code import questions
from macroscope_desktop.sessions.break_the_code.desk import DeskSight
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.break_the_code.tutor import Hint, HintKind
from macroscope_desktop.sessions.wording import who_won
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import listed, sentences, tr, tr_noop, trn

# What the hint button does next, for each kind of hint that may be showing.
_NEXT_HELP = {
    HintKind.REMARK: (tr_noop("Hint"), "learn"),
    HintKind.NUDGE: (tr_noop("Tell me more"), "search"),
    HintKind.STEP: (tr_noop("Cross them out"), "pen"),
    HintKind.MISTAKE: (tr_noop("Rub it out"), "eraser"),
}
# How a screen reader names a cell of the pad.
STATES = {
    "open": tr_noop("{what}: not marked"),
    "crossed": tr_noop("{what}: crossed out"),
    "circled": tr_noop("{what}: circled"),
    "impossible": tr_noop("{what}: impossible"),
}
TILE_RULES = (
    tr_noop(
        "There is one red and one blue tile of each number from 0 to 9, but both 5s are green."
    ),
    tr_noop("A rack always goes from low to high. Of two equal numbers, red stands on the left."),
)


def aim(players: int) -> str:
    """Word what this many players try to do."""
    if players == 2:
        return tr("Be the first to work out the other player's five tiles.")
    return tr("Be the first to work out the tiles in the centre.")


def tiles_of(player: Player | None) -> str:
    """Name a player's rack or, for None, the centre."""
    return tr("{name}'s tiles", name=player.name) if player else tr("The tiles in the centre")


def only_may_look(player: Player) -> str:
    """Return the warning that the screen is for this player alone."""
    return tr("Only {name} may look.", name=player.name)


def champions(table: View) -> tuple[int, ...]:
    """Return who gets the trophy: among three or four, only those who declared first."""
    if table.players == 2:
        return table.winners
    return tuple(seat for seat, rank in enumerate(table.ranks) if rank == 1)


def prompt(sight: Sight) -> str:
    """Return the top line: what has just happened, and what happens next."""
    if sight.draft or (sight.over and sight.desk):
        return _next_step(sight)
    return sentences(_result(sight), "" if sight.late else _news(sight), _next_step(sight))


def spoken_prompt(sight: Sight) -> str:
    """Return the top line for the voice, which has read the news already."""
    return sentences("" if sight.desk else _result(sight), _next_step(sight))


def private_prompt(sight: Sight, seat: int) -> str:
    """Return the top line of a screen that one player has while the others look away."""
    return sentences(only_may_look(sight.seats[seat]), _task(sight, seat) if sight.desk else "")


def whose_turn(sight: Sight) -> str:
    """Name the player in turn."""
    return tr("It is {name}'s turn.", name=sight.seats[sight.public.turn].name)


def still_solving(sight: Sight) -> str:
    """Name the losers who are at work on the code, if there are any."""
    names = [sight.seats[seat].name for seat in sight.solving]
    return sentences(*(tr("{name} is still solving.", name=name) for name in names))


def _result(sight: Sight) -> str:
    """Word who has won, once the game is over, or which loser has found the code since."""
    if sight.late:
        return praise(sight, sight.late[-1])
    names = [sight.seats[seat].name for seat in champions(sight.public)]
    return who_won(names) if sight.over else ""


def _news(sight: Sight) -> str:
    """Word the latest guesses, or a computer's question, which nobody saw being picked."""
    table = sight.public
    if guesses := table.latest_guesses:
        named = champions(table) if sight.over else ()  # as the winners
        news = (guess for guess in guesses if guess.player not in named)
        return sentences(*(move_made(guess, sight.seats) for guess in news))
    unseen = table.history and sight.seats[table.history[-1].player].is_computer and not sight.hands
    return move_made(table.history[-1], sight.seats) if unseen else ""


def _task(sight: Sight, seat: int) -> str:
    """Word what a person can do behind their screen."""
    if sight.draft or sight.over or sight.undecided:
        return _next_step(sight)
    if seat == sight.awaited and not sight.paper:
        return _direct_instruction(sight)
    own = (guess for guess in sight.public.latest_guesses if guess.player == seat)
    news = sentences(*(move_made(guess, sight.seats) for guess in own))
    return sentences(news, tr("Hide your screen when you are done."))


def _next_step(sight: Sight) -> str:
    """Word what the table is waiting for."""
    names = [sight.seats[seat].name for seat in sight.hands]
    if sight.draft:
        return _draft_instruction(sight, sight.draft)
    if sight.over:
        return _after_the_end(sight)
    waited_for = sight.undecided or (sight.studying if sight.awaited is None else ())
    if waited_for and sight.seat not in (None, *waited_for):
        return tr("Waiting for {names}…", names=listed([sight.seats[s].name for s in waited_for]))
    if sight.undecided:
        question = tr("Who else wants to guess now, with {names}?", names=listed(names))
        return sentences(question, tr("Each player may guess only once."))
    if sight.awaited is not None:
        own = sight.seat == sight.awaited and not sight.yet_to_look
        return _direct_instruction(sight) if own else _named_instruction(sight, sight.awaited)
    if names:
        return tr("Is the guess right?")
    name = sight.seats[sight.public.turn].name
    if not sight.can_go_on:
        return tr("{name} is thinking…", name=name)
    if sight.takes_calls:
        return tr("Guess now, or let {name} play.", name=name)
    return whose_turn(sight)


def _after_the_end(sight: Sight) -> str:
    """Word what a loser may still do."""
    if sight.desk:
        return tr("Ask and guess as often as you like. The result stays as it is.")
    if sight.solving or not sight.solvers:
        return still_solving(sight)
    return trn(
        "{names} can still work out the code, just for fun.",
        "{names} can each still work out the code, just for fun.",
        len(sight.solvers),
        names=listed([sight.seats[seat].name for seat in sight.solvers]),
    )


def _named_instruction(sight: Sight, seat: int) -> str:
    """Tell a player by name what to do, at the public table."""
    name, phase = sight.seats[seat].name, sight.public.phase
    if sight.yet_to_look:
        return tr("{name}, copy your tiles onto paper.", name=name)
    if phase is Phase.REPLY:
        return tr("{name}, get it right to share the win.", name=name)
    if phase is not Phase.PLAY or sight.hands:
        return tr("{name}, make your guess.", name=name)
    if sight.paper:
        return tr("{name}, pick a card.", name=name)
    return whose_turn(sight)


def _direct_instruction(sight: Sight) -> str:
    """Tell the player at the desk what to do."""
    if sight.public.phase is Phase.REPLY:
        return tr("Get it right to share the win.")
    if sight.public.phase is Phase.LAST_GUESSES:
        return tr("No cards are left, so make your guess.")
    return tr("Make your guess.") if sight.hands else tr("Your turn: ask a card, or guess.")


def _draft_instruction(sight: Sight, draft: Draft) -> str:
    """Tell the guesser how to build a guess, or what confirming it would risk."""
    table = sight.public
    if not draft.confirming:
        stake = tr("Get it right to share the win.") if table.phase is Phase.REPLY else ""
        return stake or tr("Press tiles to build your guess.")
    if sight.over:
        return tr("Is this the code?")
    if table.players == 2 and not table.can_pass(draft.seat):
        return tr("Are you sure? A wrong guess costs your turn.")
    return tr("Are you sure? You cannot guess again.")


def move_made(
    event: Asked | Guessed | None, seats: Sequence[Player], *, aloud: bool = False
) -> str:
    """Word a question or a guess's verdict in one sentence. None is the deal."""
    if event is None:
        return tr("The tiles are dealt.")
    name = seats[event.player].name
    if isinstance(event, Asked):
        question = questions.asked(event.ask, aloud=aloud)
        return tr("{name} asked: {question}", name=name, question=question)
    if event.tiles == ():
        return tr("{name} passed.", name=name)
    if event.right:
        return tr("{name} guessed right!", name=name)
    return tr("{name} guessed wrong.", name=name)


def report(event: Asked | Guessed, seats: Sequence[Player], *, aloud: bool = False) -> str:
    """Word a move together with every answer to it, for the voice if `aloud`."""
    if isinstance(event, Guessed):
        return move_made(event, seats)
    answers = ((who, it) for who, it in zip(seats, event.answers, strict=True) if it is not None)
    given = (
        f"{who.name}: {statement(event.ask, it, rack_size(len(seats)))}" for who, it in answers
    )
    return sentences(move_made(event, seats, aloud=aloud), *given)


def verdict(guess: Guessed) -> str:
    """Word how a guess came out, without its player."""
    if guess.tiles == ():
        return tr("Passed")
    return tr("Guessed right") if guess.right else tr("Guessed wrong")


def status(sight: Sight, seat: int) -> str:
    """Return the words under a player's screen."""
    table = sight.public
    if seat in sight.hands:
        return tr("I know it!")
    if table.over or seat in table.declared or seat not in table.in_play:
        return outcome(sight, seat)
    return ""


def outcome(sight: Sight, seat: int) -> str:
    """Word a player's rank, or else their last guess."""
    table = sight.public
    if seat in sight.late:
        return tr("Solved afterwards")
    if table.players > 2 and (rank := table.ranks[seat]):
        return tr("Rank {n}", n=rank)
    own = [guess for guess in table.guesses if guess.player == seat]
    return verdict(own[-1]) if own else tr("No guess")


def next_help(hint: Hint | None) -> tuple[str, str]:
    """Return the label and the icon of the hint button, while this hint is shown."""
    label, icon = _NEXT_HELP[hint.kind if hint else HintKind.REMARK]
    return tr(label), icon


def remark(desk: DeskSight) -> str:
    """Word the assistant's count of the codes left, and the coach's reason."""
    if desk.codes_left is None:
        return ""
    count = trn("{n} code is left.", "{n} codes are left.", desk.codes_left)
    return sentences(count, desk.reason)


def praise(sight: Sight, seat: int) -> str:
    """Return one sentence on the best thing that this player did. It counts their own questions."""
    table, name = sight.public, sight.seats[seat].name
    if seat in sight.late:
        return tr("{name} kept going, and broke the code!", name=name)
    if right := next((g for g in table.guesses if g.player == seat and g.right), None):
        return trn(
            "{name} broke the code after {n} question.",
            "{name} broke the code after {n} questions.",
            sum(asked.player == seat for asked in table.asked[: right.after]),
            name=name,
        )
    if count := sum(asked.player == seat for asked in table.asked):
        return trn("{name} asked {n} question.", "{name} asked {n} questions.", count, name=name)
    if any(guess.player == seat and guess.tiles for guess in table.guesses):
        return tr("{name} dared to guess.", name=name)
    return tr("{name} stayed to the very end.", name=name)
