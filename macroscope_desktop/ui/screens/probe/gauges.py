"""The trays beside the grid: the probes that are left, and the guesses."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.probe import GUESSES, PROBES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, inset, rounded_rect, square, write
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.words import tr


def draw_probes(painter: QPainter, box: QRectF, value: int) -> None:
    """Draw a tray with a magnifying glass for each probe that is left."""
    rounded_rect(painter, box, theme.DEEP, corner=box.height() / 2)
    pitch = (box.width() - 12) / PROBES
    for number in range(PROBES):
        place = square(box.left() + 6 + (number + 0.5) * pitch, 0, min(46, pitch - 2))
        probe = partial(drawing.probe, spent=number >= value)
        art.sprite(painter, place, ("probe", number >= value), probe)


class Guesses(NamedTuple):
    """The wrong guesses so far, and what each one to come would take off."""

    wrong: tuple[str, ...]
    fines: tuple[int | None, ...]
    is_over: bool


def draw_guesses(painter: QPainter, box: QRectF, value: Guesses) -> None:
    """Draw a tray with a heart for each guess that is left. A tall one has words beside them."""
    tall = box.height() > 2 * theme.BIG_CONTROL
    rounded_rect(painter, box, theme.DEEP, corner=24)
    for number, slot in enumerate(_slots(inset(box, 6), tall=tall)):
        side = min(slot.width(), slot.height(), 84)
        mark = square(slot.left() + side / 2, slot.center().y(), side)
        if number < len(value.wrong):
            _wrong_guess(painter, slot, mark, value.wrong[number] if tall else "")
        else:
            fine = value.fines[number - len(value.wrong)]
            if tall and not value.is_over:
                rounded_rect(painter, inset(slot, 3), theme.DEEP)
                words = slot.adjusted(mark.width() + 12, 4, -12, -4)
                write(painter, words, _cost(fine), theme.BODY, theme.CREAM, align=LEFT)
            drawing.heart(painter, mark, fine)


def _cost(fine: int | None) -> str:
    """Say what a guess costs if it is wrong."""
    if fine is None:
        return tr("The last guess")
    return tr("If wrong: −{points}", points=fine) if fine else tr("A free guess")


def _slots(area: QRectF, *, tall: bool) -> list[QRectF]:
    """Divide an area among the guesses, downwards or across."""
    if tall:
        first = QRectF(area.left(), area.top(), area.width(), area.height() / GUESSES)
        return [first.translated(0, n * first.height()) for n in range(GUESSES)]
    first = QRectF(area.left(), area.top(), area.width() / GUESSES, area.height())
    return [first.translated(n * first.width(), 0) for n in range(GUESSES)]


def _wrong_guess(painter: QPainter, slot: QRectF, mark: QRectF, text: str) -> None:
    """Draw a lost heart, with the guess's words beside it if there are any."""
    if text:
        rounded_rect(painter, inset(slot, 3), theme.CREAM)
        words = slot.adjusted(mark.width(), 4, -12, -4)
        write(painter, words, text, theme.LARGE, weight=theme.BOLD, align=LEFT, elide=True)
    art.badge(painter, mark.center().x(), mark.center().y(), mark.width() * 0.66, right=False)
