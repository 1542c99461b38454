"""Best scores, worked out from the finished games. Only games of one kind are compared."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from macroscope_desktop.family.outcomes import Outcome
from macroscope_desktop.rules.probe import GAME
from macroscope_desktop.sessions.probe.measure import Guessing
from macroscope_desktop.storage.profiles import Player


class Contest(NamedTuple):
    """A kind of game: its pictures for each player, and how they are guessed."""

    pictures: int
    guessing: Guessing


class Score(NamedTuple):
    """One player's total in one finished game."""

    player: Player
    points: int
    contest: Contest
    order: float  # grows with each game
    game: str  # the save's id


def scores_of(outcomes: Iterable[Outcome], family: Iterable[Player]) -> list[Score]:
    """Return every score in the games of Probe, under the names that the players have today."""
    today, ways = {player.id: player for player in family}, {int(way): way for way in Guessing}
    return [
        Score(today.get(seat.id, seat), feat.total, Contest(feat.length, way), game.order, game.id)
        for game in outcomes
        if game.game == GAME.name
        for seat, feat, conditions in zip(game.seats, game.feats, game.conditions, strict=False)
        if feat and (way := ways.get(conditions.help)) is not None
    ]


def bests(scores: Iterable[Score], contest: Contest) -> list[Score]:
    """Return each player's best score in a contest, highest first. Of equals, the older stands."""
    comparable = (score for score in scores if score.contest == contest and score.points)
    best: dict[str, Score] = {}
    for score in sorted(comparable, key=lambda score: (-score.points, score.order)):
        best.setdefault(score.player.id, score)
    return list(best.values())


def new_bests(scores: Sequence[Score], game_id: str, contest: Contest) -> list[Player]:
    """Return the players who did better in this game than in any before it."""
    order = next((score.order for score in scores if score.game == game_id), -1)
    so_far = (score for score in scores if score.order <= order)
    return [best.player for best in bests(so_far, contest) if best.game == game_id]
