"""The stickers, the scores by round and a true word of praise, for the winner's screen."""

from collections.abc import Sequence
from operator import attrgetter

from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.rules.macroscope import Guess, Open
from macroscope_desktop.sessions.macroscope import history
from macroscope_desktop.sessions.macroscope.session import Macroscope
from macroscope_desktop.words import tr, trn

_MANY = 3  # pictures that are worth a mention, from whoever named the most


def stickers_won(game: Macroscope) -> list[list[Sticker]]:
    """Return the cards that each seat named, in order."""
    won: list[list[Sticker]] = [[] for _ in game.seats]
    for position in history.round_ends(game.record.states):
        before = game.record.states[position]
        for seat in history.right_guessers(game.record.moves[position]):
            card = game.dealing.recall(before.card or "")
            won[seat].append(Sticker(card, len(before.table.opened)))
    return won


def scores_by_round(game: Macroscope) -> list[tuple[int, ...]]:
    """Return the scores at the start, and after each round."""
    states = game.record.states
    ends = (states[position + 1] for position in history.round_ends(states))
    return [state.table.scores for state in (states[0], *ends)]


def praise(game: Macroscope, stickers: Sequence[Sequence[Sticker]]) -> list[str]:
    """Return one sentence for each seat, on the best thing that this player did."""
    moves = list(zip(game.record.moves, game.record.states, strict=False))
    guessers = [move.player for move, _ in moves if isinstance(move, Guess)]
    openers = [before.table.turn for move, before in moves if isinstance(move, Open)]
    counts = [len(won) for won in stickers]
    sentences = []
    for seat, (player, won) in enumerate(zip(game.seats, stickers, strict=True)):
        if len(won) >= _MANY and sum(count >= len(won) for count in counts) == 1 < len(counts):
            sentence = tr("{name} named the most pictures: {n}!", name=player.name, n=len(won))
        elif won:
            sentence = _for_sticker(player.name, min(won, key=attrgetter("windows")))
        else:
            sentence = _for_effort(player.name, guessers.count(seat), openers.count(seat))
        sentences.append(sentence)
    return sentences


def _for_sticker(name: str, sticker: Sticker) -> str:
    """Praise a player for the card that they named with the fewest windows."""
    if not sticker.card.name:
        return trn(
            "{name} knew a picture after {n} window.",
            "{name} knew a picture after {n} windows.",
            sticker.windows,
            name=name,
        )
    return trn(
        "{name} knew “{card}” after {n} window.",
        "{name} knew “{card}” after {n} windows.",
        sticker.windows,
        name=name,
        card=sticker.card.name,
    )


def _for_effort(name: str, guesses: int, windows: int) -> str:
    """Praise a player who named nothing, for the guesses made or the windows opened."""
    if guesses:
        return trn("{name} dared to guess.", "{name} dared to guess {n} times.", guesses, name=name)
    if windows:
        return trn(
            "{name} opened {n} window for everybody.",
            "{name} opened {n} windows for everybody.",
            windows,
            name=name,
        )
    return tr("{name} stayed to the very end.", name=name)
