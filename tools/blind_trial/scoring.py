"""Scores a trial's guesses as the game would judge them."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.cards import Card
from tools.blind_trial.rounds import ROUNDS, Trial, read_guesses


class Result(Struct):
    """The guesses made for one card, and the rounds in which it was named."""

    card: Card
    guesses: dict[int, str] = {}  # by open windows
    named: set[int] = set()  # the numbers of open windows at which it counts as named

    def refused_guesses(self) -> list[str]:
        """Return the guesses that did not count, once each."""
        return list(dict.fromkeys(g for at, g in self.guesses.items() if at not in self.named))


def read_fair_names(path: Path) -> set[tuple[str, str]]:
    """Read names that were judged fair, from lines such as `sofa: loveseat|divan`."""
    lines = (line.partition(":") for line in path.read_text(encoding="utf-8").splitlines())
    return {(card.strip(), name.strip()) for card, _, names in lines for name in names.split("|")}


def score(folder: Path, trial: Trial, fair: Collection[tuple[str, str]] = ()) -> list[Result]:
    """Return each card's result. In a selection trial, a card that was named stays named."""
    results: dict[str, Result] = {}
    for windows in trial.rounds:
        for card, guess in read_guesses(folder, trial, windows):
            result = results.setdefault(card.id, Result(card))
            result.guesses[windows] = guess
            if is_match(guess, [*card.answers, *(name for of, name in fair if of == card.id)]):
                later = (at for at in ROUNDS if at > windows and trial.selection)
                result.named.update((windows, *later))
    return sorted(results.values(), key=lambda result: result.card.id)


def share_named(results: Sequence[Result], windows: int) -> float:
    """Return the share of the cards that were named at this many windows."""
    return sum(windows in result.named for result in results) / len(results)


def result_table_lines(results: Sequence[Result]) -> Iterator[str]:
    """Yield a table of each card's fewest windows and its guesses, with `+` on those that count."""
    yield "\t".join(("id", "named_at", *map(str, ROUNDS)))
    for result in results:
        marked = {at: "+" * (at in result.named) + guess for at, guess in result.guesses.items()}
        named_at = str(min(result.named)) if result.named else ""
        yield "\t".join((result.card.id, named_at, *(marked.get(at, "") for at in ROUNDS)))
