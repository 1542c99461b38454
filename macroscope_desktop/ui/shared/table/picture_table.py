"""The table of a game with a hidden picture, which shows photos large and reports missing ones."""

from collections.abc import Iterator
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QTimer

from macroscope_desktop.decks import limits
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.missing_pictures import Missing, PictureCheck, UseOtherCards
from macroscope_desktop.sessions.new_stickers import NewStickers
from macroscope_desktop.sessions.photo import NamePhoto
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.name_sheet import NameSheet
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.shared.deck_box import deck_box, shortened
from macroscope_desktop.ui.shared.photo_view import PhotoView
from macroscope_desktop.ui.shared.table.reveal import Reveal
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr, trn

G = TypeVar("G", bound=Session[Any, Any, Any])


class PictureTable(TableScreen[G]):
    """A table that offers other cards in place of missing ones or, in a review, explains them."""

    def __init__(self, shell: Shell, session: G, dealing: Dealing, check: PictureCheck) -> None:
        super().__init__(shell, session)
        self._dealing, self._check = dealing, check
        self.new_stickers = NewStickers(dealing)
        check.done.connect(self._report_missing)

    def connect_reveal(self, reveal: Reveal) -> None:
        """Let a revealed photo be shown large, and be named."""
        reveal.enlarge.action = partial(self._show_large, reveal)
        reveal.give_name.action = partial(self._ask_for_name, reveal)

    def preload(self) -> Iterator[None]:
        yield from self._dealing.preload()
        yield from super().preload()

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        if in_front and self._check.missing:  # found while something else lay on top
            QTimer.singleShot(0, self, self._report_missing)

    def _show_large(self, reveal: Reveal) -> None:
        if reveal.photo and reveal.print.photo:
            view = PhotoView(self.shell, reveal.name, reveal.photo.taken)
            view.show_photo(reveal.print.photo.image)
            view.open()

    def _ask_for_name(self, reveal: Reveal) -> None:
        if reveal.photo is None:
            return
        dealt = reveal.photo.dealt
        NameSheet(
            self.shell,
            tr("Name this picture"),
            "pen",
            partial(Field, "photo-name", tr("Who or what is it?"), "", longest=limits.LETTERS),
            lambda name: None if name else tr("Type a name first."),
            lambda name: self.act(None, NamePhoto(dealt, name)),
        ).open()

    def _report_missing(self) -> None:
        """Open the sheet about missing pictures or, in a review, show a line about them."""
        missing = self._check.missing
        if missing is None or self.shell.layer is not self:
            return
        if self.session.record.mode is Mode.REVIEW:
            self.show_lesson_hint(tr("Some pictures of this game are not on this computer."))
        else:
            go_on = partial(self.act, None, UseOtherCards())
            MissingPicturesSheet(self.shell, missing, go_on, self.leave).open()


class MissingPicturesSheet(Sheet):
    """Says what is missing, and offers to `go_on` with other cards or to `leave` the table."""

    def __init__(self, shell: Shell, missing: Missing, go_on: Action, leave: Action) -> None:
        super().__init__(shell, tr("Pictures are missing"), "picture", width=860)
        self._leave, self._cause = leave, _cause(missing)
        decks = missing.other_decks
        one = len(decks) == 1
        name = shortened(decks[0].name) if one else trn("{n} deck", "{n} decks", len(decks))
        other = Column(
            Label(tr("You can go on with:"), quiet=True),
            Label(name, theme.LARGE, bold=True),
            Label(_consequence(missing), wrap=True),
            gap=2,
        )
        later = tr("Or leave the game as it is, and come back when you have added its pictures.")
        self.body.add(
            Label(self._cause, bold=True, wrap=True),
            Panel(Row(Picture(deck_box(decks[0]), 120), (other, 1), gap=20), sunk=True),
            Label(later, wrap=True),
            Row(
                self.closing("not-now", tr("Not now"), "home", leave),
                STRETCH,
                self.closing(
                    "other-cards", tr("Go on with other cards"), "cards", go_on, Kind.MAIN
                ),
            ),
        )

    def open(self) -> None:
        super().open()
        announce(self, self._cause, Audience.PUBLIC)

    def escape(self) -> None:
        self.dismiss()
        self._leave()


def _cause(missing: Missing) -> str:
    """Return the sentence that says whether a deck or a picture is missing."""
    if missing.decks:
        return tr("This game is played with a deck that is not on this computer.")
    return tr("A picture of this game is not on this computer, or is damaged.")


def _consequence(missing: Missing) -> str:
    """Return the sentence that says what going on with other cards would change."""
    if missing.pictures:
        return tr("Another picture takes the hidden one's place. Everybody keeps their points.")
    return tr("Everybody keeps their points.")
