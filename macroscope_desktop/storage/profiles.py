"""Who plays: each has a name, a colour and an animal, the same everywhere."""

from typing import Annotated

from msgspec import Meta, Struct

from macroscope_desktop.storage.shelf import Stored

LONGEST_NAME = 16


class Player(Struct, frozen=True):
    id: str
    name: str
    colour: int = 0  # these two index the theme's lists
    animal: int = 0
    level: Annotated[int, Meta(ge=0, le=3)] = 0  # 1 to 3 for a computer

    @property
    def is_computer(self) -> bool:
        return self.level > 0


class Profiles(Stored, frozen=True):
    players: tuple[Player, ...] = ()
