"""What a language adds to a name: lead-ins, endings and abbreviations. All text here is folded."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

Rewrites = tuple[tuple[str, str], ...]  # a pattern and its replacement

_MOST_WORDS = 6  # in a longer name, only the last word takes a plural
_STEM_VOWEL = "([aou])(?=u?[^aeiou]+e[lnr]?$)"


class Grammar(NamedTuple):
    """One language's rules for lead-ins, endings and spellings."""

    code: str
    conjunction: str  # what "&" stands for
    articles: str  # a pattern; possessives are among them
    lead_ins: str  # a pattern; any run of these and of articles may precede a name
    counts: str  # a pattern for what may precede a guess, but is part of an answer
    numbers: str  # the words for 2, 3 and so on
    tails: str  # a pattern for what may follow a guess
    plural_rules: Rewrites  # each that applies gives a plural; a few too many do no harm
    sounds: Rewrites  # applied in order, they make the spellings of one sound the same
    false_plurals: str  # "glass/glasses": pairs that look like one noun and are two things
    verb_rules: Rewrites  # each leads from a verb's form to the form that is compared
    false_verbs: str  # words that look like a verb's form and are another thing: "bowling"
    adjective_rules: Rewrites  # as `verb_rules`, in a name of several words
    abbreviations: Rewrites  # each with what it may stand for
    junk_count: int  # the word list's entries that were counted no more often are junk
    lists_plurals: bool = True  # the word list has them, if often among the junk
    diminutives: Rewrites = ()  # each leads from a little thing back to the thing
    plural_letters: tuple[str, ...] = ("s", "x")  # what most plurals end in
    lookalikes: str = ""  # nouns that are spelled like a lead-in
    umlauts: bool = False  # a plural may add one, which can be typed as an e: "Maeuse"
    regional_spellings: Rewrites = ()  # each leads to the one spelling that is compared

    def without_lead_in(self, text: str) -> str:
        """Remove articles and openings such as "it is" from the start.

        The last word always stays: the French "un dé" is a die.
        """
        return re.sub(f"^(?:(?:{self.lead_ins}|{self.articles}) )+", "", text)

    def without_articles(self, text: str) -> str:
        """Remove articles and possessives from between the words: "brushing her teeth"."""
        return re.sub(f"(?<= )(?:{self.articles}) ", "", text)

    def is_lead_in(self, text: str) -> bool:
        """Return whether the text is only an opening, such as "it is a"."""
        if len(text) == 1 or text.rpartition(" ")[2] in self.lookalikes.split():
            return False
        return " " not in self.without_lead_in(f"{text} name")

    def readings(self, guess: str) -> set[str]:
        """Return the names that a guess may mean, without the words around them."""
        cut = re.sub(f"(?: (?:{self.tails}))+$", "", guess)
        names = {self.without_lead_in(guess), self.without_lead_in(cut)}
        return names | {re.sub(f"^(?:{self.counts}) ", "", name) for name in names}

    def with_numbers_spelled(self, text: str) -> str:
        """Replace the numbers from 2 to 12 with their words."""
        spelled = {str(number): word for number, word in enumerate(self.numbers.split(), 2)}
        return " ".join(spelled.get(word, word) for word in text.split())

    def with_standard_spelling(self, text: str) -> str:
        """Replace regional spellings, so that "grey" and "gray" become the same."""
        return _rewritten(text, self.regional_spellings)

    def unabbreviated(self, text: str) -> set[str]:
        """Return the text in every way that its abbreviations can be written out."""
        texts, words = {text}, text.split()
        for short, long in self.abbreviations:
            if short in words:
                texts |= {re.sub(rf"\b{short}\b", long, each) for each in texts}
        return texts

    def meanings(self, words: Container[str]) -> set[str]:
        """Return all that the abbreviations among these words may stand for."""
        return {long for short, long in self.abbreviations if short in words}

    def share_a_stem(self, one: str, other: str, *, adjectives: bool) -> bool:
        """Return whether two words are forms of one verb or, with `adjectives`, one adjective."""
        if self.are_two_things(one, other) or {one, other} & set(self.false_verbs.split()):
            return False
        rules = self.verb_rules + self.adjective_rules if adjectives else self.verb_rules
        return bool(({one} | with_endings(one, rules)) & ({other} | with_endings(other, rules)))

    def plurals(self, word: str) -> set[str]:
        """Return the possible plurals of a word."""
        found = with_endings(word, self.plural_rules)
        if self.umlauts:
            found |= {re.sub(_STEM_VOWEL, r"\1e", form, count=1) for form in found | {word}}
        return found - {word}

    def are_two_things(self, one: str, other: str) -> bool:
        """Return whether the pair only looks like singular and plural, as "glass(es)" does."""
        return not {f"{one}/{other}", f"{other}/{one}"}.isdisjoint(self.false_plurals.split())

    def sound(self, word: str) -> str:
        """Return a phonetic key, which is the same for words that sound alike."""
        return _rewritten(word, (*self.sounds, (r"(\D)\1+", r"\1")))


def pairs(table: str, pattern: str = "{}") -> Rewrites:
    """Turn "ran/run swam/swim" into rewrites. The first word of each pair fills in `pattern`."""
    return tuple((pattern.format(old), new) for old, new in (p.split("/") for p in table.split()))


@lru_cache(maxsize=2048)
def _rewritten(text: str, rewrites: Rewrites) -> str:
    """Apply each pattern's replacement to the text, in order."""
    for old, new in rewrites:
        text = re.sub(old, new, text)
    return text


def with_endings(word: str, endings: Rewrites) -> set[str]:
    """Return the word with each of the endings replaced in turn, where it applies."""
    return {re.sub(f"(?:{old})$", new, word, count=1) for old, new in endings}


@lru_cache(maxsize=2048)
def forms(name: str, grammar: Grammar) -> frozenset[str]:
    """Return the name and its plurals, without spaces."""
    return frozenset(_inflected(name.split(), grammar))


def _inflected(words: list[str], grammar: Grammar) -> Iterator[str]:
    """Yield the name with up to two words in the plural: "pommes de terre", "pavos reales"."""
    if len(words) > _MOST_WORDS:
        words = ["".join(words[:-1]), words[-1]]
    choices = [{word} | grammar.plurals(word) for word in words]
    for changed in combinations(range(len(words)), min(2, len(words))):
        options = (choices[at] if at in changed else [word] for at, word in enumerate(words))
        yield from map("".join, product(*options))
