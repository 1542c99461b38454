"""What the winner's screen says of a picture game: scores, stickers and true praise."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.outcomes import measure_of
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import tr, tr_noop, trn

_MANY = 3  # pictures that are worth a mention, from whoever named the most


class Summary(NamedTuple):
    """How a finished game went."""

    scores: Sequence[Sequence[int]]  # at the start, and after each round
    cards: Sequence[Card]
    stickers: Sequence[Sequence[Sticker]]  # by seat
    praise: Sequence[str]  # likewise
    jar_goals: Sequence[int] = ()  # empty unless all have played for one jar
    note: str = ""  # for the whole table


class Praises(NamedTuple):
    """The sentences of praise that count a game's windows or squares: for one, and for several."""

    knew_card: tuple[str, str]
    knew_unnamed: tuple[str, str]
    opened: tuple[str, str]


_FOR_WINDOWS = Praises(
    (
        tr_noop("{name} knew “{card}” after {n} window."),
        tr_noop("{name} knew “{card}” after {n} windows."),
    ),
    (
        tr_noop("{name} knew a picture after {n} window."),
        tr_noop("{name} knew a picture after {n} windows."),
    ),
    (
        tr_noop("{name} opened {n} window for everybody."),
        tr_noop("{name} opened {n} windows for everybody."),
    ),
)


def stickers_won(dealing: Dealing) -> list[list[Sticker]]:
    """Return, by seat, the cards that each player has named in a game, in order."""
    record = dealing.record
    stickers: list[list[Sticker]] = [[] for _ in record.seats]
    namings = measure_of(record.game.name).namings
    for naming in namings(record.to_save(), record.states) if namings else ():
        stickers[naming.seat].append(Sticker(dealing.recall(naming.card), naming.windows))
    return stickers


def praise(
    seats: Sequence[Player],
    stickers: Sequence[Sequence[Sticker]],
    guessers: Sequence[int],
    openers: Sequence[int],
    praises: Praises = _FOR_WINDOWS,
) -> list[str]:
    """Return a sentence for each seat on its best deed, given who made each guess and window."""
    counts = [len(won) for won in stickers]

    def best_deed(seat: int, name: str, won: Sequence[Sticker]) -> str:
        if len(won) >= _MANY and sum(count >= len(won) for count in counts) == 1 < len(counts):
            return tr("{name} named the most pictures: {n}!", name=name, n=len(won))
        if won:
            card, windows, _ = min(won, key=attrgetter("windows"))
            knew = praises.knew_card if card.name else praises.knew_unnamed
            return trn(*knew, windows, name=name, card=card.name)
        if n := guessers.count(seat):
            return trn("{name} dared to guess.", "{name} dared to guess {n} times.", n, name=name)
        if n := openers.count(seat):
            return trn(*praises.opened, n, name=name)
        return tr("{name} stayed to the very end.", name=name)

    return [best_deed(seat, player.name, stickers[seat]) for seat, player in enumerate(seats)]
