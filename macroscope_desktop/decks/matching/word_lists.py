"""Tells which words are real, from pyspellchecker's lists.

A loaded SpellChecker takes tens of megabytes, so only its words are kept, folded and joined into a
few long strings.
"""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from msgspec import Struct

from macroscope_desktop.decks.matching.grammar import Grammar, with_endings
from macroscope_desktop.decks.matching.languages import grammar_of
from macroscope_desktop.decks.matching.rare_things import RARE_THINGS
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.system import processes

_PATIENCE = 30  # seconds
_BATCH = 2000  # words
_LONG = 8  # a slip seldom spells a word of so many letters, so even a rare one was meant
_loading = threading.Lock()
_loaded: dict[str, "WordList"] = {}  # by language


class _WordSet(Struct):
    """A compact set of folded words, stored as one string for each first letter."""

    _by_initial: dict[str, str] = {}

    def add(self, words: Iterable[str]) -> None:
        """Fold the words and add them, leaving out phrases."""
        by_letter = defaultdict(list)
        # A phrase would add its parts, which need not be words.
        for word in fold(" ".join(filter(str.isalpha, words))).split():
            by_letter[word[0]].append(word)
        for letter, more in by_letter.items():
            self._by_initial[letter] = f"{self._by_initial.get(letter, ' ')}{' '.join(more)} "

    def __contains__(self, word: str) -> bool:
        return f" {word} " in self._by_initial.get(word[:1], "")


class WordList:
    """The words of one language, divided into real ones and those too rare to trust."""

    def __init__(self, grammar: Grammar, real: _WordSet, junk: _WordSet) -> None:
        self._grammar, self._real, self._junk = grammar, real, junk

    def is_real(self, word: str) -> bool:
        """Return whether the word is common enough that whoever typed it may have meant it."""
        return len(word) == 1 or any(form in self._real for form in self._listed_forms(word))

    def knows(self, word: str) -> bool:
        """Return whether the word belongs to the language, however rare it is."""
        return self.is_real(word) or any(form in self._junk for form in self._listed_forms(word))

    def _listed_forms(self, word: str) -> set[str]:
        """Return the forms under which the word may be listed.

        The lists have "ä" for "ae", and lack many plurals and diminutives.
        """
        words = {word}
        if self._grammar.umlauts:
            words.add(word.replace("ae", "a").replace("oe", "o").replace("ue", "u"))
        if word.endswith("s") and (not self._grammar.lists_plurals or word in self._junk):
            stems = (word[:-1], word[:-2], f"{word[:-3]}z")
            words.update(stem for stem in stems if word in self._grammar.plurals(stem))
        return words.union(*(with_endings(entry, self._grammar.diminutives) for entry in words))


def word_list(grammar: Grammar) -> WordList:
    """Return the language's word list, which is loaded once for all threads."""
    with _loading:
        if grammar.code not in _loaded:
            _loaded[grammar.code] = WordList(grammar, *_read_words(grammar.code))
        return _loaded[grammar.code]


def load_in_child(language: str) -> None:
    """Have a child process read a language's word list. If it fails, `word_list` does so later.

    Reading holds Python's lock for up to a third of a second, which would stall a window.
    """
    grammar = grammar_of(language)
    with _loading, suppress(processes.Ended, TimeoutError):
        if grammar.code not in _loaded:
            words = processes.call(_read_words, grammar.code, seconds=_PATIENCE)
            _loaded[grammar.code] = WordList(grammar, *words)


def _read_words(language: str) -> tuple[_WordSet, _WordSet]:
    """Return a language's real words, and those too rare to trust."""
    grammar = grammar_of(language)
    real, junk = _WordSet(), _WordSet()
    real.add([*RARE_THINGS[grammar.code].split(), *dict(grammar.abbreviations)])
    for counts in _word_counts(grammar.code):
        rare = {w for w, n in counts.items() if n <= grammar.junk_count and len(w) < _LONG}
        junk.add(rare)
        real.add(counts.keys() - rare)
    return real, junk


def _word_counts(language: str) -> Iterator[dict[str, int]]:
    """Yield pyspellchecker's words with their counts, in batches so that other threads can run."""
    from spellchecker import SpellChecker

    counts = iter(SpellChecker(language).word_frequency.items())
    while batch := dict(islice(counts, _BATCH)):
        yield batch
