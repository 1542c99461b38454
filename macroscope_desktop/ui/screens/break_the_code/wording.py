"""What the table says."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from macroscope_desktop.controllers.break_the_code.session import BreakTheCode
from macroscope_desktop.controllers.break_the_code.set_up import LESSON_CARDS
from macroscope_desktop.controllers.break_the_code.thinking import Insight
from macroscope_desktop.rules.break_the_code import Ask, Asked, Guessed, Phase, View
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.break_the_code import questions
from macroscope_desktop.ui.shared.table.results import who_won
from macroscope_desktop.words import listed, tr, tr_noop, trn

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes import Contradiction

# For each of LESSON_CARDS: what is said before it is asked, and while its answer is the latest.
_LESSON = (
    (
        tr_noop(
            "{name} hides five tiles, sorted from low to high. Each number exists once in red and "
            "once in blue, but both 5s are green. Press the card with the star."
        ),
        tr_noop("The answer is on the right: two 0s. Your memo pad shows a red and a blue one."),
    ),
    (
        tr_noop("{name} asked about your tiles, and the app answered. Ask the next starred card."),
        tr_noop(
            "Two green 5s! When you play with other people, your tiles and memo pad are behind "
            "your screen. The others look away while it is open."
        ),
    ),
    (
        tr_noop("Only the last tile is missing. The sum will tell you, but you must answer too."),
        tr_noop("You have both answered. Your memo pad has worked out what the sum means."),
    ),
)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def only(player: Player) -> str:
    return tr("Only {name} may look.", name=player.name)


def champions(table: View) -> tuple[int, ...]:
    """With three or four, the trophy is for those who declared first."""
    if table.players == 2:
        return table.winners
    return tuple(seat for seat, rank in enumerate(table.ranks) if rank == 1)


def prompt(game: BreakTheCode, viewer: int | None) -> str:
    """What has just happened, and what happens next."""
    table = game.view()
    news = _news(game, table)
    if table.over:
        return sentences(who_won([game.seats[seat].name for seat in champions(table)]), news)
    if viewer is None or game.solo is not None:
        return sentences("" if game.hands else news, _next(game, table))
    if viewer == game.awaited:
        return sentences(only(game.seats[viewer]), _your_move(game, table))
    if game.asking_who_else:
        return sentences(only(game.seats[viewer]), _next(game, table))
    own_news = news if news and table.history[-1].player == viewer else ""
    return sentences(only(game.seats[viewer]), own_news, tr("Hide your screen when you are done."))


def _news(game: BreakTheCode, table: View) -> str:
    """A guess, or a computer's question, which nobody saw being picked."""
    last = table.history[-1] if table.history else None
    if last is None or (isinstance(last, Asked) and last.player in game.people):
        return ""
    return commentary(table, game.seats)


def _next(game: BreakTheCode, table: View) -> str:
    names = [game.seats[seat].name for seat in game.hands]
    if game.asking_who_else:
        question = tr("Who else wants to guess now, with {names}?", names=listed(names))
        return f"{question}\n{tr('Each player may guess only once.')}"
    if game.awaited is not None:
        solo = game.solo is not None
        return _your_move(game, table) if solo else _their_move(game, table, game.awaited)
    if names:
        return tr("Is the guess right?")
    name = game.seats[table.turn].name
    if not game.can_go_on:
        return tr("{name} is thinking…", name=name)
    if game.takes_calls:
        return tr("Guess now, or let {name} play.", name=name)
    return tr("It is {name}'s turn.", name=name)


def _their_move(game: BreakTheCode, table: View, seat: int) -> str:
    name = game.seats[seat].name
    if table.phase is Phase.REPLY:
        return tr("{name}, get it right to share the win.", name=name)
    if table.phase is Phase.PLAY and not game.hands:
        return tr("It is {name}'s turn.", name=name)
    return tr("{name}, make your guess.", name=name)


def _your_move(game: BreakTheCode, table: View) -> str:
    if table.phase is Phase.REPLY:
        return tr("Get it right to share the win.")
    if table.phase is Phase.LAST_GUESSES:
        return tr("No cards are left, so make your guess.")
    return tr("Make your guess.") if game.hands else tr("Your turn: ask a card, or guess.")


def guessing(view: View, *, confirming: bool) -> str:
    if not confirming:
        stake = tr("Get it right to share the win.") if view.phase is Phase.REPLY else ""
        return stake or tr("Tap or drag tiles to build your guess.")
    if view.players == 2 and not view.may_pass:
        return tr("Are you sure? A wrong guess costs your turn.")
    return tr("Are you sure? You cannot guess again.")


def _guessed(guess: Guessed, name: str) -> str:
    if guess.tiles == ():
        return tr("{name} passed.", name=name)
    if guess.right:
        return tr("{name} guessed right!", name=name)
    return tr("{name} guessed wrong.", name=name)


def commentary(table: View, seats: Sequence[Player]) -> str:
    """The latest move."""
    if not table.history:
        return tr("The tiles are dealt.")
    last = table.history[-1]
    name = seats[last.player].name
    if isinstance(last, Guessed):
        return _guessed(last, name)
    return tr("{name} asked: {question}", name=name, question=questions.asked(last.ask))


def verdict(guess: Guessed) -> str:
    if guess.tiles == ():
        return tr("Passed")
    return tr("Guessed right") if guess.right else tr("Guessed wrong")


def status(game: BreakTheCode, table: View, seat: int) -> str:
    """Under a player's screen."""
    if seat in game.hands:
        return tr("I know it!")
    if table.over or seat in table.declared or seat not in table.in_play:
        return outcome(table, seat)
    return ""


def outcome(table: View, seat: int) -> str:
    if table.players > 2 and (rank := table.ranks[seat]):
        return tr("Place {n}", n=rank)
    own = [guess for guess in table.guesses if guess.player == seat]
    return verdict(own[-1]) if own else tr("No guess")


def remark(insight: Insight, *, guessing: bool) -> str:
    if insight.codes_left is None:
        return ""
    count = trn("{n} code is left.", "{n} codes are left.", insight.codes_left)
    advice = insight.advice
    if not advice or (guessing and isinstance(advice.move, Ask)):
        return count
    return f"{count}\n{advice.reason}"


def warning(found: "Contradiction | None", view: View) -> str:
    if found is None:
        return ""
    if found.own_tiles:
        names = questions.tile_names(found.own_tiles)
        return tr("This cannot be right. Your own rack has: {tiles}.", tiles=names)
    if found.answer is None:
        return tr("You have tried this guess before.")
    event = view.asked[found.answer]
    if view.players == 2 and (given := event.answers[1 - (view.viewer or 0)]) is not None:
        return tr(
            "This does not fit the answer “{answer}”.", answer=questions.answer(event.ask, given)
        )
    return tr("This does not fit the answers to “{question}”", question=questions.asked(event.ask))


def lesson_card(table: View) -> str | None:
    return next((card for card in LESSON_CARDS if card in table.cards), None)


def hint(table: View, rival: Player, *, guessing: bool, sure: bool) -> str:
    if table.over:
        return tr(
            "That is the whole game. With three or four, you all guess the tiles in the centre."
        )
    if table.phase is Phase.REPLY:
        return tr("You went first, so {name} gets one guess in reply.", name=rival.name)
    if table.turn:
        last = table.history[-1]
        if isinstance(last, Asked) and last.ask.card in LESSON_CARDS:
            return tr(_LESSON[LESSON_CARDS.index(last.ask.card)][1])
        return tr("Now {name} asks about your tiles. The app answers for you.", name=rival.name)
    if guessing:
        return tr("Your guess starts from your memo pad. Tap a tile to put it in or take it out.")
    if sure or not (card := lesson_card(table)):
        return tr("Only one code fits all the answers. Press Guess!")
    return tr(_LESSON[LESSON_CARDS.index(card)][0], name=rival.name)
