"""What the winner's screen says of a game for crystals: scores, stickers and true praise."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import tr, trn

_MANY = 3  # pictures that are worth a mention, from whoever named the most


class Summary(NamedTuple):
    """How a finished game went."""

    scores: Sequence[Sequence[int]]  # at the start, and after each round
    cards: Sequence[Card]
    stickers: Sequence[Sequence[Sticker]]  # by seat
    praise: Sequence[str]  # likewise
    jar_goals: Sequence[int] = ()  # empty unless all have played for one jar
    note: str = ""  # for the whole table


def praise(
    seats: Sequence[Player],
    stickers: Sequence[Sequence[Sticker]],
    guessers: Sequence[int],
    openers: Sequence[int],
) -> list[str]:
    """Return a sentence for each seat on its best deed, given who made each guess and window."""
    counts = [len(won) for won in stickers]
    sentences = []
    for seat, (player, won) in enumerate(zip(seats, stickers, strict=True)):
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
