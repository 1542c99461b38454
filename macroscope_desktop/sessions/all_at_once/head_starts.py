"""Head starts, which begin by age and then follow each player's results."""

from collections.abc import Sequence

from msgspec.structs import replace

from macroscope_desktop.rules.all_at_once import MOST_HEAD_START
from macroscope_desktop.storage.profiles import Age, Player

_BY_AGE: dict[Age | None, int] = {"little": 3, "child": 1}


def head_start(player: Player) -> int:
    """Return a profile's head start."""
    return _within_limits(_BY_AGE.get(player.age, 0) + player.head_start_shift)


def with_head_start(player: Player, crystals: int) -> Player:
    """Return the profile with this head start, or the nearest that there is."""
    return replace(player, head_start_shift=_within_limits(crystals) - _BY_AGE.get(player.age, 0))


def at_table(seats: Sequence[Player]) -> tuple[int, ...]:
    """Return the head starts of a game between these players: the smallest is taken off all."""
    own = [head_start(seat) for seat in seats]
    return tuple(each - min(own) for each in own)


def after_game(seats: Sequence[Player], scores: Sequence[int]) -> list[Player]:
    """Return the profiles with the winners' head starts one less, and the last's one more."""
    changes = ((score == min(scores)) - (score == max(scores)) for score in scores)
    return [
        with_head_start(seat, head_start(seat) + change) if change else seat
        for seat, change in zip(seats, changes, strict=True)
    ]


def _within_limits(crystals: int) -> int:
    return min(max(crystals, 0), MOST_HEAD_START)
