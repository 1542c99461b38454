"""The "Send photos" sheet. Phones can send photos only while it is open."""

from collections.abc import Callable, Sequence
from pathlib import Path

from macroscope_desktop.decks.importing.results import Imported
from macroscope_desktop.family.decks.importer import added_to
from macroscope_desktop.phones import scenes
from macroscope_desktop.phones.inbox import Inbox
from macroscope_desktop.storage.folders import INBOX
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Item, Row
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell, confirm
from macroscope_desktop.ui.screens.phones.control import Phones
from macroscope_desktop.ui.screens.phones.invitation import InvitingSheet
from macroscope_desktop.words import tr, trn

# Imports files under a sheet, which it returns, and passes the outcome on.
Import = Callable[[Sequence[Path], Callable[[Imported], object]], Sheet]


class PhotosSheet(InvitingSheet):
    """Counts the photos as they arrive, and has them imported at a press here or on a phone."""

    def __init__(self, shell: Shell, phones: Phones, start_import: Import) -> None:
        super().__init__(shell, phones, tr("Send photos"))
        self._inbox = Inbox(shell.household.folder / INBOX)
        self._import, self._is_importing = start_import, False
        self.hub.take_photos(self._inbox)
        self.hub.photos_sent.connect(self._start)

    def about_to_close(self) -> None:
        super().about_to_close()
        self.hub.photos_sent.disconnect(self._start)
        self.hub.take_photos(None)
        if not self._is_importing:
            self._inbox.discard()

    def details(self) -> list[Item]:
        steps = tr("Scan the code with the phone’s camera, and choose the photos there.")
        count = trn("{n} photo has arrived.", "{n} photos have arrived.", self._inbox.count)
        arrived = Row(Picture(art.Emoji("1F4F7"), 150), (Label(count, theme.TITLE, wrap=True), 1))
        return [Label(steps, theme.LARGE, bold=True, wrap=True), STRETCH, arrived]

    def buttons(self) -> list[Item]:
        cancel, count = self.closing("no", tr("Cancel"), "cross"), self._inbox.count
        add = (
            [Button("add", scenes.add_label(count), "plus", self._add, Kind.MAIN)] if count else []
        )
        return [STRETCH, cancel, *add]

    def _add(self) -> None:
        """Import the photos, after asking if more are on their way."""
        if self._inbox.is_busy:
            title, text = tr("Photos are still arriving."), tr("Add only those that are here?")
            confirm(self.shell, title, text, tr("Yes"), "plus", self._start, destroys=True)
        else:
            self._start()

    def _start(self) -> None:
        """Replace the sheet by the import's, and tell the phones how that went."""
        hub, inbox, self._is_importing = self.hub, self._inbox, True
        while self in self.shell.sheets:  # with its question, if that is open
            self.shell.sheets[-1].dismiss()
        sheet = self._import(inbox.close(), lambda outcome: hub.tell(_report(outcome)))
        sheet.destroyed.connect(lambda: inbox.discard())


def _report(outcome: Imported) -> str:
    """Word an import's outcome for a phone. The window lists the skipped files."""
    if not (outcome.deck and outcome.cards):
        return tr("Nothing was added")
    return added_to(outcome.deck.name, len(outcome.cards))
