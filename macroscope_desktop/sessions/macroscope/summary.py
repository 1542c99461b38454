"""What the winner's screen says of a finished game."""

from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.rules.macroscope import Guess, Open
from macroscope_desktop.sessions.macroscope import history
from macroscope_desktop.sessions.macroscope.session import Macroscope
from macroscope_desktop.sessions.summary import Summary, praise


def summary_of(game: Macroscope) -> Summary:
    """Gather the scores, the stickers and the praise."""
    states, moves = game.record.states, game.record.moves
    stickers: list[list[Sticker]] = [[] for _ in game.seats]
    scores = [states[0].table.scores]
    for position in history.round_ends(states):
        before = states[position]
        scores.append(states[position + 1].table.scores)
        for seat in history.right_guessers(moves[position]):
            card = game.dealing.recall(before.card or "")
            stickers[seat].append(Sticker(card, len(before.table.opened)))
    guessers = [move.player for move in moves if isinstance(move, Guess)]
    openers = [states[at].table.turn for at, move in enumerate(moves) if isinstance(move, Open)]
    sentences = praise(game.seats, stickers, guessers, openers)
    goals = states[0].table.options.jar_goals
    return Summary(scores, game.dealing.played_cards(), stickers, sentences, goals)
