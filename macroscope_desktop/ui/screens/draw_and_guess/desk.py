"""What one artist sees behind the curtain: two prompts, and then the paper."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.sketch import SIDE
from macroscope_desktop.sessions.draw_and_guess import commands as do
from macroscope_desktop.sessions.draw_and_guess.artworks import MOST_POINTS
from macroscope_desktop.sessions.draw_and_guess.sight import Desk, Window
from macroscope_desktop.sessions.offers import Offer
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import disc, inset, square, square_in, write
from macroscope_desktop.ui.kit.panels import Box, Policy
from macroscope_desktop.ui.shared.all_at_once.players import BRUSH
from macroscope_desktop.ui.shared.drawing.easel import Easel
from macroscope_desktop.words import tr

Send = Callable[[do.AnyCommand], object]
CardOf = Callable[[str], Card | None]

_TICK = partial(art.draw_badge, right=True)
_TALLEST = 380  # of a picture with its label: a larger one is slow to draw, and easy to peek at


class PictureButton(Button):
    """A button that fills its room with a picture over its label, or over an unspoken caption."""

    def __init__(self, name: str, label: str, picture: art.Icon, action: Action, caption: str = ""):
        super().__init__(name, label, None, action, height=200)
        self._picture, self._caption = picture, caption or label
        self.setSizePolicy(Policy.Ignored, Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(theme.CONTROL), theme.px(theme.CONTROL))

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        room = inset(face, min(face.width(), face.height()) * 0.05)
        room = inset(room, 0, max(0, room.height() - min(room.width() * 1.25, _TALLEST)) / 2)
        painter.setOpacity(0.45 if self.objection else 1)
        line = min(max(room.height() * 0.2, 24), 64)
        art.draw(painter, square_in(room.adjusted(0, 0, 0, -line)), self._picture)
        words = room.adjusted(0, room.height() - line, 0, 0)
        write(painter, words, self._caption, theme.TITLE, ink, weight=theme.BOLD, elide=True)


def picture_of_prompt(card: Card | None) -> art.Emoji:
    """Return a prompt's picture, or a question mark."""
    return art.Emoji(card.emoji if card and card.emoji else "2753")


def _prompt_button(name: str, label: str, prompt: Offer, card_of: CardOf, action: Action) -> Button:
    return PictureButton(name, label, picture_of_prompt(card_of(prompt.key)), action, prompt.name)


def choice_of_prompts(desk: Desk, card_of: CardOf, send: Send) -> QWidget:
    """Build the two prompts, side by side, over the way back to an earlier drawing."""
    labels = (tr("The first picture"), tr("The second picture"))
    buttons = (
        _prompt_button(f"prompt-{n}", labels[n], prompt, card_of, partial(send, do.Pick(n)))
        for n, prompt in enumerate(desk.prompts)
    )
    page = Column((RowOrColumn(*((button, 1) for button in buttons), gap=48), 1), gap=24, margin=48)
    if desk.finished:
        reopen = Button("reopen", tr("Change my drawing"), "undo", partial(send, do.Reopen()))
        page.add(Row(reopen, STRETCH))
    return Box(page)


class DeskEasel(Easel):
    """The paper and its tools, over the prompt and the button that hands the drawing in."""

    def __init__(self, prompt: Offer, card_of: CardOf, send: Send, repeat: Action) -> None:
        undo, wipe = partial(send, do.Undo()), partial(send, do.Wipe())
        super().__init__(MOST_POINTS, lambda stroke: send(do.Draw(stroke)), undo, wipe)
        self._send = send
        self._too_few: tuple[int, ...] | None = None
        again = Button("pick-again", tr("Choose again"), "back", partial(send, do.Pick(None)))
        self._done = PictureButton("done", tr("Done"), _TICK, self._finish)
        own = _prompt_button("model", tr("Your picture"), prompt, card_of, repeat)
        self.panel.column.add((Row((Column((own, 1), again, gap=6), 1), (self._done, 1)), 1))

    def show_desk(self, desk: Desk) -> None:
        """Show the drawing and, if it has come back, which windows it would leave empty."""
        self.show_drawing(desk.drawing)
        self._too_few = desk.too_few
        self.canvas.show_overlay(partial(_draw_windows, desk.windows))
        self._done.kind = Kind.MAIN if desk.too_few is None else Kind.PLAIN
        self._done.relabel(tr("Done") if desk.too_few is None else tr("Done anyway"), None)
        self._done.refuse(tr("Draw something first.") if desk.drawing.is_blank else None)

    def _finish(self) -> None:
        self._send(do.Finish(anyway=self._too_few is not None))


def _draw_windows(windows: Sequence[Window], painter: QPainter, paper: QRectF) -> None:
    """Draw the lid's windows faintly on the paper, with a brush in each that would be empty."""
    scale = paper.width() / SIDE
    painter.setClipRect(paper)
    painter.setOpacity(0.5)
    for each in windows:
        x, y = paper.left() + each.x * scale, paper.top() + each.y * scale
        place = square(x, y, 2 * each.radius * scale)
        disc(painter, place, theme.AMBER if each.is_empty else None, theme.BRASS.darker(130), 3)
        if each.is_empty:
            art.draw(painter, inset(place, place.width() / 4), BRUSH)
