"""Which phone speaks for whom."""

from dataclasses import dataclass, field

from macroscope_desktop.phones.link import new_secret
from macroscope_desktop.phones.messages import Done
from macroscope_desktop.storage.profiles import Player

_REMEMBERED = 20_000  # commands of a seat: over five minutes of them at the highest rate


@dataclass(eq=False)
class Seat:
    """A player's place on a phone, which lasts from game to game. Several tabs may share it."""

    player: Player
    page: str  # the tab that was confirmed, which may have been away when it was sent the token
    token: str = field(default_factory=new_secret)
    answered: dict[str, Done] = field(default_factory=dict)  # by id, oldest first

    def remember(self, done: Done) -> None:
        """Keep a command's answer, for when the command is sent again."""
        self.answered[done.id] = done
        if len(self.answered) > _REMEMBERED:
            del self.answered[next(iter(self.answered))]


@dataclass(eq=False)
class Visitor:
    """One open page that has shown the link's key."""

    page: str
    seat: Seat | None = None
    picked: Player | None = None  # until the table answers
    sign: int = 0  # shown on the phone and at the table, to tell this request from any other
    note: str = ""  # the latest news for this page alone
    frame: bytes = b""  # as it was last sent
    answers: list[Done] = field(default_factory=list)  # to send after the next frame
