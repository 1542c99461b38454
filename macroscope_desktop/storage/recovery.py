"""Finds the family's players again when `profiles.json` is damaged or gone."""

import re
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from macroscope_desktop.storage import files, people
from macroscope_desktop.storage.profiles import SPARE_FILE, Player, Profiles
from macroscope_desktop.storage.saves import GUEST, Saves
from macroscope_desktop.storage.settings import SetUps
from macroscope_desktop.storage.store import SET_ASIDE, Store, read_or_empty
from macroscope_desktop.words import Refusal


def recover_profiles(store: Store, saves: Saves, set_ups: SetUps) -> Profiles:
    """Return the spare copy of the profiles, with anybody else who is found in the folder.

    People of one name are joined, under the profile that was seen last.
    """
    spare = read_or_empty(store.folder / SPARE_FILE, Profiles)
    found: dict[str, Player] = {}
    for player in reversed(_players_found(store, saves, set_ups)):
        if not (player.is_computer or player.id.startswith(GUEST) or player.id in spare.owners()):
            found.setdefault(player.id, player)
    return people.merge(spare, Profiles(players=tuple(found.values())))


def _players_found(store: Store, saves: Saves, set_ups: SetUps) -> list[Player]:
    """List the players of the games, the set-ups and any damaged profiles, the oldest first.

    A folder that never had profiles gives nobody, since its games came from other families.
    """
    damaged = sorted((store.folder / SET_ASIDE).glob("*profiles*.json"))
    if not damaged and not set_ups.seats:
        return []
    games = (*saves.finished(), *saves.each_put_away(), *saves.unfinished())
    players = [seat for game in sorted(games, key=lambda save: save.order) for seat in game.seats]
    players += [seat for seats in set_ups.seats.values() for seat in seats]
    for path in damaged:
        with suppress(Refusal):
            players += reversed(list(_legible_players(files.read_bytes(path))))
    return players


def _legible_players(damaged: bytes) -> Iterator[Player]:
    """Yield the players whose entries are whole in a damaged file."""
    for entry in re.findall(rb"\{[^{}]*\}", damaged):
        with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
            yield msgspec.json.decode(entry, type=Player)
