"""Drawing a card."""

from functools import partial

from PySide6.QtCore import QMimeData, QRectF
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import PAPER, Card, Deck
from macroscope_desktop.family.decks.importer import Importer, Outcome, Unencoded, added_to
from macroscope_desktop.family.sketch import Stroke
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import Choice, Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE, disc, inset, square_in
from macroscope_desktop.ui.kit.panels import Label, Panel
from macroscope_desktop.ui.kit.screen import Page, Sheet, Shell, inform
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.shared.card_picture import CardPicture
from macroscope_desktop.ui.shared.deck_box import shortened
from macroscope_desktop.ui.shared.drawing.canvas import Canvas
from macroscope_desktop.ui.shared.drawing.ink import picture_of
from macroscope_desktop.words import Refusal, tr

_THIN, _THICK = 16, 48
_ERASER = len(theme.PENS)  # its number among the pens
_RUBBING = 2.5  # times as wide as a pen


def _dot(colour: QColor, share: float) -> art.Drawing:
    """Make the icon of a pen: a disc that spans `share` of its box."""

    def draw(painter: QPainter, box: QRectF) -> None:
        room = square_in(box)
        disc(painter, inset(room, room.width() * (1 - share) / 2), colour, theme.CREAM, 2)

    return draw


class Studio(Page):
    """The screen on which a card is drawn, for the deck `into` or else the deck of drawings."""

    def __init__(self, shell: Shell, into: str | None) -> None:
        super().__init__(shell, tr("Draw a card"))
        self._into, self._sketch = into, self.household.sketch
        self._pen, self._width = 0, _THIN
        self._importer: Importer | None = None
        self.canvas = Canvas(self._sketch)
        self._undo = Button("undo", tr("Undo"), "undo", self._sketch.undo, Kind.QUIET, rapid=True)
        self._wipe = Button("wipe", tr("Start again"), "bin", self._sketch.wipe, Kind.QUIET)
        self.bar.add(self._wipe, self._undo)
        self.body.add(Row((self.canvas, 1), self._tool_panel(), gap=16))
        self._sketch.changed.connect(self._update_buttons)
        self._choose_pen(0)
        self._update_buttons()

    def first_control(self) -> Canvas:
        return self.canvas

    def receive(self, offered: QMimeData) -> None:
        self.shell.router.open_dropped(offered, self._into)

    def about_to_close(self) -> None:
        self.canvas.lift_pen()
        self.canvas.snapshots.cancel()
        if self._importer:
            self._importer.cancel()  # the drawing is still on the paper

    def escape(self) -> None:
        super().escape()
        if self._sketch.strokes:
            show_toast(
                self.shell, tr("Your drawing is not a card yet. It waits under “Draw a card”.")
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.canvas.lift_pen()
            self._undo.click()
        else:
            event.ignore()

    def _tool_panel(self) -> Panel:
        tools: list[tuple[str, art.Icon, int]] = [
            *((tr(name), _dot(colour, 0.9), theme.BIG_CONTROL) for name, colour in theme.PENS),
            (tr("Eraser"), "eraser", theme.CONTROL),
        ]
        self._pens = [
            Toggle(f"pen-{n}", name, icon, False, partial(self._choose_pen, n), height=height)
            for n, (name, icon, height) in enumerate(tools)
        ]
        widths = [
            (_THIN, tr("Thin"), _dot(theme.INK, 0.4)),
            (_THICK, tr("Thick"), _dot(theme.INK, 0.8)),
        ]
        self._make_button = Button("keep", tr("Make it a card"), "tick", self._make_card, Kind.MAIN)
        self._name = Field(
            "answer",
            tr("What is this?"),
            self._sketch.name,
            longest=limits.LETTERS,
            entered=self._make_button.click,
        )
        self._name.textChanged.connect(lambda: self._sketch.set_name(self._name.value))
        advice = (tr("Draw with the mouse or a finger."), Canvas.advice())
        return Panel(
            Grid(self._pens[:_ERASER], 3, 8),
            Row(
                (Choice("nib", widths, _THIN, self._choose_width), 2),
                (self._pens[_ERASER], 1),
                gap=8,
            ),
            Label(" ".join(advice), theme.SMALL, quiet=True, wrap=True),
            STRETCH,
            self._name,
            self._make_button,
            gap=16,
            width=560,
        )

    def _choose_pen(self, pen: int, _on: bool = True) -> None:
        self.canvas.lift_pen()
        self._pen = pen
        for number, toggle in enumerate(self._pens):
            toggle.setChecked(number == pen)
        self.canvas.colour = QColor(*PAPER) if pen == _ERASER else theme.PENS[pen][1]
        self.canvas.pen_width = round(self._width * _RUBBING) if pen == _ERASER else self._width

    def _choose_width(self, width: int) -> None:
        self._width = width
        self._choose_pen(self._pen)

    def _update_buttons(self) -> None:
        paper = QColor(*PAPER).name()
        drawn = any(stroke.colour != paper for stroke in self._sketch.strokes)
        self._make_button.refuse(None if drawn else tr("Draw something first."))
        self._wipe.refuse(None if self._sketch.strokes else tr("Draw something first."))
        self._undo.refuse(None if self._sketch.can_undo else tr("There is nothing to undo."))

    def _make_card(self) -> None:
        """Import the drawing as a card, in the background."""
        if self._importer:
            return
        deck_changes, strokes, deck = (
            self.shell.household.deck_changes,
            self._sketch.strokes,
            tr("My drawings"),
        )
        card = Unencoded(partial(picture_of, strokes), (self._name.value,))
        self._importer = Importer(
            deck_changes, [card], self._into or deck_changes.deck_called(deck), deck
        )
        self._importer.start(partial(self._import_finished, strokes))

    def _import_finished(self, strokes: tuple[Stroke, ...], outcome: Outcome) -> None:
        """Show the new card and clear the paper, or say why no card was made."""
        self._importer = None
        if isinstance(outcome, Refusal) or not (outcome.deck and outcome.cards):
            why = str(outcome) if isinstance(outcome, Refusal) else outcome.skipped[0].reason
            inform(self.shell, tr("Nothing was added"), why, "warning")
            return
        if self._sketch.strokes == strokes:  # or the child has drawn on meanwhile
            self._sketch.wipe()
            self._name.clear()
        self.refocus()
        _show_card(self.shell, outcome.deck, outcome.cards[0].card)


def _show_card(shell: Shell, deck: Deck, card: Card) -> None:
    """Show a newly drawn card on a sheet that offers to play or draw another."""
    sheet = Sheet(shell, added_to(shortened(deck.name), 1), "tick", width=900)
    name = Label(card.name or tr("No name"), theme.TITLE, bold=True, elide=True, align=CENTRE)
    again = sheet.closing("another", tr("Draw another"), "brush")
    play = sheet.closing(
        "play", tr("Play"), "play", partial(shell.router.play_with_deck, deck.id), Kind.MAIN
    )
    sheet.body.add(
        Panel(Row(STRETCH, CardPicture(card, 320), STRETCH), name, sunk=True),
        Row(again, STRETCH, play),
    )
    sheet.open()
