"""The bin: deleted decks and cards, which can be brought back or deleted for good."""

from functools import partial

from macroscope_desktop.decks.library import Deleted
from macroscope_desktop.family.decks import steps
from macroscope_desktop.rules.game import plain
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Page, Sheet, Shell
from macroscope_desktop.ui.screens.decks.grid import DeckTiles
from macroscope_desktop.ui.shared.deck_box import counted, deck_box, shortened
from macroscope_desktop.words import tr, trn


class BinPage(Page):
    """Lists what is in the bin, and asks what is to become of the thing that is pressed."""

    def __init__(self, shell: Shell, deleted: list[Deleted]) -> None:
        super().__init__(shell, tr("Bin"))
        self._changes = shell.household.deck_changes
        self._tiles = self.first = DeckTiles[Deleted](
            tr("Bin"), lambda d: (d.deck, _contents(d)), self._ask
        )
        self._tiles.show_items(deleted)
        hint = tr(
            "Press a box to bring it back, or to delete it for good. "
            "Each waits here until Macroscope has been used on 30 more days."
        )
        self.body.add(Label(hint, bold=True, wrap=True), (self._tiles, 1))

    def _ask(self, item: Deleted) -> None:
        """Offer to bring something back, or to delete it for good."""
        sheet = Sheet(self.shell, item.deck.name, deck_box(item.deck), width=960)
        erase, restore = partial(self._ask_to_erase, item), partial(self._bring_back, item)
        buttons = Row(
            sheet.closing("erase", tr("Delete for good"), "bin", erase),
            STRETCH,
            sheet.closing("close", tr("Close"), "cross"),
            sheet.closing("bring-back", tr("Bring back"), "undo", restore, Kind.MAIN),
        )
        sheet.body.add(Label(_contents(item), wrap=True), buttons)
        sheet.open()

    def _bring_back(self, item: Deleted) -> None:
        if item.is_whole:
            step, said = steps.restore, tr("The deck “{name}” is back.", name=item.deck.name)
        else:
            step = steps.restore_removed
            said = trn("{n} card is back.", "{n} cards are back.", item.pictures)
        self._changes.change(item.deck.id, step, said, aloud=True)
        self.shell.back()

    def _ask_to_erase(self, item: Deleted) -> None:
        """Delete for good once a word has been typed, so that no small child can do it."""

        def erase() -> None:
            self._changes.erase(item, tr("Deleted for good."))
            rest = [other for other in self._tiles.rows.items if other is not item]
            self._tiles.show_items(rest)
            if not rest:
                self.shell.back()

        title = trn("Delete {n} picture for good?", "Delete {n} pictures for good?", item.pictures)
        text = tr(
            "What you deleted from “{name}” goes from saved games and albums too, unless another "
            "deck has it. Only a backup that was made earlier can bring it back.",
            name=shortened(item.deck.name),
        )

        def check() -> None:
            yes.refuse(None if plain(field.value) == plain(word) else ask)

        word = tr("delete")
        ask = tr("For grown-ups: type “{word}” to go on.", word=word)
        sheet = Sheet(self.shell, title, "bin", width=780)
        yes = sheet.closing("yes", tr("Delete for good"), "bin", erase)
        field = Field("text", ask, entered=yes.click)
        field.textChanged.connect(check)
        check()
        buttons = Row(STRETCH, yes, sheet.closing("no", tr("Cancel"), "cross", kind=Kind.MAIN))
        sheet.body.add(Label(text, wrap=True), Label(ask, bold=True, wrap=True), field, buttons)
        field.setPlaceholderText("")
        sheet.open()


def _contents(item: Deleted) -> str:
    """Say whether it is a whole deck or some of its cards, and how many."""
    if item.is_whole:
        return tr("The whole deck, {pictures}", pictures=counted(item.pictures))
    return trn("{n} deleted card", "{n} deleted cards", item.pictures)
