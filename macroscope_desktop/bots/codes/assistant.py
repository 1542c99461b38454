"""Counts a player's codes left, and checks their guess. It knows only what that player knows."""

from msgspec.structs import replace

from macroscope_desktop.bots.codes.deduction import Clues, Deduction, deduce
from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.rules.break_the_code.tiles import Rack


def codes_left(view: View) -> int:
    """Count the codes that agree with all that the viewer knows."""
    return deduce(Clues.of(view)).count


def contradicted_answer(view: View, guess: Rack) -> int | None:
    """Return the index in `view.asked` of an answer that rules a guess out, or None if it fits.

    It prefers an answer that does so alone to one that needs the answers before it.
    """
    clues = Clues.of(view)
    if deduce(clues).allows(guess):
        return None
    places = range(len(clues.asked))
    alone = ((at, clues.asked[at : at + 1]) for at in places)
    with_earlier = ((at, clues.asked[: at + 1]) for at in places)
    for at, asked in (*alone, *with_earlier):
        if not Deduction(replace(clues, asked=asked, wrong=())).allows(guess):
            return at
    return None


def progress(view: View) -> dict[int, tuple[int, ...]]:
    """Count the codes left at the deal and after each question, by player.

    It covers the players whose rack the view shows, which is everybody once the game is over.
    """
    return {
        player: tuple(
            Deduction(Clues.of(_view_after(view, player, asked))).count
            for asked in range(len(view.asked) + 1)
        )
        for player, rack in enumerate(view.racks)
        if rack
    }


def _view_after(view: View, player: int, asked: int) -> View:
    """Return a player's view as it was just after this many questions."""
    guesses = (guess for guess in view.guesses if guess.after < asked)
    return replace(view, viewer=player, history=(*view.asked[:asked], *guesses))
