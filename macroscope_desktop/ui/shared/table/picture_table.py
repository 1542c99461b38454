"""The table of a game with a hidden picture, which shows photos large and reports missing ones."""

from collections.abc import Iterator
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks import limits
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.missing_pictures import Missing, PictureCheck, UseOtherCards
from macroscope_desktop.sessions.new_stickers import NewStickers
from macroscope_desktop.sessions.photo import NamePhoto
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.buttons import Action, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.name_sheet import NameSheet
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.shared.deck_box import deck_box, named_or_counted
from macroscope_desktop.ui.shared.photo_view import PhotoView
from macroscope_desktop.ui.shared.table.gauges import RoundTrack
from macroscope_desktop.ui.shared.table.picture_scene import PictureScene
from macroscope_desktop.ui.shared.table.reveal import Reveal
from macroscope_desktop.ui.shared.table.review import ReviewBar
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

G = TypeVar("G", bound=Session[Any, Any, Any])


class PictureTable(TableScreen[G]):
    """A subclass calls `add_board` last, and `show_round` in each `refresh`."""

    def __init__(self, shell: Shell, session: G, dealing: Dealing, check: PictureCheck) -> None:
        super().__init__(shell, session)
        self._dealing, self._check = dealing, check
        self._new_stickers, self._rounds = NewStickers(dealing), RoundTrack()
        self.bar.insertWidget(self.bar.indexOf(self.prompt) + 1, self._rounds)
        check.done.connect(self._report_missing)

    def add_board(self, board: PictureScene, actions: Column) -> None:
        """Lay the board on the table and show the game. A review's bar takes over the `actions`."""
        self._board = board
        self.body.add(board)
        board.reveal.enlarge.action = partial(self._show_large, board.reveal)
        board.reveal.give_name.action = partial(self._ask_for_name, board.reveal)
        if self.session.record.mode is Mode.REVIEW:
            actions.add(STRETCH, ReviewBar(self.session), STRETCH)
        else:
            self.refresh()

    def show_round(self, number: int, rounds: int) -> None:
        """Show which round it is, and the stickers that its card has won."""
        self._rounds.show_round(number, rounds)
        self._board.show_stickers(self._new_stickers.now())

    def first_usable(self, *starts: str, near: QWidget | None = None) -> QWidget | None:
        """Find a control of the board that works now, by the first of these starts of names.

        Of several with one start, it is the first or else the nearest to `near`.
        """
        usable = [c for c in focus.controls(self._board) if not getattr(c, "objection", "")]
        if near:
            usable.sort(key=lambda control: (control.pos() - near.pos()).manhattanLength())
        found = (c for start in starts for c in usable if c.objectName().startswith(start))
        return next(found, None)

    def preload(self) -> Iterator[None]:
        yield from self._board.warm()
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
        self._leave, decks = leave, missing.other_decks
        self.announcement = (
            tr("This game is played with a deck that is not on this computer.")
            if missing.decks
            else tr("A picture of this game is not on this computer, or is damaged.")
        )
        consequence = (
            tr("Another picture takes the hidden one's place. Everybody keeps their points.")
            if missing.pictures
            else tr("Everybody keeps their points.")
        )
        other = Column(
            Label(tr("You can go on with:"), quiet=True),
            Label(named_or_counted(decks), theme.LARGE, bold=True),
            Label(consequence, wrap=True),
            gap=2,
        )
        later = tr("Or leave the game as it is, and come back when you have added its pictures.")
        onward = self.closing(
            "other-cards", tr("Go on with other cards"), "cards", go_on, Kind.MAIN
        )
        self.body.add(
            Label(self.announcement, bold=True, wrap=True),
            Panel(Row(Picture(deck_box(decks[0]), 120), (other, 1), gap=20), sunk=True),
            Label(later, wrap=True),
            Row(self.closing("not-now", tr("Not now"), "home", leave), STRETCH, onward),
        )

    def escape(self) -> None:
        self.dismiss()
        self._leave()
