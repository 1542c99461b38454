"""What a screen is given besides the sight of All at once, and what it says while people draw."""

from collections.abc import Sequence

from msgspec import Struct

from macroscope_desktop.family.sketch import Drawing, Frame, Stroke
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.sessions.all_at_once import sight as all_at_once
from macroscope_desktop.sessions.offers import Offer
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import listed, tr


class Window(Struct, frozen=True, array_like=True):
    """Where one of the lid's windows would lie on the paper."""

    x: int
    y: int
    radius: int
    is_empty: bool


class Desk(Struct, frozen=True):
    """The drawing that a seat is at, which only that seat may see."""

    finished: int  # how many they have handed in before
    prompts: tuple[Offer, ...]
    picked: Offer | None
    drawing: Drawing
    too_few: tuple[int, ...] | None  # the windows that show something, if it has come back
    windows: tuple[Window, ...]  # none until then


class Exhibit(Struct, frozen=True):
    """A drawing that has been revealed."""

    artist: int
    prompt: Offer
    strokes: tuple[Stroke, ...]
    frame: Frame


class Sight(all_at_once.Sight, frozen=True):
    """Everything that a screen shows, except pixels."""

    artists: tuple[int, ...]  # who is still drawing
    desk: Desk | None
    exhibit: Exhibit | None


def windows_on_paper(frame: Frame, inked: Sequence[int] | None) -> tuple[Window, ...]:
    """Lay the lid on a frame. Unless it is known which are `inked`, no window counts as empty."""
    left, top, side = frame.left, frame.top, frame.side
    empty = () if inked is None else set(range(len(CENTRES))) - set(inked)
    return tuple(
        Window(round(left + x * side), round(top + y * side), round(RADIUS * side), n in empty)
        for n, (x, y) in enumerate(CENTRES)
    )


def prompt_at_desk(desk: Desk, artist: Player) -> str:
    """Return an artist's top line. It may be spoken, so it never names their prompt."""
    if desk.picked is None and desk.finished:
        return tr("One more, {name}! Press the picture that you want to draw", name=artist.name)
    if desk.picked is None:
        return tr("{name}, press the picture that you want to draw", name=artist.name)
    if desk.too_few is not None:
        return tr("Some windows would be empty. Can you add a little more?")
    return tr("{name}, draw it big! Then press the tick", name=artist.name)


def waiting_for(sight: Sight, seats: Sequence[Player]) -> str:
    """Return the top line for those who have nothing more to draw."""
    if not sight.artists:
        return tr("All the drawings are ready!")
    return tr("Still drawing: {names}", names=listed([seats[n].name for n in sight.artists]))
