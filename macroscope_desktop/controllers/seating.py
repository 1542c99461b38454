"""Who sits where, while a game is being set up."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.rules.game import plain
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import new_id
from macroscope_desktop.words import tr, tr_noop

LEVELS = {1: tr_noop("Easy"), 2: tr_noop("Medium"), 3: tr_noop("Hard")}

# Until they are given names, people are called after the theme's first animals.
_NICKNAMES = (
    tr_noop("Fox"),
    tr_noop("Panda"),
    tr_noop("Frog"),
    tr_noop("Rabbit"),
    tr_noop("Lion"),
    tr_noop("Cat"),
)
_COMPUTERS = ("Robo", "Pixel", "Chip", "Bolt", "Gizmo", "Zap")


def stand_in(number: int, *, level: int = 0) -> Player:
    """A player whom nobody has named, as in a lesson."""
    name = _COMPUTERS[number % 6] if level else tr(_NICKNAMES[number % 6])
    return Player(new_id(), name, number, number % 6, level)


class Seating:
    def __init__(self, household: Household, game: str, players: range, *, computers: bool) -> None:
        self._household = household
        self.players, self.computers = players, computers
        last = (seat for seat in household.last_seats(game) if computers or not seat.is_computer)
        self.seats = list(last)[: players[-1]]
        while len(self.seats) < players[0]:
            self.add(computer=False)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.players[-1]

    def absent(self) -> list[Player]:
        """Those of the family who have no seat."""
        ids, names = {seat.id for seat in self.seats}, {plain(seat.name) for seat in self.seats}
        return [p for p in self._household.family if p.id not in ids and plain(p.name) not in names]

    def add(self, *, computer: bool) -> None:
        if not computer and (absent := self.absent()):
            self.seats.append(absent[0])
            return
        names = {plain(seat.name) for seat in self.seats}
        strangers = (stand_in(number, level=int(computer)) for number in range(6))
        animals = {p.animal for p in (*self.seats, *self._household.family) if not p.is_computer}
        free = [player for player in strangers if plain(player.name) not in names] or [stand_in(0)]
        player = next((p for p in free if computer or p.animal not in animals), free[0])
        self.seats.append(replace(player, colour=_first_free(seat.colour for seat in self.seats)))

    def remove(self, seat: int) -> None:
        del self.seats[seat]

    def put(self, seat: int, player: Player) -> None:
        self.seats[seat] = player

    def edit(self, seat: int, **changes: object) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)

    def objection(self) -> str | None:
        names = [plain(seat.name) for seat in self.seats]
        if not all(names):
            return tr("Every player needs a name.")
        if len(set(names)) < len(names):
            return tr("Two players have the same name.")
        if all(seat.is_computer for seat in self.seats):
            return tr("At least one player must be a person.")
        return None

    def settled(self) -> list[Player]:
        """The seats, once it is known who each name is.

        A name of the family is that person. Another name typed over somebody's is a newcomer, who
        does not inherit their history, unless it replaces a nickname.
        """
        family = self._household.family
        by_name = {plain(person.name): person for person in family}
        nicknames = {plain(name) for nickname in _NICKNAMES for name in (nickname, tr(nickname))}
        present = {plain(seat.name) for seat in self.seats}
        taken = {p.id for name, p in by_name.items() if name in present or name not in nicknames}

        def identify(seat: Player) -> Player:
            known = None if seat.is_computer else by_name.get(plain(seat.name))
            if known:
                return seat if known.id == seat.id else known
            return replace(seat, id=new_id()) if seat.id in taken else seat

        return [identify(seat) for seat in self.seats]


def _first_free(used: Iterable[int]) -> int:
    taken = set(used)
    return next(number for number in count() if number not in taken)
