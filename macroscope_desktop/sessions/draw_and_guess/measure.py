"""What counts as a good result in this game."""

from macroscope_desktop.rules.all_at_once import View
from macroscope_desktop.sessions.all_at_once import measure as all_at_once

_STAR_CRYSTALS = (0, 10, 14)  # for each card, between its guesser and its artist


def jar_goals(players: int, cards: int) -> tuple[int, ...]:
    """Return the crystals that earn each star. Only two players share a jar."""
    return tuple(each * cards for each in _STAR_CRYSTALS) if players == 2 else ()


def _stars(table: View) -> int:
    goals = jar_goals(len(table.scores), table.options.rounds)
    return sum(sum(table.scores) >= goal for goal in goals)


MEASURE = all_at_once.MEASURE._replace(stars=_stars)
