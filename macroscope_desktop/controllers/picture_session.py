"""What Macroscope and Probe share: dealing cards, and keeping the picture hidden."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import Signal

from macroscope_desktop.controllers.background import in_background
from macroscope_desktop.controllers.hidden_picture import HiddenPicture
from macroscope_desktop.controllers.pictures import Dealer, Selection
from macroscope_desktop.controllers.session import Mode, Session
from macroscope_desktop.decks import is_match, matching
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.rules.game import Illegal, Move, S, V
from macroscope_desktop.words import language, tr


class PictureExtras(Struct, frozen=True):
    selection: Selection = Selection()
    cards: dict[str, Card] = {}


X = TypeVar("X", bound=PictureExtras)

_LEAST_SIDE = 256  # a screen that is not laid out yet is tiny, but computers may already look


class PictureSession(Session[S, V, X]):
    """The game's move that deals has the card's id as `card`."""

    picture_drawn = Signal()  # the pixels that were None, or of another size, can be had
    _side = _LEAST_SIDE

    @property
    def judged_by_app(self) -> bool:
        """Then only cards that have an answer are dealt."""
        return True

    @property
    def known_cards(self) -> Sequence[Card]:
        """The pictures that the game is played with. It says nothing of which one is hidden."""
        return self._dealer.expected(self._card_ids()[:-1])

    def played_cards(self) -> list[Card]:
        """Once the game is over."""
        ids = self._card_ids() if self.over else []
        return [self._dealer.recall(self._extras.cards, card) for card in ids]

    def set_side(self, pixels: int) -> None:
        """How large the screen shows the card. Its faces are drawn now, ahead of any click."""
        self._side = max(pixels, _LEAST_SIDE)
        self._hidden_picture()

    def warm_up(self) -> None:
        """Ahead of the first typed guess."""
        in_background(self, partial(matching.warm_up, language()))

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.household, self._extras.selection, named=self.judged_by_app)

    @cached_property
    def _picture(self) -> HiddenPicture:
        picture = HiddenPicture(self)
        picture.drawn.connect(self._take_picture)
        return picture

    def _take_picture(self) -> None:
        self._restart_computers()
        self.picture_drawn.emit()

    def _is_ready(self) -> bool:
        return self._card() is None or self._hidden_picture().is_drawn

    def _hidden_picture(self) -> HiddenPicture:
        colour = self.household.settings.colour_windows or self.mode is Mode.LESSON
        self._picture.put(self._card(), self._side, Look.COLOUR if colour else Look.LINES)
        return self._picture

    def _card_ids(self) -> list[str]:
        return [card for move in self._moves if (card := getattr(move, "card", None)) is not None]

    def _dealt(self) -> int:
        return len(self._card_ids())

    def _card(self) -> Card | None:
        """The one dealt last, even if it has been put away since."""
        ids = self._card_ids()
        return self._dealer.recall(self._extras.cards, ids[-1]) if ids else None

    def _deal(self, move: Callable[[str], Move]) -> None:
        if self.over:
            raise Illegal(tr("The game is over."))
        card = self._dealer.deal(self._extras.cards, self._chance("card"))
        self._play(move(card.id))
        self._update_extras(cards=self._extras.cards | {card.id: card})

    def _check_typed(self, text: str, earlier: Sequence[str]) -> None:
        """It never looks at the card's answers, which would give the card away."""
        if not matching.is_guess(text, language()):
            raise Illegal(tr("Type your guess first."))
        if is_match(text, earlier, language()):
            raise Illegal(tr("That guess has been made already."))
