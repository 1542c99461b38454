"""Best scores, worked out from the finished games. Only games of one kind are compared."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject

from macroscope_desktop.controllers.background import in_background, stop_if_cancelled
from macroscope_desktop.controllers.household import Household
from macroscope_desktop.rules import record
from macroscope_desktop.rules.probe import GAME, View
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save, Saves
from macroscope_desktop.words import Refusal


class Contest(NamedTuple):
    """A kind of game. Choosing among pictures is easier than typing, and the fewer the easier."""

    pictures: int
    typed: bool
    among_six: bool = False


class Score(NamedTuple):
    """One player's total in one finished game."""

    player: Player
    points: int
    contest: Contest
    played: float
    game: str  # the save's id


def contest_of(save: Save, table: View) -> Contest:
    """Return which kind of game a save is, for comparing scores."""
    typed = save.extras.get("typed") is not False
    return Contest(table.options.pictures, typed, save.extras.get("offer_size") == 6)


def fetch_scores(owner: QObject, home: Household, then: Callable[[list[Score]], object]) -> None:
    """Read and replay the finished games in the background, and pass their scores to `then`."""
    family = {player.id: player for player in home.family}
    task = in_background(owner, partial(_read_scores, home.saves, family), then)
    owner.destroyed.connect(lambda: task.cancel())  # a lambda keeps the task alive


def bests(scores: Iterable[Score], contest: Contest) -> list[Score]:
    """Return each player's best score in a contest, the highest first. Of equals, the earlier
    stands.
    """
    comparable = (score for score in scores if score.contest == contest and score.points)
    best: dict[str, Score] = {}
    for score in sorted(comparable, key=lambda score: (-score.points, score.played)):
        best.setdefault(score.player.id, score)
    return list(best.values())


def new_bests(scores: Sequence[Score], game_id: str, contest: Contest) -> list[Player]:
    """Return the players who did better in this game than in any before it."""
    played = next((score.played for score in scores if score.game == game_id), -1)
    so_far = (score for score in scores if score.played <= played)
    return [best.player for best in bests(so_far, contest) if best.game == game_id]


def _read_scores(saves: Saves, family: Mapping[str, Player]) -> list[Score]:
    """Return the scores of all finished games of Probe, under the players' names of today."""
    scores: list[Score] = []
    for save in saves.each_finished():
        stop_if_cancelled()
        if save.game == GAME.name:
            seats = tuple(family.get(seat.id, seat) for seat in save.seats)
            scores += _scores_in(replace(save, seats=seats))
    return scores


def _scores_in(save: Save) -> Iterator[Score]:
    """Replay a save, and yield each player's score. A broken or unfinished game has none."""
    try:
        table = record.replay(save).table
    except Refusal:  # it is set aside when somebody opens it
        return
    for player, points in zip(save.seats, table.scores if table.over else (), strict=False):
        yield Score(player, points, contest_of(save, table), save.played, save.id)
