"""The winner's screen, and the gallery of a game's drawings."""

from functools import partial
from math import ceil, sqrt

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.family.ink import picture_of
from macroscope_desktop.sessions.all_at_once.summary import summary_of
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.layouts import Grid
from macroscope_desktop.ui.kit.paint import CENTRE, square
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Page, Screen, Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.draw_and_guess.desk import PictureButton, picture_of_prompt
from macroscope_desktop.ui.shared.table.crystal_results import crystal_results
from macroscope_desktop.words import tr

_SHOWN_SIDE = 600
_FRAMED = art.Emoji("1F5BC")


def results(shell: Shell, game: DrawAndGuess) -> Screen:
    """Build the podium, with the way to the gallery."""
    label = tr("Your drawings are kept. See them!")
    way = Button("drawings", label, _FRAMED, lambda: Gallery(shell, game).open(), height=76)
    return crystal_results(shell, game, summary_of(game), way)


class Gallery(Page):
    """Shows every drawing with its artist, and says where they are kept."""

    def __init__(self, shell: Shell, game: DrawAndGuess) -> None:
        super().__init__(shell, tr("The gallery"))
        self._works, self._seats = game.gallery(), game.seats
        self._faces: dict[int, QImage] = {}
        self._buttons = [self._hang(number) for number in range(len(self._works))]
        count, shape = len(self._works), shell.width() / shell.height()
        rows = max(1, round(sqrt(count / shape / 1.2)))
        deck = self.household.deck_changes.drawings()
        name = deck.name if deck else tr("Our drawings")
        where = tr("All your drawings are under Decks, in “{name}”.", name=name)
        self.body.add(
            (Grid(self._buttons, ceil(count / rows)), 1),
            Label(where, bold=True, wrap=True, align=CENTRE),
        )

    def _hang(self, number: int) -> PictureButton:
        """Make a drawing's button, which says who drew it, and have its face drawn."""
        card, work = self._works[number]
        told = tr("{name} drew: {picture}", name=self._seats[work.artist].name, picture=card.name)
        draw, tell = partial(self._draw, number), partial(show_toast, self, told)
        button = PictureButton(f"drawing-{number}", told, draw, tell, card.name)
        face = partial(picture_of, work.strokes, _SHOWN_SIDE, work.frame)
        in_background(self, face, partial(self._show_face, number))
        return button

    def _show_face(self, number: int, face: QImage) -> None:
        self._faces[number] = art.rounded(face)
        self._buttons[number].update()

    def _draw(self, number: int, painter: QPainter, box: QRectF) -> None:
        """Draw a drawing, with its artist's animal at one corner and its prompt at another."""
        (card, work), side = self._works[number], box.width() * 0.22
        if face := self._faces.get(number):
            art.put(painter, box, face)
        low, reach = box.bottom() - side * 0.4, box.width() / 2 - side * 0.4
        art.draw(painter, square(box.center().x() - reach, low, side), self._seats[work.artist])
        art.draw(painter, square(box.center().x() + reach, low, side), picture_of_prompt(card))
