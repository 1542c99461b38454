"""The family's sticker albums, worked out from their games and their prizes.

Only rounds that have ended count. So an album looks the same whichever card lies under the lid of
an unfinished game.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks.builtin import builtin_card, builtin_deck, set_id_of
from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.sets import CardSet, card_sets
from macroscope_desktop.family.history import History, outcomes_now
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.measure import Naming
from macroscope_desktop.family.outcomes import Outcome, namings_in
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage.album import Album, AlbumFile, combined, merge
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.system.background import LatestTask, stop_if_cancelled
from macroscope_desktop.words import Refusal, language, tr, trn

_GEM = "1F48E"


class AlbumPage(NamedTuple):
    """One player's stickers of one set, of one family deck or of some other kind."""

    title: str
    source: CardSet | Deck | None
    stickers: Sequence[Sticker]  # the newest first
    gaps: int = 0  # how many of its cards are still to be won
    cover: str = ""  # an emoji's code, unless it is a deck's page or the one that has all

    @property
    def progress(self) -> str:
        """How full it is, in words: "3 of 10"."""
        have = len(self.stickers)
        if self.source is None:
            return trn("{n} sticker", "{n} stickers", have)
        return tr("{have} of {all}", have=have, all=have + self.gaps)


class _Played(NamedTuple):
    """What was named in a game that is not in the history."""

    order: float
    seats: Sequence[Player]
    namings: Sequence[Naming]


class _Sources(NamedTuple):
    """What albums are made of, besides the history."""

    decks: Sequence[Deck]
    cards: Mapping[str, Card]  # of those decks, by id
    games: Sequence[_Played]


class Albums(QObject):
    """Reads the history, the other games and the family's decks, and lays out anybody's album."""

    changed = Signal()

    def __init__(self, household: Household, parent: QObject) -> None:
        super().__init__(parent)
        self._household = household
        self.history = History(household, self)
        self.history.changed.connect(self.changed)
        self._sources: _Sources | None = None
        self._reading = LatestTask()
        read = partial(_read_sources, household.library, _left_saves(household))
        self._reading.start(self, read, self._take_sources)

    @property
    def is_read(self) -> bool:
        """Whether everything has been read, so that the albums are complete."""
        return self.history.is_read and self._sources is not None

    def stop(self) -> None:
        """Stop reading."""
        self.history.stop()
        self._reading.cancel()

    def card(self, card_id: str) -> Card | None:
        """Find a built-in card, retired or not, or one that is in a family deck today."""
        own = self._sources.cards.get(card_id) if self._sources else None
        return own or builtin_card(card_id, language())

    def stickers(self, player: Player) -> list[Sticker]:
        """Return each of a player's stickers at its best, the newest first."""
        games: list[Outcome | _Played] = [*self.history.outcomes]
        games += self._sources.games if self._sources else ()
        won = [
            (order, Sticker(card, naming.windows))
            for order, naming in _namings(self._household, player, games)
            if (card := self.card(naming.card))
        ]
        for prize in stored_album(self._household, player).prizes:
            if card := self.card(prize.card):
                won.append((prize.at, Sticker.prize(card, shiny=prize.shiny)))
        best: dict[str, Sticker] = {}
        for _, new in sorted(won, key=itemgetter(0)):
            best[new.card.id] = min(best.get(new.card.id, new), new, key=_rank)
        return list(reversed(best.values()))

    def pages(self, stickers: Sequence[Sticker]) -> list[AlbumPage]:
        """Sort stickers onto pages: all, sets begun, family decks, retired cards, other sets."""
        decks = []
        for deck in self._sources.decks if self._sources else ():
            ids = {card.id for card in deck.cards}
            own = [sticker for sticker in stickers if sticker.card.id in ids]
            if deck.is_for_drawings:  # everybody's, whoever drew or named them
                won = {sticker.card.id for sticker in own}
                own += [Sticker.prize(c, shiny=False) for c in deck.cards[::-1] if c.id not in won]
            decks.append(AlbumPage(deck.name, deck, own, len(ids) - len(own)))
        retired = [each for each in stickers if each.card.builtin and not set_id_of(each.card.id)]
        rare = [AlbumPage(tr("Rare stickers"), None, retired, cover=_GEM)] if retired else []
        everything = [AlbumPage(tr("All stickers"), None, stickers)] if stickers else []
        sets = _set_pages(stickers)
        begun = sum(bool(page.stickers) for page in sets)
        return [*everything, *sets[:begun], *decks, *rare, *sets[begun:]]

    def nearest_set(self, player: Player) -> AlbumPage:
        """Return the page of a full set that has no scene yet, or else the fullest other."""
        pages = _set_pages(self.stickers(player))
        made = [card_sets().get(name) for name in stored_album(self._household, player).scenes]
        waiting = (page for page in pages if page.gaps or page.source not in made)
        return min(waiting, key=lambda page: page.gaps > 0, default=pages[0])

    def _take_sources(self, sources: _Sources) -> None:
        self._sources = sources
        self.changed.emit()


def _set_pages(stickers: Sequence[Sticker]) -> list[AlbumPage]:
    """Return every set's page: those begun, with the most stickers first, and then the others."""
    by_set: dict[str, list[Sticker]] = defaultdict(list)
    for sticker in stickers:
        by_set[set_id_of(sticker.card.id)].append(sticker)
    pages = []
    for name, each in card_sets().items():
        own, cover = by_set[name], builtin_card(each.cover, language())
        gaps = len(each.cards) - len(own)
        pages.append(AlbumPage(tr(each.title), each, own, gaps, cover.emoji if cover else ""))
    return sorted(pages, key=lambda page: (-len(page.stickers), page.gaps if page.stickers else 0))


def cards_owned(household: Household, player: Player, *, without: str | None = None) -> set[str]:
    """Return the ids of a player's stickers at once, for a caller that cannot wait for `Albums`.

    The game whose id is `without` does not count.
    """
    games: list[Outcome | _Played] = [o for o in outcomes_now(household) if o.id != without]
    games += _replayed(save for save in _left_saves(household) if save.id != without)
    named = {naming.card for _, naming in _namings(household, player, games)}
    return named | {prize.card for prize in stored_album(household, player).prizes}


def stored_album(household: Household, player: Player) -> Album:
    """Return a player's prizes and scenes, with those of the profiles joined with theirs."""
    stored = household.album_file.value.players
    return reduce(combined, (stored.get(key, Album()) for key in household.ids_of(player)))


def store_album(household: Household, player: Player, added: Album) -> None:
    """Add prizes, or stickers in scenes, to a player's own album."""
    file = household.album_file
    file.store(merge(file.value, AlbumFile(players={player.id: added})))


def _namings(
    household: Household, player: Player, games: Iterable[Outcome | _Played]
) -> Iterator[tuple[float, Naming]]:
    """Yield each time that a player named a card in these games, with the game's `order`."""
    ids = household.ids_of(player)
    for game in games:
        if seats := [seat for seat, seated in enumerate(game.seats) if seated.id in ids]:
            yield from ((game.order, naming) for naming in game.namings if naming.seat in seats)


def _rank(sticker: Sticker) -> tuple[bool, bool, int]:
    """Order two stickers of one card: shiny first, then named, then named sooner."""
    return not sticker.is_shiny, sticker.is_prize, sticker.windows


def _left_saves(household: Household) -> Iterator[Save]:
    """Return the games that are unfinished or put away. The latter are read as they are taken."""
    return chain(household.saves.unfinished(), household.saves.each_put_away())


def _replayed(saves: Iterable[Save]) -> Iterator[_Played]:
    for save in saves:
        stop_if_cancelled()
        with suppress(Refusal):  # it is set aside when somebody opens it
            yield _Played(save.order, save.seats, namings_in(save))


def _read_sources(library: Library, saves: Iterable[Save]) -> _Sources:
    """Read the family's decks that have cards, and replay these games."""
    games = list(_replayed(saves))
    builtin_card("", language())  # reads the card tables here, and not in a frame
    builtin_deck(language())
    card_sets()
    decks = [deck for deck in library.decks() if deck.cards]
    cards = {card.id: card for deck in reversed(decks) for card in deck.cards}
    return _Sources(decks, cards, games)
