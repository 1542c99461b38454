"""Our editions, from one table each under `assets/talk`, and the family's own."""

import csv
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.table_talk.editor import Editor
from macroscope_desktop.resources import read_asset
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.words import language, tr_noop

OWN = "own"
# For each edition, its name and the OpenMoji code of its icon.
EDITIONS: Mapping[str, tuple[str, str]] = {
    "little-ones": (tr_noop("Little ones"), "1F9F8"),
    "family": (tr_noop("Family"), "1F3E1"),
    "silly": (tr_noop("Silly"), "1F92A"),
    OWN: (tr_noop("Our own"), "270F"),
}


class Choices(Struct, frozen=True):
    edition: str = "family"


def questions(household: Household, edition: str) -> tuple[Question, ...]:
    return Editor(household).questions if edition == OWN else builtin(edition, language())


@cache
def builtin(edition: str, language: str) -> tuple[Question, ...]:
    lines = read_asset(f"talk/{edition}.tsv").decode().splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return tuple(Question(row["id"], row[language], row["emoji"]) for row in rows)
