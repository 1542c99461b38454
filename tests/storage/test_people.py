from random import Random

import pytest
from msgspec.structs import replace

from macroscope_desktop.rules.game import plain
from macroscope_desktop.storage import people
from macroscope_desktop.storage.profiles import Player, Profiles

NAMES = ("Mia", "MIA", "Mía", "Ben", "Mia 2", "Zoe")


def changed(profiles, chance, new_id):
    """Do one thing that the Family screen allows."""
    members = profiles.players
    former = [*profiles.removed, *(p for m in members for p in profiles.joined.get(m.id, ()))]
    free = [name for name in NAMES if plain(name) not in {plain(p.name) for p in members}]
    match chance.randrange(5):
        case 0 if free:
            return people.enrol(profiles, [Player(new_id, chance.choice(free))])
        case 1 if free and members:
            return people.enrol(profiles, [replace(chance.choice(members), name=free[0])])
        case 2 if members:
            return people.remove(profiles, chance.choice(members))
        case 3 if len(members) > 1:
            return people.join(profiles, *chance.sample(members, 2))
        case 4 if former:
            return people.bring_back(profiles, chance.choice(former))
    return profiles


@pytest.mark.parametrize("seed", range(3))
def test_no_merge_loses_an_id_doubles_a_name_or_changes_anything_the_second_time(seed):
    chance = Random(seed)
    for _ in range(60):
        computers, backups = [Profiles()] * 3, [Profiles()]
        for step in range(40):
            at = chance.randrange(3)
            ours, theirs = changed(computers[at], chance, str(step)), chance.choice(backups)
            backups.append(ours)
            merged = computers[at] = people.merge(ours, theirs)
            joined = [player for each in merged.joined.values() for player in each]
            ids = sorted(player.id for player in (*merged.players, *merged.removed, *joined))
            assert ids == sorted(ours.owners() | theirs.owners())
            assert len({plain(player.name) for player in merged.players}) == len(merged.players)
            assert people.merge(merged, theirs) == merged
