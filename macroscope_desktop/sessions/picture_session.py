"""What Macroscope and Probe share: dealing cards, offering pictures, and hiding the card."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import takewhile
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal

from macroscope_desktop.decks import is_match, matching
from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.cards import BUILTIN, Card, Look
from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.game import Game, Illegal, Move, S, V
from macroscope_desktop.sessions import offers
from macroscope_desktop.sessions.guessers import Guessers
from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.sessions.measuring import Measuring
from macroscope_desktop.sessions.missing_pictures import Missing, PictureCheck
from macroscope_desktop.sessions.offers import Offer, OfferSize
from macroscope_desktop.sessions.pictures import Dealer, Selection, look_of
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.system.background import in_background
from macroscope_desktop.words import language, tr


class PictureExtras(Struct, frozen=True):
    """What the save of any picture game keeps beside its moves."""

    selection: Selection = Selection()
    cards: dict[str, Card] = {}  # those dealt so far, by id
    look: Look | None = None  # None in a save from before each game had its own
    plain_photos: bool = False  # as in such a save: photos are in colour unless set to `outline`
    offer_size: OfferSize = 0
    offers: tuple[Card, ...] = ()  # for the card dealt last, as they lie


X = TypeVar("X", bound=PictureExtras)

_LEAST_SIDE = 256  # a screen that is not laid out yet is tiny, but computers may already look
_PHOTO_ID = re.compile("[0-9a-f]{32}")


class PictureSession(Session[S, V, X]):
    """A game with a hidden card. The move that deals has the card's id as `card`."""

    picture_drawn = Signal()  # the pixels that were None, or of another size, can be had
    pictures_missed = Signal()  # `missing` has been set

    def __init__(
        self, household: Household, game: Game[S, V], save: Save, extras: type[X], mode: Mode
    ) -> None:
        super().__init__(Recorder(household, game, save, extras, mode, attrgetter("round")))
        self._side = _LEAST_SIDE
        self._picture = HiddenPicture(self)
        self._picture.drawn.connect(self._take_picture)
        self._guessers: Guessers | None = None
        self._measuring = Measuring(self)
        self._check = PictureCheck(self, household)
        self._check.done.connect(self._take_check)
        self._upgrade_extras()
        self._check_pictures(with_decks=True)
        self._measure_look_alikes()

    @property
    def look(self) -> Look:
        """How this game shows the hidden card."""
        return self.record.extras.look or Look.COLOUR

    @property
    def offer_size(self) -> OfferSize:
        """How many pictures are offered at most, or 0 unless the game is played by picture."""
        return self.record.extras.offer_size

    @property
    def by_picture(self) -> bool:
        """Whether guesses are made by picture. A card whose offers a save has lost is not."""
        return self._has_offers() if self._dealt() else bool(self.offer_size)

    @property
    def judged_by_app(self) -> bool:
        """Whether the app judges guesses, and so needs named cards unless it offers pictures."""
        return True

    @property
    def missing(self) -> Missing | None:
        """What the game needs and this computer lacks, as far as has been found out."""
        return self._check.missing

    @property
    def known_cards(self) -> Sequence[Card]:
        """The pictures that the game is played with. It says nothing of which one is hidden."""
        return self._dealer.expected(set(self._card_ids()[:-1]))

    def played_cards(self) -> list[Card]:
        """Return the game's cards in order, once it is over."""
        ids = self._card_ids() if self.record.over else []
        return [self._dealer.recall(self.record.extras.cards, card) for card in ids]

    def set_side(self, pixels: int) -> None:
        """Say how large the screen shows the card, so that it is drawn ahead of any click."""
        self._side = max(pixels, _LEAST_SIDE)
        self._hidden_picture()

    def load_cards(self) -> Iterator[None]:
        """Read the lists of cards in two short steps, ahead of the first deal."""
        builtin_card("", language())
        yield
        self._dealer.expected(())
        yield

    def warm_up(self) -> None:
        """Load the word lists in the background, ahead of the first typed guess."""
        in_background(self, partial(matching.warm_up_in_child, language()))

    def guessers(self) -> Guessers:
        """Return the computer players for the card in play, and keep them learning their cards."""
        offered = self._offered()
        cards = offered if self.by_picture else self.known_cards
        if self._guessers is None or self._guessers.given_cards != cards:
            if self._guessers:
                self._guessers.stop_learning()
            texts = offers.guess_texts(self.record.extras.offers) if offered else None
            self._guessers = Guessers(cards, self.look, texts, self.record.extras.plain_photos)
        self._guessers.prepare(self)
        return self._guessers

    def use_other_cards(self) -> None:
        """Go on with the decks that `missing` offers, and replace a card that cannot be played."""
        missing, self._check.missing = self.missing, None
        if missing is None or self.record.mode is Mode.REVIEW:
            raise Illegal(tr("That cannot be done now."))
        decks = tuple(deck.id for deck in missing.other_decks)
        self.record.update_extras(selection=replace(self.record.extras.selection, decks=decks))
        self.__dict__.pop("_dealer", None)
        self._dealer.leave_out(self._check.unreadable)
        if missing.pictures and self._is_card_hidden():
            self._replace_card()
        else:
            self._measure_look_alikes()
            self._commit()

    def _is_card_hidden(self) -> bool:
        """Tell whether a card has been dealt, and is still to be revealed."""
        raise NotImplementedError

    def _after_replacing_card(self) -> None:
        """Commit, now that the card has been replaced and the guesses at it taken back."""
        self._commit()

    def _replace_card(self) -> None:
        """Deal another card in place of the hidden one. The moves before its first guess stand."""
        position = max(at for at, move in enumerate(self.record.moves) if hasattr(move, "card"))
        deal, *since = self.record.moves[position:]
        self.record.rewind(position)
        earlier = set(self._card_ids())
        self.record.update_extras(
            cards={i: c for i, c in self.record.extras.cards.items() if i in earlier}
        )
        self._deal(lambda card: replace(deal, card=card))
        for move in takewhile(lambda move: not hasattr(move, "text"), since):
            self.record.play(move)
        self._after_replacing_card()

    def _needed_cards(self) -> list[Card]:
        """Return the hidden card and the pictures on offer or, in a review, every card."""
        if self.record.mode is Mode.REVIEW:
            return [
                self._dealer.recall(self.record.extras.cards, card) for card in self._card_ids()
            ]
        card = self._card() if self._is_card_hidden() else None
        return (self._offered() or [card]) if card else []

    def _check_pictures(self, *, with_decks: bool) -> None:
        """Find out in the background whether pictures or decks are missing, and set `missing`."""
        cards, chosen = self._needed_cards(), self.record.extras.selection.decks
        with_decks &= (
            self.record.mode is Mode.PLAY and not self.record.over and chosen != (BUILTIN,)
        )
        if not with_decks and all(card.builtin for card in cards):
            return
        dealt = {*self._card_ids(), *(card.id for card in self.record.extras.offers)}
        self._check.start(cards, chosen, dealt, with_decks=with_decks)

    def _take_check(self) -> None:
        """Tell the screen if something is missing, and let the computers play if nothing is."""
        if self.missing:
            self.pictures_missed.emit()
        self.computers.restart()

    def _upgrade_extras(self) -> None:
        """Give an old save the look that it had, which followed the family's setting."""
        if self.record.extras.look is None:
            colour = (
                self.record.household.settings.colour_windows or self.record.mode is Mode.LESSON
            )
            self.record.update_extras(
                look=Look.COLOUR if colour else Look.LINES, plain_photos=not colour
            )

    @cached_property
    def _dealer(self) -> Dealer:
        """This game's dealer, made when it is first needed."""
        return self._new_dealer(named=self.judged_by_app and not self.offer_size)

    def _new_dealer(self, *, named: bool) -> Dealer:
        """Make the dealer. With `named`, it leaves out cards that have no answer."""
        return Dealer(
            self.record.household, self.record.extras.selection, named=named, look=self.look
        )

    def _take_picture(self) -> None:
        """Wake the computers and the screen, now that the hidden card has been drawn."""
        self.computers.restart()
        self.picture_drawn.emit()

    def _is_ready(self) -> bool:
        """Tell whether computers may move: not until the card has been checked and drawn."""
        if self._check.is_pending or self.missing:
            return False
        return self._card() is None or self._hidden_picture().is_drawn

    def _hidden_picture(self) -> HiddenPicture:
        """Return the hidden picture, after asking it to draw the card in play."""
        card = self._card()
        look = look_of(card, self.look, self.record.extras.plain_photos) if card else self.look
        self._picture.put(card, self._side, look)
        return self._picture

    def _card_ids(self) -> list[str]:
        """Return the ids of the cards dealt so far, in order."""
        return [
            card for move in self.record.moves if (card := getattr(move, "card", None)) is not None
        ]

    def _dealt(self) -> int:
        """Count the cards dealt so far."""
        return len(self._card_ids())

    def _card(self) -> Card | None:
        """Return the card dealt last, even if it has been put away since."""
        ids = self._card_ids()
        return self._dealer.recall(self.record.extras.cards, ids[-1]) if ids else None

    def _played(self) -> dict[str, None]:
        """Return this game's card ids as an ordered set, the one dealt longest ago first."""
        return dict.fromkeys(reversed(dict.fromkeys(reversed(self._card_ids()))))

    def _deal(self, move: Callable[[str], Move]) -> None:
        """Draw the next card, with the pictures on offer if any, and play `move` with its id."""
        if self.record.over:
            raise Illegal(tr("The game is over."))
        dealt, chance = self.record.extras.cards, self.record.chance("card")
        if self.offer_size:
            card, group = self._dealer.deal_group(self._played(), self.offer_size, chance)
        else:
            card, group = self._dealer.deal(dealt, chance), ()
        self.record.play(move(card.id))
        self.record.update_extras(cards=dealt | {card.id: card}, offers=group)
        self._measuring.drop_waiting()
        self._check_pictures(with_decks=self._dealt() == 1)
        self._measure_look_alikes()

    def _when_ready_to_deal(self, deal: Callable[[], object]) -> None:
        """Call `deal` as soon as some cards have been measured, so that its group can be alike."""
        self._measuring.when_enough(deal)

    def _measure_look_alikes(self) -> None:
        """Measure the cards that may be offered next, in short background tasks."""
        if not self.offer_size or self.record.mode is Mode.REVIEW or self.record.over:
            return
        cards = self._dealer.candidates(self._played(), self.offer_size)
        self._measuring.start(cards, self.offer_size, self.record.chance("measure"))

    def _has_offers(self) -> bool:
        """Tell whether the save holds pictures to choose from for the card dealt last."""
        ids, is_live = self._card_ids(), self.record.mode is not Mode.REVIEW
        return is_live and bool(ids) and offers.is_valid_group(self.record.extras.offers, ids[-1])

    def _offered(self) -> list[Card]:
        """Return the pictures on offer, ready to draw. Only the last card's are kept."""
        kept = self.record.extras.offers if self._has_offers() else ()
        return [self._dealer.recall({card.id: card}, card.id) for card in kept]

    def _offers(
        self, guesses: Iterable[tuple[int, str | None]], *, judged: bool, revealed: bool
    ) -> tuple[Offer, ...]:
        """Return the pictures on offer, marked with this card's guesses as (player, text).

        With `judged`, a guess that has not revealed the card is known to be wrong.
        """
        takers = {text: player for player, text in guesses}
        shown = self._card_ids()[-1] if revealed else None
        marked = []
        texts = offers.guess_texts(self.record.extras.offers)
        for card, text in zip(self._offered(), texts, strict=False):
            is_wrong = text in takers and (judged or revealed)
            right = True if card.id == shown else False if is_wrong else None
            marked.append(Offer(card, takers.get(text), right))
        return tuple(marked)

    def _offer_text(self, place: int) -> str:
        """Return what a guess of the picture in this place is recorded as."""
        if place not in range(len(self._offered())):
            raise Illegal(tr("That cannot be done now."))
        return offers.guess_texts(self.record.extras.offers)[place]

    def _guessed_card(self, text: str | None) -> Card | None:
        """Return the picture on offer that a guess stands for, which everybody can see."""
        offered = zip(self._offered(), offers.guess_texts(self.record.extras.offers), strict=False)
        return next((card for card, recorded in offered if recorded == text), None)

    def _guess_name(self, text: str) -> str:
        """Return a guess as people read it, which is nothing for an unnamed picture."""
        if card := self._guessed_card(text):
            return card.name
        return "" if _PHOTO_ID.fullmatch(text) else text

    def _is_right(self, text: str) -> bool:
        """Judge a guess: by which picture it is if there are offers, and otherwise by its words."""
        card = self._card()
        if card and self._offered():
            guessed = self._guessed_card(text)
            return guessed is not None and guessed.id == card.id
        return is_match(text, card.answers if card else (), language())

    def _check_typed(self, text: str, earlier: Sequence[str]) -> None:
        """Refuse an empty or repeated guess, without looking at the card's answers."""
        if not matching.is_guess(text, language()):
            raise Illegal(tr("Type your guess first."))
        if is_match(text, earlier, language()):
            raise Illegal(tr("That guess has been made already."))
