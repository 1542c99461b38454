"""The sheet that shows an import's progress, and then its outcome."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.importing.results import Imported, Skipped
from macroscope_desktop.family.decks.importer import Importer, added_to
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Item, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.progress_bar import ProgressBar
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.decks.framing_status import FramingStatus
from macroscope_desktop.ui.screens.decks.remarks import Remarks
from macroscope_desktop.ui.shared.deck_box import shortened
from macroscope_desktop.words import tr, trn


class ImportSheet(Sheet):
    """Runs an import, shows its outcome and passes that to `then`. Closing it cancels it."""

    def __init__(
        self, shell: Shell, importer: Importer, then: Callable[[Imported], object] = lambda _: None
    ) -> None:
        super().__init__(shell, tr("Adding pictures"), "picture", width=1060)
        self._importer, self._then = importer, then
        self._bar, self._count = ProgressBar(self.title.text()), Label(bold=True)
        cancel = self.closing("cancel", tr("Cancel"), "cross")
        self.body.add(self._bar, Row((self._count, 1), cancel))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_progress)
        self._timer.start(50)
        self._show_progress()
        importer.start(self._report)

    def about_to_close(self) -> None:
        self._timer.stop()
        self._importer.cancel()

    def _report(self, outcome: Imported) -> None:
        """Replace the progress by what was added and skipped, or by the refusal."""
        self._timer.stop()
        if outcome.deck and (outcome.cards or outcome.renamed):
            added = added_to(shortened(outcome.deck.name), len(outcome.cards))
            self._set_heading(added if outcome.cards else outcome.about_names(), "tick")
            framing = FramingStatus(self.household.deck_changes, outcome.deck.id)
            buttons = self._closing_buttons(outcome.deck)
            self.body.refill(*_note_on_names(outcome), *_list_of_skipped(outcome), framing, buttons)
            framing.refresh()
        else:
            self._set_heading(tr("Nothing was added"), "warning")
            why = Label(outcome.refusal or tr("No pictures were found."), wrap=True, elide=True)
            self.body.refill(*(_list_of_skipped(outcome) or [why]), self._ok_row())
        self.refocus()
        self._then(outcome)

    def _show_progress(self) -> None:
        done, total = self._importer.progress
        self._bar.show_progress(done, total)
        counted = tr("{done} of {total}", done=done, total=total)
        self._count.setText(counted if total else tr("Looking for pictures…"))

    def _set_heading(self, title: str, icon: str) -> None:
        self.title.setText(title)
        self.emblem.show_icon(icon)
        self.setAccessibleName(title)
        announce(self, title, Audience.PUBLIC)

    def _ok_row(self) -> Row:
        return Row(STRETCH, self.closing("ok", tr("OK"), "tick", kind=Kind.MAIN))

    def _closing_buttons(self, deck: Deck) -> Row:
        """Make the buttons that review or play the deck. During a game there is only OK."""
        shell = self.shell
        if not all(screen.interruptible for screen in shell.screens):
            return self._ok_row()
        review = partial(_open_review, shell, deck.id)
        play = partial(shell.router.play_with_deck, deck.id)
        return Row(
            self.closing("ok", tr("Done"), "tick"),
            self.closing("review", tr("Check the pictures"), "tag", review),
            STRETCH,
            self.closing("play", tr("Play"), "play", play, Kind.MAIN),
        )


def _open_review(shell: Shell, deck_id: str) -> None:
    """Open the review, over a screen whose main button plays with this deck."""
    from macroscope_desktop.ui.screens.decks.review import Review

    if shell.screens[-1].chooses_decks:
        shell.router.play_with_deck(deck_id)
    else:
        shell.router.open_deck(deck_id)
    if (deck := shell.household.deck_changes.deck(deck_id)) and deck.cards:
        shell.go(Review(shell, deck))


def _note_on_names(imported: Imported) -> list[Item]:
    """Make the labels that count the newly named and the unnamed pictures, if there are any."""
    count = sum(not added.card.answers for added in imported.cards)
    text = trn(
        "{n} picture has no name. Only typed guesses need one.",
        "{n} pictures have no name. Only typed guesses need one.",
        count,
    )
    renamed = imported.about_names() if imported.cards and imported.renamed else ""
    return [Label(line, wrap=True) for line in (renamed, text if count else "") if line]


def _list_of_skipped(imported: Imported) -> list[Item]:
    """Make the list of skipped files and notes, if there are any."""
    remarks = [*imported.skipped, *(Skipped("", note) for note in imported.notes)]
    count = len(imported.skipped)
    title = trn("{n} file was skipped:", "{n} files were skipped:", count)
    heading: list[Item] = [Label(title, bold=True)] if count else []
    return [*heading, Remarks(title if count else tr("Details"), remarks)] if remarks else []
