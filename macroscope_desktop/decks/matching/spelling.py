"""Text in any script, reduced to what matters: words with no case, accents or punctuation."""

import unicodedata
from collections.abc import Callable

# Letters that Unicode does not take apart, and an apostrophe that it calls a letter.
_PLAIN = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
_PLAIN |= {"ё": "е", "ʼ": " "}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_KATAKANA_TO_HIRAGANA = ord("あ") - ord("ア")


class _LazyTable(dict[int, str]):
    """A table for `str.translate` that converts each character when it is first met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, self._convert(chr(code)))


def _is_optional(character: str) -> bool:
    """Return whether it is an accent, a Hebrew or Arabic vowel point, or invisible.

    Other marks stay: in Japanese, Thai and the Indic scripts they make another word.
    """
    category = unicodedata.category(character)
    return category == "Cf" or (category == "Mn" and not "\u0900" <= character < "\ufe00")


def _fold_character(character: str) -> str:
    """Return a letter without its accent, or a space for punctuation."""
    if character in _PLAIN:
        return _PLAIN[character]
    if unicodedata.category(character)[0] not in "LMN":
        return "" if _is_optional(character) else " "
    if "ァ" <= character <= "ヶ":
        return chr(ord(character) + _KATAKANA_TO_HIRAGANA)
    if "а" <= character <= "ӿ":  # й is a letter of its own, not и with an accent
        return character
    parts = unicodedata.normalize("NFD", character)
    kept = "".join(_PLAIN.get(part, part) for part in parts if not _is_optional(part))
    return unicodedata.normalize("NFC", kept)


_LETTERS = _LazyTable(_fold_character)
_EMOJI = _LazyTable(lambda character: character if unicodedata.category(character) == "So" else "")


def fold(text: str) -> str:
    """Return the text's words without case, accents or punctuation, or else its emoji."""
    words = " ".join(_lower(text).translate(_LETTERS).split())
    return words if any(map(str.isalnum, words)) else text.translate(_EMOJI)


def spellings(text: str) -> set[str]:
    """Return the text folded in both ways: with ä as a, and as ae."""
    return {fold(text), fold(_lower(text).translate(_UMLAUTS))} - {""}


def joined(name: str) -> str:
    """Return the name without its spaces."""
    return name.replace(" ", "")


def _lower(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
