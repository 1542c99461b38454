"""Work for the background. Each function gets one player's view, and loads numpy when called."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import Ask, Guess, View
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack
from macroscope_desktop.sessions.break_the_code import questions
from macroscope_desktop.sessions.break_the_code.memo import Owner, owners
from macroscope_desktop.sessions.break_the_code.pad_reading import KINDS, Facts
from macroscope_desktop.sessions.break_the_code.set_up import LESSON_CARDS, Assistant
from macroscope_desktop.words import tr

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes.coach import Advice
    from macroscope_desktop.bots.codes.hands import Array


class Insight(NamedTuple):
    """What a player's assistant has worked out."""

    given: Mapping[Owner, Facts] = {}  # for the memo pad
    codes_left: int | None = None
    advice: "Advice | None" = None


def insight(view: View, assistant: Assistant) -> Insight:
    """Work out as much as a level of help tells its player."""
    from macroscope_desktop.bots.codes import coach, hints
    from macroscope_desktop.bots.codes.assistant import codes_left

    if assistant is Assistant.OUTRIGHT:
        return Insight({owner: Facts(tuple(page)) for owner, page in hints.outright(view).items()})
    advice = coach.advise(view) if assistant is Assistant.COACH else None
    return Insight(facts(view), codes_left(view), advice)


def facts(view: View) -> dict[Owner, Facts]:
    """Return all that the viewer can know of each hidden rack."""
    from macroscope_desktop.bots.codes.deduction import Clues, deduce

    found = deduce(Clues.of(view))
    return {owner: _facts_of_hands(found.possible_tiles(owner)) for owner in owners(view)}


def _facts_of_hands(hands: "Array") -> Facts:
    """Sum up the hands that a rack can be, given as indexes into TILES by position and hand."""
    import numpy as np

    kinds = np.array([KINDS.index(tile) for tile in TILES], np.uint8)[hands]
    counts = {tile: (kinds == at).sum(axis=0) for at, tile in enumerate(KINDS)}
    return Facts(
        tuple(frozenset(KINDS[at] for at in np.flatnonzero(np.bincount(row))) for row in kinds),
        +Counter({tile: int(count.min()) for tile, count in counts.items()}),
        +Counter({tile: int(count.max()) for tile, count in counts.items()}),
    )


def warning(view: View, guess: Rack) -> str:
    """Word the answer that a guess goes against, or return "" if it fits them all."""
    from macroscope_desktop.bots.codes import assistant

    if (index := assistant.contradicted_answer(view, guess)) is None:
        return ""
    event = view.asked[index]
    if view.players == 2 and (given := event.answers[0 if view.viewer else 1]) is not None:
        answer = questions.answer(event.ask, given)
        return tr("This does not fit the answer “{answer}”.", answer=answer)
    return tr("This does not fit the answers to “{question}”", question=questions.asked(event.ask))


def progress(view: View) -> dict[int, tuple[int, ...]]:
    """Count each player's codes left, at the deal and after each question."""
    from macroscope_desktop.bots.codes import assistant

    return assistant.progress(view)


class Computer(NamedTuple):
    """A computer player at one moment of the game."""

    view: View
    level: int
    rng: Random

    def choose(self) -> Ask | Guess:
        """Choose the move for its turn."""
        from macroscope_desktop.bots.codes import players

        return players.choose(*self)

    def declare(self) -> Guess | None:
        """Return its guess at the centre, or None if it would rather wait."""
        from macroscope_desktop.bots.codes import players

        return players.declare(*self)

    def teaching(self) -> "Computer":
        """Return the same player, but one that leaves the lesson's cards to the learner."""
        spare = tuple(card for card in self.view.cards if card not in LESSON_CARDS)
        return self._replace(view=replace(self.view, slots=spare or self.view.slots))
