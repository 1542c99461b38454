"""Draw and guess on a phone: an artist's prompts and paper, and then as All at once."""

from functools import partial

from PySide6.QtGui import QImage

from macroscope_desktop.family import sketch
from macroscope_desktop.family.ink import Ink
from macroscope_desktop.family.sketch import Stroke
from macroscope_desktop.phones.adapter import Render
from macroscope_desktop.phones.games.all_at_once import AllAtOnceAdapter
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.sessions.draw_and_guess.sight import Desk, prompt_at_desk, waiting_for
from macroscope_desktop.words import tr

_PAPER_SIDE = 800


class DrawAdapter(AllAtOnceAdapter[DrawAndGuess]):
    """The page draws lines by itself. All up to the last fill comes to it as a picture."""

    def __init__(self, session: DrawAndGuess) -> None:
        super().__init__(session)
        self._inks: dict[int, Ink] = {}  # by seat, the picture that it had last

    def view(self, seat: int) -> object:
        sight, seats = self.session.sight(seat), self.session.seats
        if sight.desk:
            return {"prompt": prompt_at_desk(sight.desk, seats[seat]), "desk": _desk(sight.desk)}
        if not sight.dealt:
            prompt, onward = waiting_for(sight, seats), [] if sight.artists else self.onward(seat)
            return {"prompt": prompt, "reopen": tr("Change my drawing"), "onward": onward}
        return super().view(seat)

    def moment(self, seat: int) -> str:
        desk = self.session.sight(seat).desk
        return f"drawing {desk.finished}" if desk else super().moment(seat)

    def picture(self, seat: int, key: str) -> Render | None:
        desk = self.session.sight(seat).desk
        filled = _up_to_last_fill(desk.drawing.strokes) if desk else ()
        if filled and key == _key(filled):
            return partial(_draw, self._inks, seat, filled)
        return super().picture(seat, key)


def _draw(inks: dict[int, Ink], seat: int, strokes: tuple[Stroke, ...]) -> QImage:
    """Draw a seat's strokes, going on from its last picture if they do."""
    ink = inks.get(seat)
    ink = ink if ink and ink.leads_to(strokes) else Ink(_PAPER_SIDE)
    inks[seat] = ink = ink.continued(strokes[len(ink.strokes) :])
    return ink.image


def _desk(desk: Desk) -> object:
    """Gather a desk's prompts, paper, tools and words."""
    drawing, filled = desk.drawing, _up_to_last_fill(desk.drawing.strokes)
    return {
        "prompts": desk.prompts,
        "picked": desk.picked,
        "filled": _key(filled) if filled else "",
        "lines": drawing.strokes[len(filled) :],
        "canUndo": drawing.can_undo,
        "isBlank": drawing.is_blank,
        "windows": desk.windows,
        "cameBack": desk.too_few is not None,
        "reopen": tr("Change my drawing") if desk.finished else "",
        "paper": sketch.PAPER_COLOUR,
        "pens": [(tr(name), colour) for name, colour in sketch.PENS],
        "nibs": [(tr(name), width) for name, width in sketch.NIBS],
        "words": {
            "prompts": (tr("The first picture"), tr("The second picture")),
            "paper": tr("Paper"),
            "again": tr("Choose again"),
            "undo": tr("Undo"),
            "wipe": tr("Start again"),
            "done": tr("Done") if desk.too_few is None else tr("Done anyway"),
        },
    }


def _up_to_last_fill(strokes: tuple[Stroke, ...]) -> tuple[Stroke, ...]:
    ends = (end for end, stroke in enumerate(strokes, 1) if stroke.width == sketch.FILL)
    return strokes[: max(ends, default=0)]


def _key(strokes: tuple[Stroke, ...]) -> str:
    return f"paper{hash(strokes)}"


ADAPTER = DrawAdapter
