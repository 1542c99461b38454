"""The card editor: a card's answers, crop and turns, beside its look under the lid."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication

from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.family.decks.browsing import offered_names
from macroscope_desktop.family.decks.editing import Editing
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.layouts import Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import square_in
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy, flexible
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.decks import drawing
from macroscope_desktop.ui.screens.decks.answers_form import OFFERED_NAMES, AnswersForm
from macroscope_desktop.ui.screens.decks.crop_view import ZOOM, CropView
from macroscope_desktop.ui.screens.decks.page import DecksPage
from macroscope_desktop.ui.shared import lid_art as device
from macroscope_desktop.ui.theme import display, px
from macroscope_desktop.words import tr

_TYPING = (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier)
_STEP_KEYS = {
    Qt.Key.Key_PageUp.value: -1,
    Qt.Key.Key_PageDown.value: 1,
    Qt.Key.Key_Return.value: 1,
    Qt.Key.Key_Enter.value: 1,
}


class Editor(DecksPage):
    """Goes through the cards with the ids in `order`, from `first`. Changes store themselves."""

    interruptible = False

    def __init__(
        self, shell: Shell, title: str, deck: Deck, order: Sequence[str], first: Card
    ) -> None:
        super().__init__(shell, title, deck.id)
        self._deck = deck
        self._cards = {card.id: card for card in deck.cards}  # with edits that are being stored
        self._order = list(order)  # deleted cards keep their place, for Undo
        self._earlier_changes = self.deck_changes.count_changes(deck.id)  # such as the import
        self._shows_undone = False  # the next change of the deck is to be shown
        self.editing = Editing(self, self.deck_changes, deck.id, first)
        self._place = Label(size=theme.LARGE, bold=True)
        self.bar.insertWidget(self.bar.indexOf(self.title) + 1, self._place)
        self._middle = Column(
            self._build_advice_row(),
            (self._build_crop_view_and_preview(), 1),
            self._build_tool_buttons(),
            gap=8,
        )
        self._columns = Row((self._middle, 1), self._build_answers_panel(), gap=16)
        self.body.add(self._columns)
        self._form.show_answers(first.answers)
        self.editing.previewed.connect(self._show_preview)
        self._crop_view.focus_moved.connect(self._show_preview)
        self.first = self._form.name

    @property
    def ids(self) -> list[str]:
        """The ids of the cards to go through, without the deleted ones."""
        return [card_id for card_id in self._order if card_id in self._cards]

    def about_to_close(self) -> None:
        self.editing.store()

    def refresh(self) -> None:
        if self.editing.is_stored and not self.deck_changes.is_busy:
            self._follow_deck(self.deck_changes.deck(self._deck.id))
        if self.editing.card.id in self._cards:
            self._show_state()
        else:
            self.leave_soon()

    def undo(self) -> None:
        if self.deck_changes.is_busy and self._shows_undone:
            return  # a held key would run past the screen's own changes
        self.editing.store()
        self._shows_undone = True
        super().undo()

    def redo(self) -> None:
        self.editing.store()
        self._shows_undone = True
        super().redo()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Turn the cards by key, and send letters to the name from wherever the focus is."""
        if event.key() in _STEP_KEYS and not event.isAutoRepeat():
            self._step(_STEP_KEYS[event.key()])
        elif event.text().isalpha() and event.modifiers() in _TYPING:
            if not self._form.name.hasFocus():
                self._focus_name()
                QApplication.sendEvent(self._form.name, event)
        else:
            super().keyPressEvent(event)

    def _build_advice_row(self) -> Row:
        self._sign = Picture(None, 40)
        self._verdict = flexible(Label(wrap=True, bold=True))
        self._advice_row = Row(Picture(None, 0, theme.CONTROL), self._sign, (self._verdict, 1))
        return self._advice_row

    def _build_crop_view_and_preview(self) -> RowOrColumn:
        self._preview = Picture(self._paint_card_under_lid, 300, grow=True)
        lid = Box(Column((self._preview, 1)))
        lid.setSizePolicy(Policy.Ignored, Policy.Expanding)
        self._crop_view = CropView(self.editing)
        return RowOrColumn((self._crop_view, 3), (lid, 2))

    def _build_tool_buttons(self) -> Row:
        editing = self.editing

        def tool(
            name: str, label: str, icon: str, action: Action, kind: Kind = Kind.BARE
        ) -> Button:
            use = partial(self._use_tool, action)
            return Button(name, label, icon, use, kind, rapid=kind is Kind.BARE)

        return Row(
            tool("zoom-out", tr("Zoom out"), "zoom-out", partial(editing.zoom, 1 / ZOOM)),
            tool("zoom-in", tr("Zoom in"), "zoom-in", partial(editing.zoom, ZOOM)),
            tool("turn-left", tr("Turn left"), "turn-back", partial(editing.turn, -1)),
            tool("turn-right", tr("Turn right"), "turn", partial(editing.turn, 1)),
            (tool("auto-crop", tr("Automatic"), "crop", editing.crop_automatically, Kind.QUIET), 1),
            (tool("delete", tr("Delete"), "bin", self._delete_this, Kind.PLAIN), 1),
            gap=8,
        )

    def _build_answers_panel(self) -> Panel:
        back, on = partial(self._step, -1), partial(self._step, 1)
        self._form = AnswersForm(self._names_to_offer, on)
        self._form.edited.connect(lambda: self.editing.set_answers(self._form.answers))
        self._previous = Button("previous", tr("Previous"), "left", back)
        self._next = Button("next", "", None, on, Kind.MAIN)
        return Panel((self._form, 1), self._previous, self._next, gap=8, margin=16, width=320)

    def _names_to_offer(self, typed: str) -> list[str]:
        """Return names that fit what is typed. Unasked, they would give face-down cards away."""
        decks = self.deck_changes.library.decks() if typed else []
        return offered_names(decks, typed, OFFERED_NAMES)

    def _use_tool(self, action: Action) -> None:
        """Run a tool. After a click, the keys still go to the name."""
        action()
        if not display.keyboard:
            self._focus_name()

    def _focus_name(self) -> None:
        """Give the name the focus. Unless it is being typed, new letters replace it."""
        self._form.name.setFocus()
        if not self._form.name.isModified():
            self._form.name.selectAll()

    def _step(self, by: int) -> None:
        """Go to the next or the previous card. After the last, leave."""
        ids = self.ids
        if self.editing.card.id not in ids:
            return
        at = ids.index(self.editing.card.id) + by
        if at == len(ids):
            self.escape()
        elif at >= 0:
            self._open_card(ids[at])
            self._focus_name()

    def _open_card(self, card_id: str) -> None:
        """Store the present card, and show another."""
        if self.editing.card.id in self._cards:
            self._cards[self.editing.card.id] = self.editing.card
        self._show_card(self._cards[card_id])

    def _show_card(self, card: Card) -> None:
        before = self.editing.card
        self.editing.open(card)
        if (card.id, card.answers) != (before.id, before.answers):
            self._form.show_answers(card.answers)
        self._show_state()

    def _delete_this(self) -> None:
        self._delete_cards([self.editing.card.id])

    def _delete_cards(self, card_ids: Sequence[str]) -> None:
        """Delete cards, and move on if the present one is among them."""
        self.editing.store()
        self.delete_cards(card_ids)
        self._cards = {key: card for key, card in self._cards.items() if key not in card_ids}
        if nearest := self._nearest_card():
            self._open_card(nearest)
            self._focus_name()
        else:
            self.escape()

    def _nearest_card(self) -> str | None:
        """Return the present card's id or, if it has gone, the next one's, or else the last."""
        at = self._order.index(self.editing.card.id)
        nearest = (*self._order[at:], *reversed(self._order[:at]))
        return next((card_id for card_id in nearest if card_id in self._cards), None)

    def _follow_deck(self, deck: Deck | None) -> None:
        """Take over the cards as they are stored, after framing, an undo or a refused change."""
        before, shows_undone, self._shows_undone = self._cards, self._shows_undone, False
        self._deck = deck or self._deck
        self._cards = {card.id: card for card in deck.cards} if deck else {}
        undone = (key for key in self.ids if shows_undone and self._cards[key] != before.get(key))
        card_id = next(undone, None) or self._nearest_card()
        if card_id and self._cards[card_id] != self.editing.card:
            self._show_card(self._cards[card_id])

    def _show_state(self) -> None:
        """Bring the counter, the buttons and the advice up to date."""
        ids = self.ids
        place = ids.index(self.editing.card.id) + 1
        self._place.setText(tr("{done} of {total}", done=place, total=len(ids)))
        self._previous.refuse(None if place > 1 else tr("This is the first picture."))
        self._next.relabel(*((tr("Done"), "tick") if place == len(ids) else (tr("Next"), "right")))
        self._show_preview()

    def _warning(self) -> str:
        """Say what is wrong with the present card, or return "" if nothing is."""
        if self.editing.preview and self.editing.preview.nearly_blank:
            return tr("Nearly blank: too little shows in the windows. Zoom in or move the square.")
        return ""

    def _show_preview(self) -> None:
        warning = self._warning()
        if warning and warning != self._verdict.text():
            announce(self, warning, Audience.PUBLIC)
        advice = tr("Type a name and press Enter. Drag the square or its corners to crop.")
        if self._crop_view.hasFocus():
            advice = CropView.advice()
        self._verdict.setText(warning or advice)
        self._sign.show_icon(drawing.warning if warning else "crop")
        self._preview.update()

    def _paint_card_under_lid(self, painter: QPainter, box: QRectF) -> None:
        box = square_in(box)
        card = device.card_in(box)
        self.editing.set_preview_side(round(px(card.width()) * self.devicePixelRatioF()))
        art.sprite(painter, box, "preview-tray", device.tray)
        if self.editing.preview:
            art.put(painter, card, self.editing.preview.face)
        art.sprite(painter, box, "preview-lid", device.lid)
