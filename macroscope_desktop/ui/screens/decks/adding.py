"""The ways in for pictures: dropped, pasted, chosen in a dialog or drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from macroscope_desktop.decks.importing.results import Imported, Pasted
from macroscope_desktop.decks.importing.suffixes import PICTURE_SUFFIXES
from macroscope_desktop.family.decks.importer import Importer, Offered, Unencoded
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.layouts import Grid, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.decks import files
from macroscope_desktop.ui.screens.decks.importing import ImportSheet
from macroscope_desktop.words import tr

_ENCODED = ("image/png", "image/jpeg", "image/webp", "image/gif", "image/svg+xml")


def add(shell: Shell, items: Sequence[Offered], into: str | None = None) -> None:
    """Import pictures under a progress sheet, into the deck `into` or else a new one.

    Single pictures gather in one deck, since a deck of one card is no game.
    """
    deck_changes, name = shell.household.deck_changes, ""
    if into is None and len(items) == 1 and _is_picture(items[0]):
        name = tr("My pictures")
        into = deck_changes.deck_called(name)
    ImportSheet(shell, Importer(deck_changes, items, into, name)).open()


def add_sent(
    shell: Shell, into: str | None, photos: Sequence[Path], then: Callable[[Imported], object]
) -> Sheet:
    """Import what phones have sent under a progress sheet, and pass the outcome on."""
    importer = Importer(shell.household.deck_changes, photos, into, "" if into else tr("Photos"))
    sheet = ImportSheet(shell, importer, then)
    sheet.open()
    return sheet


def add_pixels(shell: Shell, offered: QMimeData | None, into: str | None = None) -> None:
    """Import the image that was pasted or dropped, or say that it is none."""
    if offered is not None and (items := _picture_in(offered)):
        add(shell, items, into)
    else:
        show_toast(
            shell, tr("That is not a picture. Copy a picture, a folder or an archive first.")
        )


def _is_picture(item: Offered) -> bool:
    return not isinstance(item, Path) or item.suffix.lower() in PICTURE_SUFFIXES


def _picture_in(offered: QMimeData) -> Sequence[Offered]:
    """Return the image in dropped data, as a list of one or none.

    It stays encoded if it can be had so, which leaves the decoding to the background.
    """
    for kind in filter(offered.hasFormat, _ENCODED):
        if data := bytes(offered.data(kind).data()):
            return [Pasted(data)]
    image = offered.imageData()
    return [Unencoded(image.copy)] if isinstance(image, QImage) and not image.isNull() else []


def drop_hint() -> str:
    """Return the sentence that says that pictures can be dropped on the window."""
    return tr("You can also drop pictures, a folder or an archive on the window.")


class AddSheet(Sheet):
    """Offers the ways to add pictures, to the deck `into` or else a new one."""

    def __init__(self, shell: Shell, into: str | None = None) -> None:
        super().__init__(shell, tr("Add pictures"), "plus", width=860)
        chosen = partial(shell.router.open_paths, into=into)
        folder, pictures = (
            partial(choose, shell, chosen) for choose in (files.choose_folder, files.choose_files)
        )

        def paste() -> None:
            shell.router.open_dropped(QApplication.clipboard().mimeData(), into)

        ways = (
            self.closing("from-folder", tr("Choose a folder"), "folder", folder),
            self.closing("from-files", tr("Choose pictures"), "picture", pictures),
            self.closing("paste", tr("Paste"), "paste", paste),
            self.closing("draw", tr("Draw a card"), "brush", partial(draw, shell, into)),
        )
        hint = Label(tr("The pictures are copied, and your own files stay as they are."), wrap=True)
        cancel = self.closing("no", tr("Cancel"), "cross")
        send = partial(shell.router.send_photos, into)
        phone = self.closing("send-photos", tr("Send photos from a phone"), "phone", send)
        self.body.add(Grid(ways, 2), phone, Row((hint, 1), cancel, gap=theme.MARGIN))


def draw(shell: Shell, into: str | None = None) -> None:
    """Open the screen on which a card is drawn."""
    from macroscope_desktop.ui.screens.decks.studio import Studio

    shell.go(Studio(shell, into))
