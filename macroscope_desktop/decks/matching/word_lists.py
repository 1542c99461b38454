"""Which words are real, from pyspellchecker's lists.

Its own loader keeps tens of megabytes for each language, and holds up every other thread
while it parses. So a list is read a piece at a time, and kept as a few long strings.
"""

import gzip
import importlib.util
import json
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from macroscope_desktop.decks.matching.grammar import Grammar, with_endings
from macroscope_desktop.decks.matching.rare_things import RARE_THINGS
from macroscope_desktop.decks.matching.spelling import fold

_PIECE = 32_000  # characters
_LONG = 8  # a slip seldom spells a word of so many letters, so even a rare one was meant
_loading = threading.Lock()


class _Words:
    """A set of folded words, as one string for each first letter."""

    def __init__(self) -> None:
        self._shelves: dict[str, str] = {}

    def add(self, words: Iterable[str]) -> None:
        by_letter = defaultdict(list)
        # A phrase would add its parts, which need not be words.
        for word in fold(" ".join(filter(str.isalpha, words))).split():
            by_letter[word[0]].append(word)
        for letter, more in by_letter.items():
            self._shelves[letter] = f"{self._shelves.get(letter, ' ')}{' '.join(more)} "

    def __contains__(self, word: str) -> bool:
        return f" {word} " in self._shelves.get(word[:1], "")


class WordList:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._real, self._junk = _Words(), _Words()
        self._real.add(RARE_THINGS[grammar.code].split())
        for counts in _pieces(grammar.code):
            junk = {w for w, n in counts.items() if n <= grammar.junk_count and len(w) < _LONG}
            self._junk.add(junk)
            self._real.add(counts.keys() - junk)

    def is_real(self, word: str) -> bool:
        """Somebody who typed this may well have meant it."""
        return len(word) == 1 or any(form in self._real for form in self._entries(word))

    def knows(self, word: str) -> bool:
        """It belongs to the language, however rare it is."""
        return self.is_real(word) or any(form in self._junk for form in self._entries(word))

    def _entries(self, word: str) -> set[str]:
        """The lists have "ä" for "ae", and lack many plurals and diminutives."""
        words = {word}
        if self._grammar.umlauts:
            words.add(word.replace("ae", "a").replace("oe", "o").replace("ue", "u"))
        if word.endswith("s") and (not self._grammar.lists_plurals or word in self._junk):
            stems = (word[:-1], word[:-2], f"{word[:-3]}z")
            words.update(stem for stem in stems if word in self._grammar.plurals(stem))
        return words.union(*(with_endings(entry, self._grammar.diminutives) for entry in words))


def word_list(grammar: Grammar) -> WordList:
    with _loading:
        return _load(grammar)


_load = cache(WordList)


def _pieces(language: str) -> Iterator[dict[str, int]]:
    """The file is one JSON object of words and their counts, and no word holds a comma."""
    with gzip.open(_folder() / f"{language}.json.gz", "rt", encoding="utf-8") as file:
        rest = file.read(_PIECE).lstrip().removeprefix("{")
        while more := file.read(_PIECE):
            whole, _, rest = (rest + more).rpartition(",")
            yield json.loads(f"{{{whole}}}")
        yield json.loads(f"{{{rest}")


def _folder() -> Path:
    spec = importlib.util.find_spec("spellchecker")
    if spec is None or spec.origin is None:
        raise FileNotFoundError("The package pyspellchecker is missing. Install Macroscope again.")
    return Path(spec.origin).parent / "resources"
