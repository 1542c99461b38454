"""Finds the family's players again when `profiles.json` is damaged or gone."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec

from macroscope_desktop.storage import files
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import GUEST, Saves
from macroscope_desktop.storage.settings import SetUps
from macroscope_desktop.storage.store import SET_ASIDE, Store
from macroscope_desktop.words import Refusal


def recover_players(store: Store, saves: Saves, set_ups: SetUps) -> tuple[Player, ...]:
    """Collect the people from the games, the set-ups and whatever is legible of the profiles.

    A folder that never had profiles gives nobody, since its games came from other families.
    """
    damaged = sorted((store.folder / SET_ASIDE).glob("*profiles*.json"))
    if not damaged and not set_ups.seats:
        return ()
    games = sorted((*saves.each_finished(), *saves.unfinished()), key=lambda save: save.order)
    oldest_first = [seat for game in games for seat in game.seats]
    oldest_first += [seat for seats in set_ups.seats.values() for seat in seats]
    for path in damaged:
        with suppress(Refusal):
            oldest_first += _legible_players(files.read_bytes(path))
    return _latest(p for p in oldest_first if not p.is_computer and not p.id.startswith(GUEST))


def _legible_players(damaged: bytes) -> Iterator[Player]:
    """Yield the players whose entries are whole in a damaged file."""
    for entry in re.findall(rb"\{[^{}]*\}", damaged):
        with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
            yield msgspec.json.decode(entry, type=Player)


def _latest(oldest_first: Iterable[Player]) -> tuple[Player, ...]:
    """Keep each person as last seen. Of two with one name, the earlier had been removed."""
    people = list(oldest_first)
    by_id = {player.id: player for player in people}
    return tuple({by_id[p.id].name.casefold(): by_id[p.id] for p in people}.values())
