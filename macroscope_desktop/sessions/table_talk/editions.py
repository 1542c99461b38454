"""Our editions, from one table each under `assets/talk`, and the family's own."""

import csv
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from macroscope_desktop.family.household import Household
from macroscope_desktop.resources import read_asset
from macroscope_desktop.sessions.table_talk.editor import Editor
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.words import language, tr_noop

OWN = "own"
# For each edition, its name and the emoji code of its icon.
EDITIONS: Mapping[str, tuple[str, str]] = {
    "little-ones": (tr_noop("Little ones"), "1F9F8"),
    "family": (tr_noop("Family"), "1F3E1"),
    "silly": (tr_noop("Silly"), "1F92A"),
    OWN: (tr_noop("Our own"), "270F"),
}


class Choices(Struct, frozen=True):
    """What the set-up remembers."""

    edition: str = "family"  # all that version 1.0 stored; it serves until `editions` is chosen
    editions: tuple[str, ...] | None = None

    @property
    def chosen(self) -> tuple[str, ...]:
        """The editions to mix, without any that this version does not know."""
        wanted = (self.edition,) if self.editions is None else self.editions
        return tuple(edition for edition in EDITIONS if edition in wanted)


def questions(household: Household, edition: str) -> tuple[Question, ...]:
    """Return an edition's questions, in the app's language unless the family wrote them."""
    return Editor(household).questions if edition == OWN else builtin(edition, language())


@cache
def builtin(edition: str, language: str) -> tuple[Question, ...]:
    """Read the questions of one of our editions."""
    lines = read_asset(f"talk/{edition}.tsv").decode().splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return tuple(Question(row["id"], row[language], row["emoji"]) for row in rows)
