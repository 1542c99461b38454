"""What an artist can ask, besides the commands of All at once. Each is about their own paper."""

from macroscope_desktop.family.sketch import Points, Stroke
from macroscope_desktop.sessions.all_at_once import commands as guessing
from macroscope_desktop.sessions.commands import Command


class Pick(Command, frozen=True, tag="pick"):
    """An artist picks the prompt in this place or, with None, looks at both again."""

    place: int | None


class Draw(Command, frozen=True, tag="draw"):
    """An artist adds a stroke."""

    stroke: Stroke


class Extend(Command, frozen=True, tag="extend"):
    """An artist's last line goes on through these points."""

    points: Points


class Undo(Command, frozen=True, tag="undo"):
    """An artist takes back their last stroke, or a wipe."""


class Wipe(Command, frozen=True, tag="wipe"):
    """An artist clears their paper."""


class Finish(Command, frozen=True, tag="finish"):
    """An artist hands their drawing in. Unless `anyway`, one that shows too little comes back."""

    anyway: bool = False


class Reopen(Command, frozen=True, tag="reopen"):
    """An artist takes back the drawing that they handed in last, before the first card."""


ArtistCommand = Pick | Draw | Extend | Undo | Wipe | Finish
AnyCommand = ArtistCommand | Reopen | guessing.AnyCommand
