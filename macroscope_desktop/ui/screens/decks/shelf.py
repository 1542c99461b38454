"""All the decks."""

from functools import partial

from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.importing.results import Skipped
from macroscope_desktop.decks.library import Deleted
from macroscope_desktop.sessions.pictures import all_decks
from macroscope_desktop.system.background import Queue, in_background
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Row, RowOrColumn
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture, flexible
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.decks import adding, drawing, files
from macroscope_desktop.ui.screens.decks.bin import BinPage
from macroscope_desktop.ui.screens.decks.deck import DeckScreen
from macroscope_desktop.ui.screens.decks.grid import DeckTiles
from macroscope_desktop.ui.screens.decks.page import DecksPage, deck_name_sheet
from macroscope_desktop.ui.screens.decks.remarks import Remarks
from macroscope_desktop.ui.shared.deck_box import counted
from macroscope_desktop.ui.shared.empty import empty
from macroscope_desktop.ui.shared.phone_button import PhoneButton
from macroscope_desktop.words import tr, trn

_INVITATION: list[art.Icon] = [art.Emoji(code) for code in ("1F4F7", "1F5BC", "1F58D")]


class DeckShelf(DecksPage):
    """Lists all decks, with the ways to make another."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Decks"))
        self._boxes = DeckTiles[Deck](tr("Decks"), lambda d: (d, counted(len(d.cards))), self._open)
        self._deleted: list[Deleted] = []
        self._bin = Button("deleted", tr("Bin"), "bin", self._open_bin, Kind.QUIET)
        self.bar.insertWidget(self.bar.indexOf(self.title) + 1, self._bin)
        self.bar.insertWidget(self.bar.indexOf(self._bin), PhoneButton(shell, Kind.QUIET))
        self._bin.hide()
        self._problem = flexible(Label(size=theme.SMALL, wrap=True, elide=True))
        self._details = Button("problems", "", "list", self._show_problems)
        warning = Row(Picture(drawing.warning, 40), (self._problem, 1), self._details)
        self._warning = Panel(warning, margin=12)
        big = partial(Button, kind=Kind.QUIET, height=theme.BIG_CONTROL)
        self._invitation = self._new_invitation()
        self._drop_hint = Label(size=theme.SMALL, quiet=True, wrap=True)
        foot = Row(
            big("new-deck", tr("New deck"), "cards", self._ask_for_new_deck),
            big("draw", tr("Draw a card"), "brush", partial(adding.draw, shell)),
            (self._drop_hint, 1),
            Button("add", tr("Add pictures"), "plus", shell.router.add_pictures, Kind.MAIN),
            gap=16,
        )
        shelf = RowOrColumn((self._boxes, 1), (self._invitation, 2))
        self.body.add(self._warning, (shelf, 1), foot)

    def _new_invitation(self) -> Panel:
        """Build the panel that stands in for the family's decks until there is one."""
        choose = partial(files.choose_folder, self.shell, self.shell.router.open_paths)
        folder = Button(
            "from-folder", tr("Choose a folder"), "folder", choose, height=theme.BIG_CONTROL
        )
        text = tr("To play with your own photos, drop a folder of them on this window.")
        return Panel(empty(_INVITATION, text, folder), sunk=True, margin=30)

    def refresh(self) -> None:
        decks = all_decks(self.household)
        self._boxes.show_items(decks)
        has_own = any(not deck.builtin for deck in decks)
        self._invitation.setVisible(not has_own)
        self._drop_hint.setText(adding.drop_hint() if has_own else "")
        problems = self.deck_changes.library.problems()
        self._warning.setVisible(bool(problems))
        self._problem.setText(problems[0] if problems else "")
        self._details.relabel(trn("{n} problem", "{n} problems", len(problems)), "list")
        in_background(self, self.deck_changes.library.deleted, self._show_bin_button, Queue.DECKS)

    def _show_bin_button(self, deleted: list[Deleted]) -> None:
        """Show the button that leads to the bin, if that holds anything."""
        self._deleted = deleted
        self._bin.setVisible(bool(deleted))

    def _open_bin(self) -> None:
        self.shell.go(BinPage(self.shell, self._deleted))

    def _open(self, deck: Deck) -> None:
        if self.shell.layer is self:  # a new deck may arrive late
            self.shell.go(DeckScreen(self.shell, deck))

    def _ask_for_new_deck(self) -> None:
        create = partial(self.deck_changes.create, then=self._open)
        deck_name_sheet(self.shell, tr("New deck"), "", create).open()

    def _show_problems(self) -> None:
        """Open a sheet that lists the deck folders that could not be read whole."""
        sheet = Sheet(self.shell, self._details.label, "warning", width=1100)
        problems = [Skipped("", problem) for problem in self.deck_changes.library.problems()]
        ok = sheet.closing("ok", tr("OK"), "tick", kind=Kind.MAIN)
        sheet.body.add(Remarks(self._details.label, problems), Row(STRETCH, ok))
        sheet.open()
