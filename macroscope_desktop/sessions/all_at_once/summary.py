"""What the winner's screen says of a finished game."""

from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.rules.all_at_once import Guess, Open, Score
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.wording import head_starts_moved
from macroscope_desktop.sessions.summary import Summary, praise


def summary_of(game: AllAtOnce) -> Summary:
    """Gather the scores, the stickers, the praise, and what became of the head starts."""
    record = game.record
    stickers: list[list[Sticker]] = [[] for _ in game.seats]
    scores, guessers, openers = [record.states[0].table.scores], [], []
    for move, before, after in zip(record.moves, record.states, record.states[1:], strict=False):
        match move:
            case Open():
                openers.append(before.table.turn)
            case Guess(player):
                guessers.append(player)
            case Score(right):
                scores.append(after.table.scores)
                card = game.dealing.recall(before.card or "")
                for seat in set(right):
                    stickers[seat].append(Sticker(card, before.table.guesses[seat]))
    return Summary(
        scores,
        game.dealing.played_cards(),
        stickers,
        praise(game.seats, stickers, guessers, openers),
        record.extras.jar_goals,
        head_starts_moved(game.seats, record.extras.head_start_changes),
    )
