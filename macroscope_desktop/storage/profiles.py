"""The players' profiles: a name, a colour and an animal, the same in every game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from macroscope_desktop.storage.clock import Moment
from macroscope_desktop.storage.store import Stored
from macroscope_desktop.words import tr_noop

FILE_NAME = "profiles.json"
SPARE_FILE = "spare-profiles.json"  # a copy, in case the first is damaged
LONGEST_NAME = 16
GENTLE = 4  # the level of the computer for little ones; it is weaker than level 1

# Each one's name, which a person has until they are given one, and its emoji code.
ANIMALS = (
    (tr_noop("Fox"), "1F98A"),
    (tr_noop("Panda"), "1F43C"),
    (tr_noop("Frog"), "1F438"),
    (tr_noop("Rabbit"), "1F430"),
    (tr_noop("Lion"), "1F981"),
    (tr_noop("Cat"), "1F431"),
    (tr_noop("Dog"), "1F436"),
    (tr_noop("Bear"), "1F43B"),
    (tr_noop("Monkey"), "1F435"),
    (tr_noop("Koala"), "1F428"),
    (tr_noop("Unicorn"), "1F984"),
    (tr_noop("Mouse"), "1F42D"),
)
ROBOTS = ("robo", "pixel", "chip", "bolt", "gizmo", "zap")  # names, and files in assets/robots

Age = Literal["little", "child", "grown-up"]
AGES: tuple[Age, ...] = ("little", "child", "grown-up")  # youngest first


class Player(Struct, frozen=True):
    """A person or a computer that takes a seat in a game."""

    id: str
    name: str
    colour: int = 0  # an index into the theme's colours
    animal: int = 0  # an index into ANIMALS or, for a computer, ROBOTS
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
    shifted: dict[str, Moment] = field(default_factory=dict)  # by id; when the head start moved

    def owners(self) -> dict[str, Player]:
        """Map every id that a stored game may hold to the profile of that person today."""
        return {
            each.id: person
            for person in (*self.removed, *self.players)
            for each in (*self.joined.get(person.id, ()), person)
        }
