"""The messages between the app and its speech process."""

from enum import Enum, auto

from msgspec import Struct


class Status(Enum):
    """Whether anything can be said."""

    OFF = auto()  # the engine has not been asked for
    LOADING = auto()
    READY = auto()
    NO_ENGINE = auto()
    NO_LANGUAGE = auto()  # there are voices, but none for the app's language


class Manner(Struct, frozen=True):
    """How sentences are spoken."""

    language: str = ""
    voice: str = ""  # empty, or one that has gone, is the language's default
    rate: float = 0  # from -1 to 1
    volume: float = 1  # from 0 to 1


class Say(Struct, frozen=True):
    """Asks the speech process to cut off what is being said, and to say any text."""

    number: int
    text: str
    manner: Manner


class VoicesFound(Struct, frozen=True):
    """The speech process's first report."""

    status: Status
    offered: tuple[str, ...] = ()  # the default first
    installed: frozenset[str] = frozenset()


class Said(Struct, frozen=True):
    """Reports that the engine has finished this `Say`, or has failed at it."""

    number: int
    heard: bool
