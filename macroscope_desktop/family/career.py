"""One player's record at one game."""

from collections.abc import Sequence
from typing import NamedTuple

from macroscope_desktop.family.measure import Conditions, Feat, Measure
from macroscope_desktop.family.outcomes import Outcome, measure_of
from macroscope_desktop.storage.profiles import Player

_BEST = 3


class Career(NamedTuple):
    """How often one player has played and won one game, and how well."""

    games: int
    alone: int  # of those games
    wins: int
    feats: list[Feat]  # the oldest first
    best: list[Feat]
    best_win: Conditions | None = None  # the hardest won, in a game that records conditions


def career(outcomes: Sequence[Outcome], player: Player, game: str) -> Career:
    """Sum up a player's games, given the newest first. A day's pictures have their own record."""
    played = [
        (outcome, seat)
        for outcome in reversed(outcomes)
        if outcome.game == game and not outcome.is_daily
        for seat, seated in enumerate(outcome.seats)
        if seated.id == player.id
    ]
    feats, won = [], []
    for outcome, seat in played:
        terms = outcome.conditions[seat] if outcome.conditions else None
        if (feat := outcome.feats[seat]) is not None:
            feats.append(feat._replace(conditions=terms) if terms else feat)
        if terms and terms.text and seat in outcome.winners:
            won.append(terms)
    best_win = min(won, key=lambda terms: (terms.help, -terms.opponents), default=None)
    alone = sum(len(outcome.seats) == 1 for outcome, _ in played)
    wins = sum(seat in outcome.celebrated for outcome, seat in played)
    return Career(
        len(played), alone, wins, feats, _best_first(feats, measure_of(game))[:_BEST], best_win
    )


def _best_first(feats: Sequence[Feat], measure: Measure) -> list[Feat]:
    """Sort results. Less help comes first, and of equals the harder or longer game."""
    if measure.fewer_is_better:
        return sorted(feats, key=lambda f: (f.conditions.help, f.value, -f.conditions.opponents))
    return sorted((f for f in feats if f.total), key=lambda f: (-f.value, -f.length))
