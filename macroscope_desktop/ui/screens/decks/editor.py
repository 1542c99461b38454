"""The card editor: its answers, its crop and its rotation, and how it looks through the lid."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.controllers.decks import steps
from macroscope_desktop.controllers.decks.editing import Editing
from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.manifest import clean_answers
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field, TextArea
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import square_in
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.screens.decks import drawing
from macroscope_desktop.ui.screens.decks.crop_view import ZOOM, CropView
from macroscope_desktop.ui.shared import lid_art as device
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr


class Editor(Page):
    """However it is left, the card is stored, as one change that Undo takes back."""

    def __init__(
        self, shell: Shell, deck_id: str, card: Card, delete: Callable[[Sequence[str]], object]
    ) -> None:
        super().__init__(shell, tr("Edit the card"))
        self._deck_id, self._stored, self._delete_cards = deck_id, card, delete
        self.editing = Editing(self, card, colour=self.household.settings.colour_windows)
        self.editing.previewed.connect(self._show_preview)
        self.bar.add(Button("delete", tr("Delete"), "bin", self._delete, Kind.QUIET))
        self.body.add(Row((self._cropping(), 1), self._lid(), self._answers(card), gap=16))

    def first_control(self) -> Field:
        return self._name

    def receive(self, offered: QMimeData) -> None:
        self.shell.router.open_dropped(offered, self._deck_id)

    def about_to_close(self) -> None:
        answers = clean_answers((self._name.value, *self._others.toPlainText().splitlines()))
        card = replace(self.editing.card, answers=answers)
        if card != self._stored:
            self._stored = card
            step = partial(steps.update_card, card)
            self.shell.household.deck_changes.change(self._deck_id, step, tr("A card was changed."))

    def _cropping(self) -> Column:
        editing = self.editing
        tools = (
            ("zoom-out", tr("Zoom out"), "zoom-out", partial(editing.zoom, 1 / ZOOM)),
            ("zoom-in", tr("Zoom in"), "zoom-in", partial(editing.zoom, ZOOM)),
            ("turn-left", tr("Turn left"), "turn-back", partial(editing.turn, -1)),
            ("turn-right", tr("Turn right"), "turn", partial(editing.turn, 1)),
        )
        auto = Button("auto-crop", tr("Automatic"), "crop", editing.crop_automatically, Kind.QUIET)
        buttons = Row(*(Button(*tool, Kind.BARE, rapid=True) for tool in tools), (auto, 1), gap=8)
        advice = Label(CropView.advice(), theme.SMALL, quiet=True, wrap=True)
        return Column((CropView(editing), 1), buttons, advice, gap=8)

    def _lid(self) -> Box:
        self._preview = Picture(self._paint_preview, 380)
        self._sign = Picture(None, 44)
        self._verdict = Label(wrap=True, bold=True)
        self._verdict.setSizePolicy(Policy.Ignored, Policy.Preferred)
        verdict = Row(self._sign, (self._verdict, 1))
        return Box(Column(self._preview, verdict, STRETCH, gap=16), width=380)

    def _answers(self, card: Card) -> Panel:
        self._name = Field(
            "answer", tr("Name"), card.name, longest=limits.LETTERS, entered=self.escape
        )
        self._others = TextArea("others", tr("One on each line"), "\n".join(card.answers[1:]))
        self._others.setAccessibleName(tr("Also right"))
        self._others.setAcceptDrops(False)
        self._others.viewport().setAcceptDrops(False)
        return Panel(
            Label(tr("Name"), bold=True),
            self._name,
            Label(tr("Also right"), bold=True),
            (self._others, 1),
            Button("done", tr("Done"), "tick", self.escape, Kind.MAIN),
            gap=8,
            width=300,
        )

    def _show_preview(self) -> None:
        if self.editing.preview and self.editing.preview.nearly_blank:
            text = tr("Nearly blank: too little shows in the windows. Zoom in or move the square.")
            self._sign.show_icon(drawing.warning)
        else:
            text = tr("This is how it looks through the lid.")
            self._sign.show_icon("windows")
        if text != self._verdict.text():
            announce(self, text, Audience.PUBLIC)
        self._verdict.setText(text)
        self._preview.update()

    def _paint_preview(self, painter: QPainter, box: QRectF) -> None:
        box = square_in(box)
        card = device.card_in(box)
        self.editing.set_side(round(px(card.width()) * self.devicePixelRatioF()))
        art.sprite(painter, box, "preview-tray", device.tray)
        if self.editing.preview:
            art.put(painter, card, self.editing.preview.face)
        art.sprite(painter, box, "preview-lid", device.lid)

    def _delete(self) -> None:
        self.shell.back()
        self._delete_cards([self._stored.id])
