"""The messages between the app and its speech process: one line of JSON each."""

from enum import Enum

from msgspec import Struct

FLAG = "--speech-process"  # starts the app's program as the speech process


class Status(Enum):
    """Whether anything can be said."""

    OFF = "off"  # the engine has not been asked for
    LOADING = "loading"
    READY = "ready"
    NO_ENGINE = "no-engine"
    NO_LANGUAGE = "no-language"  # there are voices, but none for the app's language


class Configure(Struct, frozen=True, tag=True):
    language: str
    voice: str  # empty, or one that has gone, is the language's default
    rate: float  # from -1 to 1
    volume: float  # from 0 to 1


class Say(Struct, frozen=True, tag=True):
    """Cuts off what is being said. An empty text only does that."""

    number: int
    text: str


class Configured(Struct, frozen=True, tag=True):
    status: Status
    voices: tuple[str, ...] = ()  # of the language
    voice: str = ""  # the one in use


class Said(Struct, frozen=True, tag=True):
    """The engine has finished this `Say`, or has failed at it."""

    number: int
    heard: bool


Request = Configure | Say
Reply = Configured | Said
