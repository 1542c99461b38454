"""What the winner's screen says of a finished game."""

from macroscope_desktop.rules.all_at_once import Guess, Open, Score
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.wording import head_starts_moved
from macroscope_desktop.sessions.summary import Summary, praise, stickers_won


def summary_of(game: AllAtOnce) -> Summary:
    """Gather the scores, the stickers, the praise, and what became of the head starts."""
    record, stickers = game.record, stickers_won(game.dealing)
    scores, guessers, openers = [record.states[0].table.scores], [], []
    for move, before, after in zip(record.moves, record.states, record.states[1:], strict=False):
        match move:
            case Open():
                openers.append(before.table.turn)
            case Guess(player):
                guessers.append(player)
            case Score():
                scores.append(after.table.scores)
    drawn = {(state.table.artist, state.card) for state in record.states}
    named = [[s for s in won if (n, s.card.id) not in drawn] for n, won in enumerate(stickers)]
    had = record.view().options.head_starts or ()
    return Summary(
        scores,
        game.dealing.played_cards(),
        stickers,
        praise(game.seats, named, guessers, openers),
        record.extras.jar_goals,
        head_starts_moved(game.seats, had, record.extras.head_start_changes),
    )
