"""The winner's screen, and the gallery from which drawings are kept as a deck."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.decks.importing.results import Imported
from macroscope_desktop.family.decks.importer import Importer, Unencoded, added_to
from macroscope_desktop.family.ink import picture_of
from macroscope_desktop.sessions.all_at_once.summary import summary_of
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Grid
from macroscope_desktop.ui.kit.paint import square
from macroscope_desktop.ui.kit.screen import Page, Screen, Shell, inform
from macroscope_desktop.ui.screens.draw_and_guess.desk import PictureButton, picture_of_prompt
from macroscope_desktop.ui.shared.table.crystal_results import crystal_results
from macroscope_desktop.words import tr

_SHOWN_SIDE = 600
_FRAMED = art.Emoji("1F5BC")


def results(shell: Shell, game: DrawAndGuess) -> Screen:
    """Build the podium, with the way to the gallery."""
    label = tr("See the gallery, and keep drawings")
    way = Button("drawings", label, _FRAMED, lambda: Gallery(shell, game).open(), height=76)
    return crystal_results(shell, game, summary_of(game), way)


class Gallery(Page):
    """Shows every drawing with its artist. Those that are ticked can be kept as cards."""

    def __init__(self, shell: Shell, game: DrawAndGuess) -> None:
        super().__init__(shell, tr("The gallery"))
        self._works, self._seats = game.gallery(), game.seats
        self._faces: dict[int, QImage] = {}
        self._buttons = [self._hang(number) for number in range(len(self._works))]
        self._keep = Button("keep", tr("Keep as a deck"), "cards", self._import, Kind.MAIN)
        rows = 1 + (len(self._works) > 3) + (len(self._works) > 12)
        self.bar.add(self._keep)
        self.body.add((Grid(self._buttons, -(-len(self._works) // rows)), 1))

    def _hang(self, number: int) -> PictureButton:
        """Make a drawing's ticked button, and have its face drawn."""
        card, work = self._works[number]
        draw = partial(self._draw, number)
        button = PictureButton(f"drawing-{number}", card.name, draw, None, self._check_choice)
        button.setCheckable(True)
        button.setChecked(True)
        button.setAccessibleDescription(self._seats[work.artist].name)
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

    def _check_choice(self) -> None:
        has_choice = any(button.isChecked() for button in self._buttons)
        self._keep.refuse(None if has_choice else tr("Tick the drawings that you want to keep."))

    def _import(self) -> None:
        """Add the ticked drawings to the game's own deck, named after their prompts."""
        cards = [
            Unencoded(partial(picture_of, work.strokes, frame=work.frame), card.answers)
            for (card, work), button in zip(self._works, self._buttons, strict=True)
            if button.isChecked()
        ]
        changes, name = self.household.deck_changes, tr("Our drawings")
        self._keep.refuse(tr("One moment…"))
        Importer(changes, cards, changes.deck_called(name), name).start(self._report)

    def _report(self, outcome: Imported) -> None:
        if self not in self.shell.screens:
            return
        self._check_choice()
        if not (outcome.deck and outcome.cards):
            inform(self.shell, tr("Nothing was added"), outcome.why_no_card(), "warning")
        else:
            added = added_to(outcome.deck.name, len(outcome.cards))
            inform(self.shell, tr("The drawings are kept"), added, "tick")
