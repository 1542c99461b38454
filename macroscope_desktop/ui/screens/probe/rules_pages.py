"""Probe's illustrated rules. Their picture is the pizza, which is never played."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.decks.drawings import drawing_face
from macroscope_desktop.rules.probe import BONUS, FULL_WORTH, GUESSES, PROBE_COST, PROBES
from macroscope_desktop.sessions.probe.sight import fines
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, square
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.ui.shared import rules_art
from macroscope_desktop.ui.shared.lid_art import PIZZA
from macroscope_desktop.ui.shared.rules_art import MIDDLE
from macroscope_desktop.ui.shared.rules_pages import RulesPage, Ruling
from macroscope_desktop.ui.shared.table.heap import heap, number_badge
from macroscope_desktop.words import tr_noop

_PROBED = (7, 12, 16)
_PRIZE = FULL_WORTH + BONUS - PROBE_COST * len(_PROBED)
_OFFERS = (
    *("1F967", "1F36A", "1F9C0", "26FA", "1F349", PIZZA),
    *("1F369", "1F366", "1F384", "1F370", "1F96A", "1F4D0"),
)


def _draw_grid(painter: QPainter, box: QRectF, probed: Collection[int]) -> None:
    """Draw the grid over the pizza, with these squares uncovered."""

    def whole(own: QPainter, area: QRectF) -> None:
        drawing.grid(own, area, drawing_face(PIZZA, own.device().width(), colour=True), probed)

    art.sprite(painter, box, ("example grid", tuple(probed)), whole)


def _draw_heap(painter: QPainter, x: float, y: float, points: int) -> None:
    """Draw what a right guess wins, as the table does."""
    heap(painter, square(x, y - 30, 130), points // drawing.PER_CRYSTAL, room_for=16)
    number_badge(painter, square(x, y + 50, 56), points)


def _draw_aim_page(painter: QPainter) -> None:
    """Draw a large grid with a few squares uncovered."""
    _draw_grid(painter, inset(rules_art.AREA, 20), (*_PROBED, 6, 8, 13, 17, 22))


def _draw_probing_page(painter: QPainter) -> None:
    """Draw a grid after three probes, with its heap and the probes that are left."""
    _draw_grid(painter, square(MIDDLE - 80, 170, 260), _PROBED)
    _draw_heap(painter, MIDDLE + 140, 170, _PRIZE)
    for number, x in enumerate(rules_art.spread(PROBES, 34)):
        drawing.probe(painter, square(x, 350, 31), spent=number >= PROBES - len(_PROBED))


def _draw_guessing_page(painter: QPainter) -> None:
    """Draw a grid beside the right picture, over the heap that it wins."""
    _draw_grid(painter, square(120, 130, 200), _PROBED)
    rules_art.card(painter, 335, 130, 150, PIZZA, right=True)
    _draw_heap(painter, MIDDLE, 335, _PRIZE)


def _draw_wrong_guesses_page(painter: QPainter) -> None:
    """Draw four wrong pictures, each with the heart that it costs."""
    rows = zip(rules_art.spread(GUESSES, 110), _OFFERS, fines(FULL_WORTH, 0), strict=False)
    for y, offer, fine in rows:
        rules_art.card(painter, MIDDLE - 70, y, 88, art.Emoji(offer), right=False)
        drawing.heart(painter, square(MIDDLE + 70, y, 100), fine)


def _draw_judging_page(painter: QPainter) -> None:
    """Draw twelve pictures to choose among."""
    places = [(x, y) for y in rules_art.spread(3, 104) for x in rules_art.spread(4, 104)]
    for (x, y), offer in zip(places, _OFFERS, strict=True):
        rules_art.card(painter, x, y, 94, art.Emoji(offer))


PAGES = (
    RulesPage(
        "aim",
        "The aim",
        _draw_aim_page,
        "A picture lies under a grid of 5 by 5 squares. Name it from as few as you can.",
        "Play alone, or with up to six players.",
    ),
    RulesPage(
        "probe",
        "Probing",
        _draw_probing_page,
        "At first the picture is worth 60 points.",
        "A probe uncovers any one square, and takes 5 points off.",
        "You have 12 probes for each picture.",
        "A picture is never worth less than 0.",
    ),
    RulesPage(
        "guess",
        "Guessing",
        _draw_guessing_page,
        "Guess whenever you like, even before the first probe or after the last.",
        "If you are right, you score what the picture is still worth, and 20 more.",
        "The heap shows all that you would win. Each crystal in it is 5 points.",
        "A guess cannot be taken back. If it may cost points, the app asks first.",
    ),
    RulesPage(
        "wrong",
        "Wrong guesses",
        _draw_wrong_guesses_page,
        "The first is free. The second and the third take 10 points off each.",
        "The fourth ends the picture, with no points.",
        "The same wrong guess again is refused, and costs nothing.",
        "You may also give up, for no points.",
    ),
    RulesPage(
        "judge",
        "Who was right?",
        _draw_judging_page,
        "You type your guess and the app judges it, so that the picture stays hidden.",
        tr_noop(
            "If you see the picture and all agree that a wrong guess was right, press it. "
            "It scores what it would have scored then."
        ),
        "For children who cannot type, somebody helps, or you choose among pictures.",
    ),
    RulesPage(
        "end",
        "The end",
        partial(rules_art.winner, scores=(285, 240, 195)),
        "You take whole pictures in turn, five each. You can choose from 1 to 20.",
        "The highest total wins.",
        "A tie is a shared win.",
        Ruling(
            "We chose the points and the number of probes ourselves. "
            "We also let you give up, and play with others."
        ),
    ),
)
