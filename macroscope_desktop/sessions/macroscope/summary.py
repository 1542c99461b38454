"""What the winner's screen says of a finished game."""

from macroscope_desktop.rules.macroscope import Guess, Open
from macroscope_desktop.sessions.macroscope.history import round_ends
from macroscope_desktop.sessions.macroscope.session import Macroscope
from macroscope_desktop.sessions.summary import Summary, praise, stickers_won


def summary_of(game: Macroscope) -> Summary:
    """Gather the scores, the stickers and the praise."""
    states, moves = game.record.states, game.record.moves
    stickers = stickers_won(game.dealing)
    scores = [states[0].table.scores, *(states[at + 1].table.scores for at in round_ends(states))]
    guessers = [move.player for move in moves if isinstance(move, Guess)]
    openers = [states[at].table.turn for at, move in enumerate(moves) if isinstance(move, Open)]
    sentences = praise(game.seats, stickers, guessers, openers)
    goals = states[0].table.options.jar_goals
    return Summary(scores, game.dealing.played_cards(), stickers, sentences, goals)
