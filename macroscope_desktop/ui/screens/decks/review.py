"""The review: the card editor on a whole deck, doubtful cards first, beside a strip of them all."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.decks.doubts import Doubt, Reason
from macroscope_desktop.family.decks.browsing import offered_names
from macroscope_desktop.family.decks.review import Inspector
from macroscope_desktop.family.thumbnails import Thumbnails
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.layouts import Column
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, square_in
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.decks import drawing
from macroscope_desktop.ui.screens.decks.answers_form import OFFERED_NAMES
from macroscope_desktop.ui.screens.decks.cards import Handler
from macroscope_desktop.ui.screens.decks.editor import Editor
from macroscope_desktop.ui.screens.decks.framing_status import FramingStatus
from macroscope_desktop.ui.screens.decks.grid import Tiles
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

_STRIP_WIDTH = 132


class _Strip(Tiles[Card]):
    """The cards in one column. Doubtful ones are marked, and twins lie on one band."""

    def __init__(self, chosen: Handler, delete: Handler) -> None:
        super().__init__("strip", tr("Cards"), self._wording, chosen, width=100, delete=delete)
        self.doubts: Mapping[str, Doubt] = {}
        self._faces = Thumbnails(self, finish=art.rounded)
        self._faces.ready.connect(self.viewport().update)

    def _wording(self, card: Card) -> str:
        name = card.name or tr("No name")
        return tr("{name}, doubtful", name=name) if card.id in self.doubts else name

    def paint_item(self, painter: QPainter, box: QRectF, item: Card, selected: bool) -> None:
        doubt = self.doubts.get(item.id)
        twins = doubt.twins if doubt else ()
        if twins:
            above, below = (0 if item.id == end else 20 for end in (twins[0], twins[-1]))
            painter.setClipRect(inset(box, -3))
            rounded_rect(painter, box.adjusted(-2, -above, 2, below), theme.BLUE, corner=16)
        card = inset(square_in(box), 5)
        rounded_rect(painter, card, theme.CREAM, corner=10)
        picture = inset(card, 3)
        if face := self._faces.get(item, round(px(picture.width()) * self.devicePixelRatioF())):
            art.put(painter, picture, face)
        if selected:
            rounded_rect(painter, inset(card, -5), None, corner=15, edge=theme.AMBER, width=7)
        if doubt:
            badge = square(box.left() + 17, box.top() + 17, 32)
            art.draw(painter, badge, _best if twins[:1] == (item.id,) else drawing.warning)

    def keyboardSearch(self, search: str) -> None:
        """Leave typed letters to the card's name."""


def _best(painter: QPainter, box: QRectF) -> None:
    """Draw the star that marks the sharpest of some twins."""
    disc(painter, box, theme.GOOD, theme.CREAM, 2)
    art.draw(painter, inset(box, box.width() * 0.2), "star", theme.CREAM)


class Review(Editor):
    """Reviews a deck that has cards. Those not yet reached move as more doubts are found."""

    def __init__(self, shell: Shell, deck: Deck) -> None:
        order = [card.id for card in deck.cards]
        super().__init__(shell, tr("Check the pictures"), deck, order, deck.cards[0])
        self._reached = 0  # how many places of the order are settled
        self._inspector = Inspector(self)
        self._inspector.found.connect(self._reorder)
        self._inspected = deck
        self._strip = _Strip(self._jump_to, lambda _: self._delete_this())
        self._strip.follow(self._jump_to)
        self._columns.insertWidget(0, Box(Column(self._strip), width=_STRIP_WIDTH))
        self._keep = Button("keep", tr("Keep only this one"), "star", self._delete_twins)
        self._advice_row.add(self._keep)
        self._framing = FramingStatus(self.deck_changes, deck.id)
        self._middle.insertWidget(self._middle.count() - 1, self._framing)  # the tools stay put
        self._framing.refresh()
        self._inspector.inspect(deck.cards)

    def about_to_close(self) -> None:
        self._inspector.cancel()
        super().about_to_close()

    def refresh(self) -> None:
        super().refresh()
        if self._deck is not self._inspected:
            self._inspected = self._deck
            self._inspector.inspect(self._deck.cards)

    def _names_to_offer(self, typed: str) -> list[str]:
        """Return names that fit what is typed, or before that the deck's commonest."""
        return super()._names_to_offer(typed) or offered_names([self._deck], typed, OFFERED_NAMES)

    def _reorder(self) -> None:
        """Sort the cards that have not been reached by the latest findings."""
        is_first = not self._reached and self.editing.is_untouched
        settled = [] if is_first else self._order[: max(1, self._reached)]
        self._order = list(dict.fromkeys((*settled, *self._inspector.findings.order, *self._order)))
        self._reached = max(1, self._reached)
        if is_first and self.ids:
            self._open_card(self.ids[0])
        elif self.editing.card.id in self._cards:
            self._show_state()

    def _jump_to(self, card: Card) -> None:
        if card.id != self.editing.card.id and card.id in self._cards:
            self._use_tool(lambda: self._open_card(card.id))

    def _twins(self) -> list[str]:
        """Return the ids of the present card's group of twins, the best first."""
        doubt = self._inspector.findings.doubts.get(self.editing.card.id)
        twins = [card_id for card_id in doubt.twins if card_id in self._cards] if doubt else []
        return twins if len(twins) > 1 else []

    def _delete_twins(self) -> None:
        """Delete the present card's twins. If it has no name, it takes over one of theirs."""
        others = [card_id for card_id in self._twins() if card_id != self.editing.card.id]
        answers = next(filter(None, (self._cards[card_id].answers for card_id in others)), ())
        if answers and not self.editing.card.answers:
            self.editing.set_answers(answers)
            self._form.show_answers(answers)
        self._delete_cards(others)

    def _show_state(self) -> None:
        super()._show_state()
        card, ids = self.editing.card, self.ids
        if place := self._order.index(card.id):
            self._reached = max(self._reached, place + 1)
        self._keep.setVisible(bool(self._twins()))
        self._strip.doubts = self._inspector.findings.doubts
        selection = self._strip.selectionModel()
        selection.blockSignals(True)  # or the strip would report a card of its own choice
        self._strip.show_items([self._cards[card_id] for card_id in ids])
        selection.blockSignals(False)
        self._strip.pick(ids.index(card.id))

    def _warning(self) -> str:
        card = self.editing.card
        if twins := self._twins():
            if twins[0] == card.id:
                return tr("The sharpest of {count} nearly equal pictures.", count=len(twins))
            return tr("Nearly the same as the sharper picture with the star.")
        doubt = self._inspector.findings.doubts.get(card.id)
        if doubt and doubt.reason is Reason.BLURRED:
            return tr("This picture is blurred. Delete it, or go on to keep it.")
        if doubt and doubt.reason is Reason.SCENE:
            return tr("No clear subject. Move the square onto one thing, or delete the card.")
        return super()._warning()
