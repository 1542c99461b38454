"""Who may join the family, and under what name."""

from collections import Counter
from collections.abc import Iterable, Sequence

from macroscope_desktop.rules.game import plain
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import new_id
from macroscope_desktop.words import tr


def newcomer(family: Sequence[Player], colours: int, animals: int) -> Player:
    """Nameless, and as unlike the others as the numbers of colours and animals allow."""
    colour = _rarest((player.colour for player in family), colours)
    return Player(new_id(), "", colour, _rarest((player.animal for player in family), animals))


def objection(family: Sequence[Player], player: Player) -> str | None:
    if not plain(player.name):
        return tr("Every player needs a name.")
    if any(plain(p.name) == plain(player.name) and p.id != player.id for p in family):
        return tr("Somebody in the family has that name already.")
    return None


def _rarest(used: Iterable[int], kinds: int) -> int:
    counts = Counter(index % kinds for index in used)
    return min(range(kinds), key=counts.__getitem__)
