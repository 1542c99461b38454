"""The verdict on a typed guess."""

from collections.abc import Sequence


def is_guess(text: str) -> bool:
    return any(character.isalnum() for character in text)


def is_match(guess: str, answers: Sequence[str], language: str = "en") -> bool:
    return is_guess(guess) and _letters(guess) in map(_letters, answers)


def warm_up(language: str) -> None:
    """Does the slow part of the first verdict ahead of time."""
    is_match("a", ["b"], language)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
