"""What is kept in mind of a finished game, and the file that saves replaying it again."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from macroscope_desktop import games
from macroscope_desktop.family.measure import Conditions, Feat, Measure, Naming
from macroscope_desktop.rules import record as records
from macroscope_desktop.storage.clock import Moment
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save, states_of
from macroscope_desktop.storage.store import Stored
from macroscope_desktop.words import tr

INDEX_FILE = "history-index.json"
MEASURED = [name for name in games.NAMES if games.RULES_OF.get(name, name) in records.GAMES]


class Outcome(Struct, frozen=True, omit_defaults=True, gc=False):
    """How one finished game ended. `id` is that of its save."""

    id: str
    game: str
    played: Moment
    seats: Annotated[tuple[Player, ...], Meta(min_length=1)]
    winners: tuple[int, ...]  # by the rules, in company; see `celebrated`
    feats: tuple[Feat | None, ...]  # by seat
    conditions: tuple[Conditions, ...] = ()  # by seat, in a game that records them
    namings: tuple[Naming, ...] = ()
    stars: Annotated[int, Meta(ge=0, le=3)] = 0  # of a game played together
    recency: Moment = 0
    is_daily: bool = False

    @property
    def order(self) -> float:
        """A key that sorts games as they were played, whatever the clock said."""
        return self.recency or self.played

    @property
    def celebrated(self) -> Sequence[int]:
        """The seats that won on the podium: all around a jar, and a lone player who scored."""
        has_scored = len(self.seats) == 1 and any(feat and feat.total for feat in self.feats)
        return range(len(self.seats)) if self.stars or has_scored else self.winners

    @property
    def is_sound(self) -> bool:
        """Whether its parts fit together, as those of an edited index may not."""
        count = len(self.seats)
        return (
            self.game in MEASURED
            and len(self.feats) == count
            and len(self.conditions) in (0, count)
            and all(0 <= seat < count for seat in self.winners)
            and all(feat is None or feat.length > 0 <= feat.total for feat in self.feats)
        )


class HistoryIndex(Stored, frozen=True):
    """The contents of `history-index.json`. It can always be made again from the saves."""

    language: str = ""  # in which the outcomes' conditions are worded
    outcomes: tuple[Outcome, ...] = ()


def measure_of(game: str) -> Measure:
    """Return the `MEASURE` in a game's `sessions/<game>/measure.py`."""
    measure: Measure = games.load_module("sessions", game, "measure").MEASURE
    return measure


def outcome_of(save: Save) -> Outcome:
    """Replay a finished game, and sum it up. An unsound or unfinished one raises a Refusal."""
    states = states_of(save)
    end, seats, measure = states[-1], range(len(save.seats)), measure_of(save.shown_game)
    if not end.over:
        raise Damaged(tr("The game in it is not finished."))
    return Outcome(
        id=save.id,
        game=save.shown_game,
        played=save.played,
        recency=save.recency,
        is_daily=save.is_daily,
        seats=save.seats,
        winners=end.winners if len(seats) > 1 else (),
        feats=tuple(measure.feat(end.table, seat) for seat in seats),
        conditions=tuple(measure.conditions(save, n) for n in seats) if measure.conditions else (),
        namings=tuple(measure.namings(save, states)) if measure.namings else (),
        stars=measure.stars(end.table) if measure.stars else 0,
    )


def namings_in(save: Save) -> list[Naming]:
    """Return the cards named in those rounds of any game that have ended."""
    namings = measure_of(save.shown_game).namings
    return list(namings(save, states_of(save))) if namings else []
