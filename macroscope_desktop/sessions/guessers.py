"""Macroscope's computer players: they learn the cards, and think about the open windows."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from macroscope_desktop.decks import is_match, limits
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.rules.game import plain
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import View, openable
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.hidden_picture import cut, window_area
from macroscope_desktop.sessions.likeness import small_pixels
from macroscope_desktop.sessions.offers import Offers
from macroscope_desktop.sessions.pictures import look_of
from macroscope_desktop.system.background import LatestTask, stop_if_cancelled
from macroscope_desktop.words import language

if TYPE_CHECKING:
    from macroscope_desktop.bots.pictures import Hunch, Memory
    from macroscope_desktop.bots.pictures.eye import Floats

_SIDE = 148  # pixels along a card while it is learnt; the windows fall on whole pixels, nearly
_LONGEST_WAIT = 4.0  # seconds from the start of learning, after which they play with what they know
_TASK_LENGTH = 0.05  # seconds of learning before other background work gets its turn
_IDLE_AFTER = 60  # seconds without a move, after which learning rests


class Thought(NamedTuple):
    """A window to open, or a guess. With neither, it is a pass or no challenge."""

    window: int | None = None
    guess: Card | None = None
    text: str = ""  # the guess as it is recorded


def simplest_move(view: View, player: int) -> Thought:
    """Open a window if the player must, and otherwise keep quiet. It needs no thinking."""
    windows = openable(view) if player == view.turn and not view.opened_this_turn else ()
    return Thought(windows[0] if windows else None)


class Guessers:
    """The computers' knowledge of a deck, or of the pictures on offer, which come with `texts`.

    It is cheap to make. `prepare` and `stop_learning` belong to the UI thread; the rest is slow,
    and any thread may call it.
    """

    def __init__(
        self,
        cards: Sequence[Card],
        look: Look,
        texts: Sequence[str] | None = None,
        plain_photos: bool = False,
        seed: int = 0,
    ) -> None:
        self.given_cards = cards
        self.look = look
        self._seed = seed if look is Look.CLOSE_UP else 0  # other looks are learnt for all games
        self._on_offer = texts is not None
        self.cards = [card for card in cards if card.name or self._on_offer]
        self.texts = [card.name for card in self.cards] if texts is None else texts
        self._plain_photos = plain_photos
        self._learnt: list[Floats] = []
        self._learning, self._recalling = Lock(), Lock()
        self._task = LatestTask()
        self._ready_by = math.inf
        self._rest_at = 0.0
        self._whole_deck: Guessers | None = None
        self._memory: tuple[object, int, Memory] | None = None  # at which table, of how many cards

    def among(self, offers: Offers) -> "Guessers":
        """Return these computers with only some pictures to choose from, and eyes just as good."""
        others = Guessers(offers.cards, self.look, offers.texts, self._plain_photos, self._seed)
        others._whole_deck = self if len(self.cards) > len(offers.cards) else None
        return others

    def prepare(self, owner: QObject) -> None:
        """Start learning in the background, or keep it going."""
        self._set_deadline()
        self._rest_at = time.monotonic() + _IDLE_AFTER
        self._learn_in_background(owner)

    def stop_learning(self) -> None:
        """Cancel the background learning, when these cards are no longer needed."""
        self._task.cancel()

    def learn(self, until: float = math.inf) -> None:
        """Learn one card, and then as many as time allows."""
        while self._learn_one() and time.monotonic() < until:
            stop_if_cancelled()

    def think(
        self, view: View, player: int, level: int, windows: Mapping[int, QImage], seed: int
    ) -> Thought:
        """Decide what to do in the player's own turn, or whether to challenge."""
        from macroscope_desktop.bots.pictures import choose

        if not self.cards:
            return simplest_move(view, player)
        hunch = self.hunch(view, player, level, windows)
        window, guess = choose(view, player, level, hunch, seed)
        return self._guess_unless_repeat(hunch.picture, view) if guess else Thought(window)

    def keep_word(
        self, view: View, player: int, level: int, windows: Mapping[int, QImage]
    ) -> Thought:
        """Return the guess of a challenger whose hand is up, unless somebody has made it since."""
        if not self.cards:
            return Thought()
        return self._guess_unless_repeat(self.hunch(view, player, level, windows).picture, view)

    def hunch(self, view: View, player: int, level: int, windows: Mapping[int, QImage]) -> "Hunch":
        """Return the best guess so far. Its picture is a position in `cards`."""
        traits = _window_traits(windows[window] for window in view.opened)
        seen = dict(zip(view.opened, traits, strict=True))
        memory, wrong = self._memory_for(view), set[int]()
        hunch = memory.hunch(view, player, level, seen)
        # A junior guess that did not end the card was wrong, so the next best is tried.
        while view.options.junior and hunch.picture not in wrong:
            if not self._is_repeat(hunch.picture, view):
                break
            wrong.add(hunch.picture)
            hunch = memory.hunch(view, player, level, seen, wrong)
        return hunch

    def _guess_unless_repeat(self, picture: int, view: View) -> Thought:
        """Return a guess of this picture, or a pass if somebody has guessed it already."""
        if self._is_repeat(picture, view):
            return Thought()
        return Thought(guess=self.cards[picture], text=self.texts[picture])

    def _is_repeat(self, picture: int, view: View) -> bool:
        """Tell whether a picture has been guessed, in any of its words unless it is on offer."""
        card, made = self.cards[picture], [guess.text for guess in view.guesses if guess.text]
        if plain(self.texts[picture]) in map(plain, made):
            return True
        return not self._on_offer and any(
            is_match(card.name, [text], language()) or is_match(text, card.answers, language())
            for text in made
        )

    def _set_deadline(self) -> None:
        """Set the time at which they stop waiting for unlearnt cards. Offers are all learnt."""
        if not self._on_offer:
            self._ready_by = min(self._ready_by, time.monotonic() + _LONGEST_WAIT)

    def _memory_for(self, view: View) -> "Memory":
        """Return the learnt cards for this table, waiting for more to be learnt until the deadline.

        Cards learnt later count only from the next window, so that a challenger keeps its guess.
        """
        with self._recalling:
            table = (view.tokens, view.opened)
            at, count, memory = self._memory or (None, 0, None)
            if memory is None or (at != table and count < len(self.cards)):
                self._set_deadline()
                self.learn(self._ready_by)
                count = len(self._learnt)
                memory = self._build_memory(count)
                if self._whole_deck:
                    memory.see_as(self._whole_deck._memory_for(view))
            self._memory = (table, count, memory)
            return memory

    def _build_memory(self, count: int) -> "Memory":
        """Build a `Memory` of the first `count` learnt cards."""
        import numpy as np

        from macroscope_desktop.bots.pictures import Memory

        names = [plain(text) for text in self.texts[:count]]
        return Memory(
            np.stack(self._learnt[:count]), names, len(self.cards) - count, self._on_offer
        )

    def _unlearnt(self) -> int:
        """Count the cards that have not been learnt yet."""
        return len(self.cards) - len(self._learnt)

    def _learn_one(self) -> bool:
        """Learn the next card, and tell whether any is left."""
        with self._learning:
            if self._unlearnt():
                card = self.cards[len(self._learnt)]
                self._learnt.append(
                    _card_traits(card, look_of(card, self.look, self._plain_photos), self._seed)
                )
            return bool(self._unlearnt())

    def _learn_in_background(self, owner: QObject) -> None:
        """Learn in short tasks, one after the other, until all is learnt or the table is idle."""
        if self._unlearnt() and time.monotonic() < self._rest_at and not self._task.is_pending:
            self._task.start(
                owner,
                lambda: self.learn(time.monotonic() + _TASK_LENGTH),
                lambda _: self._learn_in_background(owner),
            )


def guessers_for(
    dealing: Dealing, before: Guessers | None, *, whole_deck: bool = False
) -> Guessers:
    """Return the computer players for the card in play, and keep them learning their cards.

    Those from `before` go on, unless the cards to choose from have changed. With `whole_deck`,
    they are not told of the pictures on offer.
    """
    offers, guessers = Offers([]) if whole_deck else dealing.offers, before
    cards = offers.cards if dealing.by_picture and not whole_deck else dealing.known_cards
    if guessers is None or guessers.given_cards != cards:
        if before:
            before.stop_learning()
        guessers = Guessers(
            cards,
            dealing.look,
            offers.texts or None,
            dealing.extras.plain_photos,
            dealing.record.seed,
        )
    guessers.prepare(dealing)
    return guessers


@lru_cache(limits.CARDS)  # for the next game
def _card_traits(card: Card, look: Look, seed: int) -> "Floats":
    """Return what a computer notices in each window of a card."""
    picture = face_in_look(card, _SIDE, look, seed)
    return _window_traits(cut(picture, window_area(w), disc=False) for w in range(WINDOWS))


def _window_traits(panes: Iterable[QImage]) -> "Floats":
    """Return a row of traits for each window's image."""
    import numpy as np

    from macroscope_desktop.bots.pictures import PANE, impressions

    pixels = b"".join(small_pixels(pane, PANE) for pane in panes)
    return impressions(np.frombuffer(pixels, np.uint8).reshape(-1, PANE, PANE, 4)[..., :3])
