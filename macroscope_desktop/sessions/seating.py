"""Choosing who plays, while a game is being set up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.game import plain
from macroscope_desktop.storage.profiles import ANIMALS, GENTLE, ROBOTS, Player
from macroscope_desktop.storage.saves import new_id
from macroscope_desktop.words import tr, tr_noop

LEVELS = {1: tr_noop("Easy"), 2: tr_noop("Medium"), 3: tr_noop("Hard")}
COMPUTER_LEVELS = {GENTLE: tr_noop("Gentle"), **LEVELS}  # weakest first
AGE_NAMES = {
    "little": tr_noop("Little one"),
    "child": tr_noop("Child"),
    "grown-up": tr_noop("Grown-up"),
}

_COLOURS = 8  # as many as the theme has
_FEWEST_OFFERED, _MOST_OFFERED = 4, 8


def stand_in(number: int, *, level: int = 0) -> Player:
    """Make a player whom nobody has named. With a `level` it is a computer."""
    names = [name.title() for name in ROBOTS] if level else [tr(name) for name, _ in ANIMALS]
    lap, index = divmod(number, len(names))
    name = f"{names[index]} {lap + 1}" if lap else names[index]
    return Player(new_id(), name, number, index, level)


def newcomer(others: Sequence[Player], *, level: int = 0) -> Player:
    """Make a stand-in whose name, animal and colour differ from the others' as far as they can."""
    names = {plain(other.name) for other in others}
    animals = (other.animal for other in others if other.is_computer == bool(level))
    kinds = len(ROBOTS if level else ANIMALS)
    choices = (stand_in(number, level=level) for number in count(_rarest(animals, kinds), kinds))
    player = next(choice for choice in choices if plain(choice.name) not in names)
    return replace(player, colour=_rarest((other.colour for other in others), _COLOURS))


def with_animal(player: Player, animal: int, others: Iterable[Player]) -> Player:
    """Give a person another animal. A name that was only the old animal's changes with it."""
    changed, renamed = replace(player, animal=animal), stand_in(animal).name
    unnamed = player.name == stand_in(player.animal).name
    if unnamed and not name_objection(replace(changed, name=renamed), others):
        return replace(changed, name=renamed)
    return changed


def name_objection(player: Player, others: Iterable[Player]) -> str | None:
    """Say why the player cannot have their name, or return None."""
    if not plain(player.name):
        return tr("Every player needs a name.")
    if any(plain(other.name) == plain(player.name) and other.id != player.id for other in others):
        return tr("Somebody in the family has that name already.")
    return None


class Seating:
    """The players on offer for one game (`candidates`), and which of them have a seat.

    A candidate keeps their place when seated or unseated, and play goes round in that order.
    `players` is how many the game takes, and `levels` those of its computers, weakest first.
    Those who played last are seated, or else a family that fits. A stand-in waits to be chosen.
    """

    def __init__(
        self, household: Household, game: str, players: range, levels: Sequence[int] = ()
    ) -> None:
        self._household = household
        self.players, self.levels = players, levels
        self._room = max(_MOST_OFFERED, players[-1])
        last = self._usable(household.last_seats(game))[: players[-1]]
        self.candidates = list({p.id: p for p in (*last, *household.family)}.values())[: self._room]
        while sum(not p.is_computer for p in self.candidates) < _FEWEST_OFFERED and self._has_room:
            self.candidates.append(newcomer(self.everybody))
        family = household.family if len(household.family) <= players[-1] else ()
        self._seated = {player.id for player in last or family}

    @property
    def seats(self) -> list[Player]:
        """Those who will play, in order."""
        return [player for player in self.candidates if self.is_seated(player)]

    @property
    def everybody(self) -> list[Player]:
        """The candidates and the rest of the family."""
        return [*self.candidates, *self.not_offered()]

    def is_seated(self, player: Player) -> bool:
        return player.id in self._seated

    def not_offered(self) -> list[Player]:
        """List the members of a large family for whom there was no room among the candidates."""
        offered = {player.id for player in self.candidates}
        return [player for player in self._household.family if player.id not in offered]

    def why_full(self) -> str | None:
        """Say that nobody else can be seated, or return None if somebody can."""
        if len(self._seated) < self.players[-1]:
            return None
        return tr("This game has room for {most} players.", most=self.players[-1])

    def seat(self, player: Player) -> None:
        """Seat a candidate or anybody else, who may displace a candidate with no seat."""
        if player not in self.candidates:
            if not self._has_room:
                self.candidates.remove([p for p in self.candidates if not self.is_seated(p)][-1])
            self.candidates.append(player)
        self._seated.add(player.id)

    def unseat(self, player: Player) -> None:
        self._seated.discard(player.id)

    def add(self, *, computer: bool) -> Player:
        """Seat a computer or a person who is not yet of the family, and return them."""
        family = self._household.family
        spare = (p for p in self.candidates if not self.is_seated(p) and p not in family)
        player = next((p for p in spare if p.is_computer == computer), None)
        player = player or newcomer(self.everybody, level=self._first_level() if computer else 0)
        self.seat(player)
        return player

    def update(self, player: Player) -> None:
        """Replace the candidate who has this id. A person's profile is stored at once."""
        self.candidates = [player if old.id == player.id else old for old in self.candidates]
        self._household.enrol([player])

    def objection(self, fewest: int = 0) -> str | None:
        """Say why these players cannot start, or return None. `fewest` raises the game's own."""
        seats, fewest = self.seats, max(fewest, self.players[0])
        if not seats:
            return tr("Who is playing? Press your animal.")
        if len(seats) < fewest and self.levels:
            return tr("Press another animal, or add a computer.")
        if len(seats) < fewest:
            return tr("This game needs {n} players. Press another animal.", n=fewest)
        if len({plain(seat.name) for seat in seats}) < len(seats):
            return tr("Two players have the same name.")
        if all(seat.is_computer for seat in seats):
            return tr("At least one player must be a person.")
        return None

    @property
    def _has_room(self) -> bool:
        return len(self.candidates) < self._room

    def _first_level(self) -> int:
        """Choose a new computer's level: the weakest if a little one plays, or else easy."""
        return self.levels[0] if any(seat.age == "little" for seat in self.seats) else 1

    def _usable(self, seats: Iterable[Player]) -> list[Player]:
        """Adapt the last players, perhaps another game's, to the computers that this one has."""
        return [
            replace(seat, level=1) if seat.is_computer and seat.level not in self.levels else seat
            for seat in seats
            if self.levels or not seat.is_computer
        ]


def _rarest(used: Iterable[int], kinds: int) -> int:
    """Return the lowest of the numbers below `kinds` that are used least."""
    counts = Counter(index % kinds for index in used)
    return min(range(kinds), key=counts.__getitem__)


def only_little(seats: Sequence[Player]) -> bool:
    """Tell whether people are seated, and all of them are little ones."""
    return {seat.age for seat in seats if not seat.is_computer} == {"little"}
