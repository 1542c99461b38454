"""Splits an answer into the names that it offers, and a list of names into its members."""

import re

from macroscope_desktop.decks.matching.grammar import Grammar

_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）")
# Without spaces, a slash between short parts belongs to the name: "AC/DC", "km/h", "1/2".
_SLASH = re.compile(r" / ?|/ |(?<=[^\W\d]{3})/(?=[^\W\d]{2})|(?<=[^\W\d]{2})/(?=[^\W\d]{3})")


def names_in(answer: str) -> list[str]:
    """Return every name that counts for an answer, beginning with the answer itself.

    "bat (animal)" also gives "bat", and "sofa / couch" also gives "sofa" and "couch".
    """
    plain = _REMARK.sub(" ", answer)
    names = (" ".join(name.split()) for name in (answer, plain, *_SLASH.split(plain)))
    return list(dict.fromkeys(filter(None, names)))


def members_of(text: str, grammar: Grammar) -> list[str]:
    """Split a list such as "Ada, Ben and Grandma" into its names."""
    separators = rf"[,&+/]|\s(?:{grammar.conjunction}|and)\s"
    if grammar.code == "es":
        separators += r"|\se\s(?=h?[ií])"  # "y" becomes "e" before the sound i
    return list(filter(None, map(str.strip, re.split(separators, text, flags=re.IGNORECASE))))
