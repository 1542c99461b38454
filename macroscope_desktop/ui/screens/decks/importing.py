"""An import as it runs, and what came of it. It lies over whatever was on the table."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar

from macroscope_desktop.controllers.decks.importer import Importer, Outcome, added_to
from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.importing import Imported, Skipped
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Item, Row
from macroscope_desktop.ui.kit.paint import inset, painting, rounded_rect
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.decks.naming import Naming
from macroscope_desktop.ui.screens.decks.remarks import Remarks
from macroscope_desktop.ui.shared.deck_box import shortened
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import Refusal, tr, trn


class _Bar(QProgressBar):
    def sizeHint(self) -> QSize:
        return QSize(px(400), px(36))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            rounded_rect(painter, box, theme.LID, corner=box.height() / 2, edge=theme.LINE)
            track = inset(box, 5)
            share = max(self.value(), 0) / max(self.maximum(), 1)
            length = track.height() + (track.width() - track.height()) * share
            filled = QRectF(track.left(), track.top(), length, track.height())
            rounded_rect(painter, filled, theme.RAISED, corner=track.height() / 2)


class ImportSheet(Sheet):
    def __init__(self, shell: Shell, importer: Importer) -> None:
        super().__init__(shell, tr("Adding pictures"), "picture", width=1060)
        self._importer = importer
        self._bar, self._count = _Bar(), Label(bold=True)
        self._bar.setAccessibleName(self.title.text())
        cancel = self.closing("cancel", tr("Cancel"), "cross")
        self.body.add(self._bar, Row((self._count, 1), cancel))
        self._timer = QTimer(self)
        self._timer.setInterval(50)
        self._timer.timeout.connect(self._show_progress)
        self._timer.start()
        self._show_progress()

    def about_to_close(self) -> None:
        self._timer.stop()
        self._importer.cancel()

    def report(self, outcome: Outcome) -> None:
        self._timer.stop()
        if isinstance(outcome, Refusal):
            self._head(tr("Nothing was added"), "warning")
            self.body.refill(Label(str(outcome), wrap=True, elide=True), self._only_ok())
        elif outcome.deck and outcome.cards:
            self._head(added_to(shortened(outcome.deck.name), len(outcome.cards)), "tick")
            self.body.refill(*_unnamed(outcome), *_skipped(outcome), self._onward(outcome.deck))
        else:
            self._head(tr("Nothing was added"), "warning")
            findings = _skipped(outcome) or [Label(tr("No pictures were found."), wrap=True)]
            self.body.refill(*findings, self._only_ok())
        self.refocus()

    def _show_progress(self) -> None:
        done, total = self._importer.progress
        self._bar.setMaximum(max(total, 1))
        self._bar.setValue(done)
        counted = tr("{done} of {total}", done=done, total=total)
        self._count.setText(counted if total else tr("Looking for pictures…"))

    def _head(self, title: str, icon: str) -> None:
        self.title.setText(title)
        self.emblem.show_icon(icon)
        self.setAccessibleName(title)
        announce(self, title, Audience.PUBLIC)

    def _only_ok(self) -> Row:
        return Row(STRETCH, self.closing("ok", tr("OK"), "tick", kind=Kind.MAIN))

    def _onward(self, deck: Deck) -> Row:
        shell = self.shell
        if not all(screen.interruptible for screen in shell.screens):
            return self._only_ok()
        buttons: list[Button] = [self.closing("ok", tr("Done"), "tick")]
        if not all(card.answers for card in deck.cards):
            naming = partial(_name_then_play, shell, deck)
            buttons.append(self.closing("name", tr("Name the pictures"), "tag", naming))
        play = partial(shell.router.play_with_deck, deck.id)
        return Row(*buttons, STRETCH, self.closing("play", tr("Play"), "play", play, Kind.MAIN))


def _name_then_play(shell: Shell, deck: Deck) -> None:
    """Beneath the naming lies a screen whose main button plays with this deck."""
    top = shell.screens[-1]
    if top.chooses_decks:
        shell.router.play_with_deck(deck.id)
    else:
        shell.router.deck(deck.id)
    shell.go(Naming(shell, deck))


def _unnamed(imported: Imported) -> list[Item]:
    count = sum(not added.card.answers for added in imported.cards)
    text = trn(
        "{n} picture has no name. Spoken games need none; typed guesses and computers do.",
        "{n} pictures have no name. Spoken games need none; typed guesses and computers do.",
        count,
    )
    return [Label(text, wrap=True)] if count else []


def _skipped(imported: Imported) -> list[Item]:
    remarks = [*imported.skipped, *(Skipped("", note) for note in imported.notes)]
    count = len(imported.skipped)
    title = trn("{n} file was skipped:", "{n} files were skipped:", count)
    heading: list[Item] = [Label(title, bold=True)] if count else []
    return [*heading, Remarks(title if count else tr("Details"), remarks)] if remarks else []
