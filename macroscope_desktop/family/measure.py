"""How well somebody played, as a number that does not grow with the length of the game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from macroscope_desktop.storage.saves import Save


class Conditions(NamedTuple):
    """What made a game easier or harder for one player."""

    help: int = 0  # the more, the easier
    opponents: int = 0  # the more, the harder
    text: str = ""  # both in words


class Feat(NamedTuple):
    """One player's result in one game: a total, and the game's length."""

    total: int
    length: int = 1
    conditions: Conditions = Conditions()

    @property
    def value(self) -> float:
        """The total for each unit of length, such as crystals a round."""
        return self.total / self.length


class Naming(Struct, frozen=True, array_like=True, gc=False):
    """A card that a player named, and how many windows or squares were open then."""

    seat: int
    card: str
    windows: int


class Gift(NamedTuple):
    """The kind of sticker that playing a game to its end earns."""

    shiny: bool = False
    among: Sequence[str] = ()  # the ids of the cards to give first


class Measure(NamedTuple):
    """How one game's results are worked out, compared and worded."""

    title: str
    across: str  # what the plot counts along
    feat: Callable[[Any, int], Feat | None]  # from the table at the end, and a seat
    wording: Callable[[Feat], str]
    fewer_is_better: bool = False
    conditions: Callable[[Save, int], Conditions] | None = None  # from a save, and a seat
    # From a save and all its states. A round that has not ended must add nothing.
    namings: Callable[[Save, Sequence[Any]], Iterable[Naming]] | None = None
    # From a finished game's save, its last table and a seat: what that seat is given, if anything.
    prize: Callable[[Save, Any, int], Gift | None] | None = None
    stars: Callable[[Any], int] | None = None  # of a game together, from the table at the end
