"""What a rule is given (a `Case` with its `Fact`s) and what it finds (a `Reason`)."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto

from msgspec import Struct

from macroscope_desktop.bots.codes.reasoning.page import Marks, Owner, Page
from macroscope_desktop.bots.codes.reasoning.phrases import sentences
from macroscope_desktop.rules.break_the_code import Ask
from macroscope_desktop.rules.break_the_code.questions import Answer
from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile

Citation = tuple[int, int]  # an index into `view.asked`, and the seat that answered


class Reason(Struct, frozen=True):
    """Tiles to cross out on one page, and the sentences that explain why."""

    removes: Marks
    text: str
    uses: tuple[tuple[Owner, int], ...] = ()  # the columns of the pad that the text relies on
    clues: tuple["Clue", ...] = ()
    nudge: str = ""  # if empty, the nudge points to the clues


class Clue(Struct, frozen=True):
    """One question's answer for one rack. For the centre it is worked out from all the racks'."""

    ask: Ask
    answer: Answer
    text: str
    cites: tuple[Citation, ...]


class Family(Enum):
    """The shapes that a fact can have. Each says how to read its `places` and `value`."""

    WHERE = auto()  # the number `value` is at `places`, and nowhere else
    MIDDLE = auto()  # whether the middle tile is above 4
    COUNT = auto()  # `value` tiles are among `tiles`
    PAIRS = auto()  # `value` numbers appear twice
    SUM = auto()  # `places` add up to `value`
    COLOUR_SUM = auto()  # those among `tiles` add up to `value`
    GAP = auto()  # the second of `places` is `value` more than the first
    NO_STEP = auto()  # the second of `places` is not 1 more than the first
    SAME = auto()  # `places` share a colour
    DIFFERENT = auto()  # the two `places` differ in colour


class Fact(Struct, frozen=True):
    """One simple statement about a rack, which follows from one clue or from two."""

    family: Family
    text: str
    clues: tuple[Clue, ...]
    value: int = 0
    places: tuple[int, ...] = ()
    tiles: frozenset[Tile] = frozenset()
    adjective: str = ""  # what `tiles` are, such as "red"
    count: int | None = None  # how many tiles make up a colour's sum, if a second clue says


class Case(Struct, frozen=True):
    """One page to reason about, with all else that the player knows."""

    owner: Owner
    page: Page
    facts: tuple[Fact, ...] = ()
    clues: tuple[Clue, ...] = ()
    own: Rack = ()  # the player's own tiles
    elsewhere: tuple["Case", ...] = ()  # the other pages
    locations: Mapping[Owner, str] = {}  # for each page, such as "in Ben's rack"
    wrong_guesses: tuple[Rack, ...] = ()

    def each(self, family: Family) -> Iterator[Fact]:
        """Yield the facts of one family."""
        return (fact for fact in self.facts if fact.family is family)

    def because(self, fact: Fact, removes: Marks, text: str, uses: Iterable[int] = ()) -> Reason:
        """Build a reason that states a fact and then draws the conclusion `text` from it."""
        return Reason(removes, sentences(fact.text, text), self.columns(uses), fact.clues)

    def columns(self, places: Iterable[int]) -> tuple[tuple[Owner, int], ...]:
        """Pair each position with this page's owner."""
        return tuple((self.owner, at) for at in places)
