"""The review's table of the cards that were on offer: what each promised, and would have left."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code import Asked
from macroscope_desktop.rules.break_the_code.questions import FACE_UP
from macroscope_desktop.rules.break_the_code.tiles import rack_size
from macroscope_desktop.sessions.break_the_code import questions
from macroscope_desktop.sessions.break_the_code.analysis import Offer
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, inset, rounded_rect, square, write
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.words import listed, tr

KEY = art.Emoji("1F511")  # stands for knowing the code
_SHARES = (3, 15, 21, 14, 14, 33)  # rank, picture, name, tells, gives away, codes left
_HEADING = 1.5  # rows


def describe(offers: Sequence[Offer], seats: Sequence[Player]) -> str:
    """Put the table into words, for a screen reader."""
    return "\n".join(
        tr(
            "{rank}. {question} Codes left after it: {counts}.",
            rank=rank,
            question=questions.asked(offer.promise.ask),
            counts=listed([f"{p.name} {n}" for p, n in zip(seats, offer.codes_left, strict=True)]),
        )
        for rank, offer in enumerate(offers, start=1)
    )


def draw(
    move: Asked, offers: Sequence[Offer], seats: Sequence[Player], painter: QPainter, box: QRectF
) -> None:
    """Draw a heading and a row for each card. The one that was asked has its asker's colour."""
    height = box.height() / (FACE_UP + _HEADING)
    _draw_heading(painter, QRectF(box.left(), box.top(), box.width(), height * _HEADING), seats)
    most = max(1, *(max(offer.promise.tells, offer.promise.gives) for offer in offers))
    for at, (promise, codes_left) in enumerate(offers):
        row = QRectF(box.left(), box.top() + (at + _HEADING) * height, box.width(), height)
        if promise.ask == move.ask:
            colour = theme.player_colour(seats[move.player].colour)
            rounded_rect(painter, row, theme.faint(colour, 90), corner=8, edge=colour, width=2)
        rank, picture, name, tells, gives, counts = _columns(row, _SHARES)
        size = rack_size(len(seats))
        write(painter, rank, str(at + 1), theme.SMALL, theme.FADED, weight=theme.BOLD)
        drawing.illustration(painter, inset(picture, 4, 3), promise.ask.card, size)
        label = questions.label(promise.ask, size)
        write(painter, name, label, theme.SMALL, weight=theme.BOLD, align=LEFT)
        _draw_bar(painter, tells, promise.tells / most, theme.GOOD)
        _draw_bar(painter, gives, promise.gives / most, theme.BAD)
        for cell, count in zip(_columns(counts, [1] * len(seats)), codes_left, strict=True):
            _draw_count(painter, cell, count)


def _draw_heading(painter: QPainter, box: QRectF, seats: Sequence[Player]) -> None:
    rank, _, name, tells, gives, counts = _columns(box, _SHARES)
    titles = (
        (rank.united(name), tr("The cards on offer, the best first")),
        (tells, tr("Tells, on average")),
        (gives, tr("Gives away")),
        (counts.adjusted(0, 0, 0, -box.height() * 0.58), tr("Codes left after it")),
    )
    for cell, title in titles:
        write(painter, cell, title, theme.TINY, theme.FADED, weight=theme.BOLD)
    faces = _columns(counts.adjusted(0, box.height() * 0.42, 0, 0), [1] * len(seats))
    for cell, player in zip(faces, seats, strict=True):
        art.draw(painter, square(cell.center().x(), cell.center().y(), cell.height()), player)


def _draw_bar(painter: QPainter, cell: QRectF, share: float, colour: QColor) -> None:
    track = inset(cell, 6, cell.height() * 0.3)
    rounded_rect(painter, track, theme.LID, corner=5)
    if share > 0.01:
        track.setWidth(track.width() * share)
        rounded_rect(painter, track, colour, corner=5)


def _draw_count(painter: QPainter, cell: QRectF, count: int) -> None:
    if count == 1:
        side = cell.height() * 0.7
        art.draw(painter, square(cell.center().x() + side * 0.8, cell.center().y(), side), KEY)
    write(painter, cell, str(count), theme.SMALL, weight=theme.BOLD)


def _columns(row: QRectF, shares: Sequence[int]) -> list[QRectF]:
    """Cut a row into cells of these relative widths."""
    unit = row.width() / sum(shares)
    return [
        QRectF(row.left() + unit * sum(shares[:at]), row.top(), unit * share, row.height())
        for at, share in enumerate(shares)
    ]
