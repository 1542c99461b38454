"""The Table Talk questions that the family has written."""

from msgspec import Struct

from macroscope_desktop.storage.clock import Moment
from macroscope_desktop.storage.store import Stored


class Question(Struct, frozen=True, omit_defaults=True):
    """One question that the family has written."""

    id: str  # it outlives a change of wording or of language
    text: str
    emoji: str = ""  # the emoji code of its picture
    edited: Moment = 0


class OwnEdition(Stored, frozen=True):
    """The contents of `own-edition.json`."""

    questions: tuple[Question, ...] = ()
