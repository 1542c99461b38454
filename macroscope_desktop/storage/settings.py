"""What the family has chosen."""

from typing import Annotated, Any

from msgspec import Meta

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.store import Stored


class Settings(Stored, frozen=True):
    """The contents of `settings.json`."""

    sound: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    motion: bool = True
    full_screen: bool = False
    text_size: Annotated[int, Meta(ge=100, le=130)] = 100  # per cent
    colour_windows: bool = False
    language: str = ""  # empty follows the system
    read_aloud: bool = False
    voices: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it); the chosen one, by language
    voice_speed: Annotated[int, Meta(ge=-2, le=2)] = 0
    games_on_phones: tuple[str, ...] = ()  # the latest ids; continuing one asks for them again


class SetUps(Stored, frozen=True):
    """The last players and choices, by game, so that a returning family just presses Play."""

    seats: dict[str, tuple[Player, ...]] = {}  # noqa: RUF012 (msgspec copies it)
    choices: dict[str, dict[str, Any]] = {}  # noqa: RUF012
