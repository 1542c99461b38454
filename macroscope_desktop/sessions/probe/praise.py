"""The scores by picture and a true word of praise, for the winner's screen."""

from collections.abc import Sequence

from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions import summary
from macroscope_desktop.sessions.probe.session import Probe
from macroscope_desktop.words import tr_noop

_FOR_SQUARES = summary.Praises(
    (
        tr_noop("{name} knew “{card}” after {n} square."),
        tr_noop("{name} knew “{card}” after {n} squares."),
    ),
    (
        tr_noop("{name} knew a picture after {n} square."),
        tr_noop("{name} knew a picture after {n} squares."),
    ),
    (tr_noop("{name} explored {n} square."), tr_noop("{name} explored {n} squares.")),
)


def scores_by_picture(game: Probe) -> list[list[int]]:
    """Return each player's score at the start, and after each of their pictures."""
    lines = [[0] for _ in game.seats]
    for result in game.sight().table.results:
        lines[result.player].append(lines[result.player][-1] + result.points)
    return lines


def praise(game: Probe, stickers: Sequence[Sequence[Sticker]]) -> list[str]:
    """Return one sentence for each seat, on the best thing that this player did."""
    results = game.sight().table.results
    guessers = [result.player for result in results for _ in result.wrong]
    openers = [result.player for result in results for _ in result.probed]
    return summary.praise(game.seats, stickers, guessers, openers, _FOR_SQUARES)
