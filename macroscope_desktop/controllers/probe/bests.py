"""Best scores, worked out from the finished games. Only games of one kind are compared."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject

from macroscope_desktop.controllers.background import in_background
from macroscope_desktop.controllers.household import Household
from macroscope_desktop.rules import record
from macroscope_desktop.rules.probe import GAME, View
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import Refusal


class Contest(NamedTuple):
    """A kind of game. Choosing among pictures is easier than typing, and the fewer the easier."""

    pictures: int
    typed: bool
    among_six: bool = False


class Score(NamedTuple):
    player: Player
    points: int
    contest: Contest
    played: float
    game: str  # the save's id


def contest_of(save: Save, table: View) -> Contest:
    typed = save.extras.get("typed") is not False
    return Contest(table.options.pictures, typed, save.extras.get("offer_size") == 6)


def fetch_scores(owner: QObject, home: Household, then: Callable[[list[Score]], object]) -> None:
    """The games are replayed in the background."""
    saves = (save for save in home.saves.finished() if save.game == GAME.name)
    renamed = [replace(save, seats=home.as_now(save.seats)) for save in saves]
    in_background(owner, partial(_scores, renamed), then)


def bests(scores: Iterable[Score], contest: Contest) -> list[Score]:
    """Each player's best, the highest first. Of equal ones, the earlier stands."""
    comparable = (score for score in scores if score.contest == contest and score.points)
    best: dict[str, Score] = {}
    for score in sorted(comparable, key=lambda score: (-score.points, score.played)):
        best.setdefault(score.player.id, score)
    return list(best.values())


def new_bests(scores: Sequence[Score], game_id: str, contest: Contest) -> list[Player]:
    """Who did better in this game than ever before it."""
    played = next((score.played for score in scores if score.game == game_id), -1)
    so_far = (score for score in scores if score.played <= played)
    return [best.player for best in bests(so_far, contest) if best.game == game_id]


def _scores(saves: Iterable[Save]) -> list[Score]:
    return [score for save in saves for score in _scores_in(save)]


def _scores_in(save: Save) -> Iterator[Score]:
    try:
        table = record.replay(save).table
    except Refusal:  # it is set aside when somebody opens it
        return
    for player, points in zip(save.seats, table.scores if table.over else (), strict=False):
        yield Score(player, points, contest_of(save, table), save.played, save.id)
