"""The players' profiles: a name, a colour and an animal, the same in every game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from macroscope_desktop.storage.clock import Moment
from macroscope_desktop.storage.store import Stored

FILE_NAME = "profiles.json"
SPARE_FILE = "spare-profiles.json"  # a copy, in case the first is damaged
LONGEST_NAME = 16
GENTLE = 4  # the level of the computer for little ones; it is weaker than level 1

Age = Literal["little", "child", "grown-up"]
AGES: tuple[Age, ...] = ("little", "child", "grown-up")  # youngest first


class Player(Struct, frozen=True):
    """A person or a computer that takes a seat in a game."""

    id: str
    name: str
    colour: int = 0  # an index into the theme's colours
    animal: int = 0  # an index into the theme's animals or, for a computer, its robots
    level: Annotated[int, Meta(ge=0, le=GENTLE)] = 0  # 0 a person; 1 easy to 3 hard; or GENTLE
    age: Age | None = None
    head_start_shift: int = 0  # how far results and the set-up have moved it from that of the age

    @property
    def is_computer(self) -> bool:
        return self.level > 0


class Profiles(Stored, frozen=True):
    """The contents of `profiles.json`: the people of the family."""

    players: tuple[Player, ...] = ()
    removed: tuple[Player, ...] = ()  # who can be brought back
    joined: dict[str, tuple[Player, ...]] = field(default_factory=dict)  # by the id that stayed
    edited: dict[str, Moment] = field(default_factory=dict)  # by id

    def owners(self) -> dict[str, Player]:
        """Map every id that a stored game may hold to the profile of that person today."""
        return {
            each.id: person
            for person in (*self.removed, *self.players)
            for each in (*self.joined.get(person.id, ()), person)
        }
