"""One deck: its cards on the left, and what can be done with it on the right."""

from functools import partial

from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.family.decks import steps
from macroscope_desktop.family.decks.browsing import search
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture
from macroscope_desktop.ui.kit.screen import Shell, confirm
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.decks import adding, drawing
from macroscope_desktop.ui.screens.decks.cards import CardGrid
from macroscope_desktop.ui.screens.decks.exporting import export
from macroscope_desktop.ui.screens.decks.framing_status import FramingStatus
from macroscope_desktop.ui.screens.decks.page import DecksPage, deck_name_sheet
from macroscope_desktop.ui.shared.deck_box import counted, deck_box, shortened
from macroscope_desktop.words import tr, trn


class DeckScreen(DecksPage):
    """Shows one deck's cards, with the controls that search, edit, export and play it."""

    def __init__(self, shell: Shell, deck: Deck) -> None:
        super().__init__(shell, deck.name, deck.id)
        self.deck = deck
        self.grid = CardGrid(drawing.colour_of(deck), self._tap, self._delete_by_key)
        self._hint = Label(size=theme.SMALL, quiet=True, wrap=True)
        self._count = Label(size=theme.LARGE, bold=True)
        self._sign = Picture(drawing.warning, 34)
        self.grid.judged.connect(self._show_advice)
        foot = Row(self._sign, (self._hint, 1), self._build_selection_bar())
        self._framing = FramingStatus(self.deck_changes, deck.id)
        cards = Column(
            self._build_search_row(), (self.grid, 1), (self._build_no_cards_panel(), 1), gap=8
        )
        cards.add(self._framing, foot)
        self.body.add(Row((cards, 1), self._build_side_panel()))
        self._show_matches()

    def refresh(self) -> None:
        deck = self.deck if self.deck.builtin else self.deck_changes.deck(self.deck.id)
        if deck is None:
            self.leave_soon()
        elif deck is not self.deck:
            self.deck = deck
            self.title.setText(deck.name)
            self._show_matches()
        self._framing.refresh()

    def escape(self) -> None:
        if self.grid.picked is None:
            super().escape()
        else:
            self._pick.click()

    def _build_search_row(self) -> Row:
        self._search = Field("search", tr("Search"))
        self._search.textChanged.connect(self._show_matches)
        show = Toggle("show", tr("Show pictures"), "eye", False, self._show_all, Kind.QUIET)
        self._pick = Toggle("pick", tr("Select"), "box", False, self._set_selecting, Kind.QUIET)
        return Row((self._search, 1), show, self._pick, gap=8, margin=4)

    def _build_no_cards_panel(self) -> Panel:
        self._no_cards = Label(size=theme.LARGE, bold=True, wrap=True, align=CENTRE)
        picture = Row(STRETCH, Picture("picture", 120), STRETCH)
        self._empty = Panel(STRETCH, picture, self._no_cards, STRETCH, sunk=True, margin=60)
        return self._empty

    def _build_selection_bar(self) -> Box:
        everything = Button("pick-all", tr("Select all"), "cards", self._pick_all, Kind.QUIET)
        self._delete = Button("delete-cards", tr("Delete"), "bin", self._delete_picked)
        self._picking_bar = Box(Row(everything, self._delete, margin=2))
        self._picking_bar.hide()
        return self._picking_bar

    def _build_side_panel(self) -> Panel:
        shell, deck = self.shell, self.deck
        self._add = Button("add", tr("Add pictures"), "plus", self._add_pictures)
        self._check = Button("review", tr("Check the pictures"), "tag", self._open_review)
        rename = Button("rename", tr("Rename"), "pen", self._ask_for_new_name)
        send = Button("export", tr("Export"), "export", lambda: export(shell, self.deck))
        delete = Button("delete-deck", tr("Delete the deck"), "bin", self._ask_to_delete)
        play = partial(shell.router.play_with_deck, deck.id)
        self._play = Button("play", tr("Play"), "play", play, Kind.MAIN)
        for button in (self._add, self._check, rename, delete, self._pick):
            button.refuse(_cannot_change_builtin() if deck.builtin else None)
        box = Picture(deck_box(deck), 64)
        buttons = (self._add, self._check, rename, send, delete)
        heading = Row(box, (self._count, 1))
        return Panel(heading, *buttons, STRETCH, self._play, gap=8, margin=16, width=310)

    def _show_matches(self) -> None:
        """Fill the grid with the cards that match the search."""
        found = search(self.deck.cards, self._search.value)
        self.grid.show_items(found)
        if self.grid.picked:  # what is out of sight is never deleted
            self.grid.picked &= {card.id for card in found}
        self._show_state()

    def _show_state(self) -> None:
        """Bring the count, the buttons and the advice up to date."""
        cards, picked = self.deck.cards, self.grid.picked
        self._count.setText(counted(len(cards)))
        found = bool(self.grid.rows.items)
        self._show_advice()
        self._no_cards.setText(tr("No card has that name.") if cards else adding.drop_hint())
        self._empty.setVisible(not found)
        self.grid.setVisible(found)
        self._add.kind = Kind.PLAIN if cards else Kind.MAIN
        self._play.kind = Kind.MAIN if cards else Kind.PLAIN
        self._add.update()
        self._picking_bar.setVisible(picked is not None)
        self._delete.refuse(None if picked else tr("Press the cards that you want to delete."))
        self._play.refuse(None if cards else tr("This deck has no pictures yet."))
        if not self.deck.builtin:
            self._check.refuse(self._play.objection)
        self.grid.viewport().update()

    def _show_advice(self) -> None:
        warned = self.grid.picked is None and self.grid.shows_warning()
        self._sign.setVisible(warned)
        self._hint.setText(self._advice(warned) if self.grid.rows.items else "")

    def _advice(self, warned: bool) -> str:
        """Return the hint under the grid. `warned` says that a nearly blank card is in sight."""
        if picked := self.grid.picked:
            return trn("{n} card is selected.", "{n} cards are selected.", len(picked))
        if picked is not None:
            return tr("Press the cards that you want to delete.")
        if self.deck.builtin:
            return tr("Press a card to turn it over.")
        if warned:
            return tr(
                "Too little of a marked card shows through the lid's windows. "
                "Press it until it opens, then zoom in or move the square."
            )
        return tr("Press a card to turn it over, and again to edit it.")

    def _tap(self, card: Card) -> None:
        """Select a pressed card, turn it over or open it in the editor, as fits."""
        if self.grid.picked is not None:
            self.grid.picked ^= {card.id}
        elif self.deck.builtin or not self.grid.is_up(card):
            self.grid.turned ^= {card.id}
        else:
            self._edit(card)
        self._show_state()

    def _edit(self, card: Card) -> None:
        """Open the editor, which goes through the listed cards from this one on."""
        from macroscope_desktop.ui.screens.decks.editor import Editor

        order = [each.id for each in self.grid.rows.items]
        Editor(self.shell, tr("Edit the card"), self.deck, order, card).open()

    def _show_all(self, on: bool) -> None:
        """Turn every card face up, or face down."""
        self.grid.all_up, self.grid.turned = on, set()
        self._show_state()

    def _set_selecting(self, on: bool) -> None:
        """Enter or leave the mode in which cards are picked for deleting."""
        self.grid.picked = set() if on else None
        self._show_state()

    def _pick_all(self) -> None:
        """Select every card that is shown, or none if all are selected already."""
        everything = {card.id for card in self.grid.rows.items}
        self.grid.picked = set() if self.grid.picked == everything else everything
        self._show_state()

    def _delete_by_key(self, card: Card) -> None:
        """Delete the focused card or, while selecting, the selected ones."""
        if self.deck.builtin:
            show_toast(self, _cannot_change_builtin())
        elif self.grid.picked is None:
            self.delete_cards([card.id])
        else:
            self._delete.click()

    def _delete_picked(self) -> None:
        self.delete_cards(list(self.grid.picked or ()))
        self._pick.click()
        self.refocus("undo")

    def _add_pictures(self) -> None:
        adding.AddSheet(self.shell, self.deck.id).open()

    def _open_review(self) -> None:
        from macroscope_desktop.ui.screens.decks.review import Review

        self.shell.go(Review(self.shell, self.deck))

    def _ask_for_new_name(self) -> None:
        def rename(name: str) -> None:
            description = tr("The deck was renamed “{name}”.", name=name)
            self.deck_changes.change(self.deck.id, partial(steps.rename, name), description)

        deck_name_sheet(self.shell, tr("Rename"), self.deck.name, rename).open()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            description = tr("The deck “{name}” was deleted.", name=self.deck.name)
            self.deck_changes.change(self.deck.id, steps.delete, description, aloud=True)
            self.shell.back()

        text = tr(
            "Its stickers leave everybody's albums, unless another deck has the same pictures. "
            "The deck waits in the bin. If you bring it back, the stickers return with it."
        )
        title = tr("Delete “{name}”?", name=shortened(self.deck.name))
        confirm(self.shell, title, text, tr("Delete the deck"), "bin", delete, destroys=True)


def _cannot_change_builtin() -> str:
    """Return the sentence that refuses a change to the built-in deck."""
    return tr("The built-in deck cannot be changed.")
