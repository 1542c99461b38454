"""Drawing a card."""

from functools import partial

from PySide6.QtCore import QMimeData

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.decks.importing.results import Imported
from macroscope_desktop.family.decks.importer import Importer, Unencoded, added_to
from macroscope_desktop.family.ink import picture_of
from macroscope_desktop.family.sketch import MOST_POINTS, Stroke
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label, Panel
from macroscope_desktop.ui.kit.screen import Page, Sheet, Shell, inform
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.shared.card_picture import CardPicture
from macroscope_desktop.ui.shared.deck_box import shortened
from macroscope_desktop.ui.shared.drawing.canvas import Canvas
from macroscope_desktop.ui.shared.drawing.easel import Easel
from macroscope_desktop.words import tr


class Studio(Page):
    """The screen on which a card is drawn, for the deck `into` or else the deck of drawings."""

    def __init__(self, shell: Shell, into: str | None) -> None:
        super().__init__(shell, tr("Draw a card"))
        self._into = into
        self._sketch = sketch = self.household.sketch
        self._importer: Importer | None = None
        self._keep = Button("keep", tr("Make it a card"), "tick", self._make_card, Kind.MAIN)
        label, entered = tr("What is this?"), self._keep.click
        self._name = Field("answer", label, sketch.name, longest=limits.LETTERS, entered=entered)
        self._name.textChanged.connect(lambda: sketch.set_name(self._name.value))
        self._easel = Easel(MOST_POINTS, sketch.add, sketch.undo, sketch.wipe)
        advice = Label(Canvas.advice(), theme.SMALL, quiet=True, wrap=True)
        self._easel.panel.column.add(advice, STRETCH, self._name, self._keep)
        self.body.add(self._easel)
        sketch.changed.connect(self._show_sketch)
        self._show_sketch()
        self.first = self._easel.canvas

    def receive(self, offered: QMimeData) -> None:
        self.shell.router.open_dropped(offered, self._into)

    def about_to_close(self) -> None:
        self._easel.put_away()
        if self._importer:
            self._importer.cancel()  # the drawing is still on the paper

    def escape(self) -> None:
        super().escape()
        if self._sketch.drawing.strokes:
            show_toast(
                self.shell, tr("Your drawing is not a card yet. It waits under “Draw a card”.")
            )

    def _show_sketch(self) -> None:
        self._easel.show_drawing(self._sketch.drawing)
        self._keep.refuse(tr("Draw something first.") if self._sketch.drawing.is_blank else None)

    def _make_card(self) -> None:
        """Import the drawing as a card, in the background."""
        if self._importer:
            return
        strokes = self._sketch.drawing.strokes
        card = Unencoded(partial(picture_of, strokes), (self._name.value,))
        self._importer = Importer.of_drawings(self.household.deck_changes, [card], self._into)
        self._importer.start(partial(self._import_finished, strokes))

    def _import_finished(self, strokes: tuple[Stroke, ...], outcome: Imported) -> None:
        """Show the new card and clear the paper, or say why no card was made."""
        self._importer = None
        if not (outcome.deck and outcome.cards):
            inform(self.shell, tr("Nothing was added"), outcome.why_no_card(), "warning")
            return
        if self._sketch.drawing.strokes == strokes:  # or the child has drawn on meanwhile
            self._sketch.wipe()
            self._name.clear()
        self.refocus()
        _show_card(self.shell, outcome.deck, outcome.cards[0].card)


def _show_card(shell: Shell, deck: Deck, card: Card) -> None:
    """Show a newly drawn card on a sheet that offers to leave, to draw another or to play."""
    sheet = Sheet(shell, added_to(shortened(deck.name), 1), "tick", width=900)
    name = Label(card.name or tr("No name"), theme.TITLE, bold=True, elide=True, align=CENTRE)
    done = sheet.closing("done", tr("Done"), "tick", shell.back)
    again = sheet.closing("another", tr("Draw another"), "brush")
    play = sheet.closing(
        "play", tr("Play"), "play", partial(shell.router.play_with_deck, deck.id), Kind.MAIN
    )
    sheet.body.add(
        Panel(Row(STRETCH, CardPicture(card, 320), STRETCH), name, sunk=True),
        Row(done, again, STRETCH, play),
    )
    sheet.open()
