"""What the commands of all the games share."""

from collections.abc import Sequence

from msgspec import Struct

from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import tr


class Command(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """Something that a seat, or the table, asks of a session. Each subclass has its `tag`."""


def require_seat(seats: Sequence[Player], seat: int | None, actor: int | None) -> None:
    """Raise a Refusal unless `seat` is `actor`, and is either a person's or None for the table."""
    if seat != actor:
        raise not_now() if actor is None else Illegal(tr("It is not your turn."))
    if seat is not None and (seat not in range(len(seats)) or seats[seat].is_computer):
        raise Illegal(tr("It is not your turn."))


def not_now() -> Illegal:
    """Return the refusal of a command that does not fit the moment."""
    return Illegal(tr("That cannot be done now."))
