"""Changes to the family's profiles: editing, removing, joining, and merging with a backup's.

No game is rewritten. A joined profile keeps its id, so it can be separated again.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, count
from typing import NamedTuple

from msgspec.structs import replace

from macroscope_desktop.rules.game import plain
from macroscope_desktop.storage import clock
from macroscope_desktop.storage.profiles import LONGEST_NAME, Player, Profiles


class _Person(NamedTuple):
    """All that the profiles hold on one person."""

    player: Player
    joined: tuple[Player, ...] = ()
    is_removed: bool = False
    edited: float = 0
    shifted: float = 0  # games move the head start, which must not outdate an edit elsewhere

    @property
    def ids(self) -> set[str]:
        return {player.id for player in (self.player, *self.joined)}

    @property
    def name(self) -> str:
        """The name for comparing, with its accents as letters of their own."""
        return unicodedata.normalize("NFKD", plain(self.player.name))

    def changed(self, player: Player) -> "_Person":
        """Return the person with this profile, as edited now."""
        return self._replace(player=player, edited=clock.after(self.edited))

    def updated(self, player: Player) -> "_Person":
        """Return the person with this profile, and the times of what differs in it."""
        before = replace(self.player, head_start_shift=player.head_start_shift)
        person = self._replace(player=player) if before == player else self.changed(player)
        return (
            person if before == self.player else person._replace(shifted=clock.after(self.shifted))
        )

    def including(self, other: "_Person") -> "_Person":
        """Return the person with another's ids too, any age, and the later head start."""
        moved = max(self, other, key=lambda p: (p.shifted, p.player.head_start_shift != 0))
        age, shift = self.player.age or other.player.age, moved.player.head_start_shift
        new = (player for player in (other.player, *other.joined) if player.id not in self.ids)
        return self._replace(
            player=replace(self.player, age=age, head_start_shift=shift),
            shifted=moved.shifted,
            joined=(*self.joined, *new),
            is_removed=self.is_removed and other.is_removed,
            edited=max(self.edited, other.edited),
        )


def enrol(profiles: Profiles, players: Iterable[Player]) -> Profiles:
    """Add new people, and store the changes to known ones."""
    people, known = _people_by_id(profiles), profiles.owners()
    for player in players:
        if player.id not in known:
            people[player.id] = _Person(player)
        elif person := people.get(player.id):
            people[player.id] = person.updated(player)
    return _as_profiles(people.values())


def remove(profiles: Profiles, player: Player) -> Profiles:
    """Move a person to the removed ones."""
    people = _people_by_id(profiles).values()
    return _as_profiles(p._replace(is_removed=True) if player.id in p.ids else p for p in people)


def join(profiles: Profiles, kept: Player, other: Player) -> Profiles:
    """Make two people one, who has the profile `kept`."""
    people = _people_by_id(profiles)
    one = people[kept.id]._replace(player=kept).including(people.pop(other.id))
    people[kept.id] = one.changed(one.player)
    return _as_profiles(people.values())


def bring_back(profiles: Profiles, player: Player) -> Profiles:
    """Make a removed or joined profile a member again. A name that is taken gets a number."""
    people = _people_by_id(profiles)
    owner = people[profiles.owners()[player.id].id]
    if owner.player.id != player.id:
        others = tuple(each for each in owner.joined if each.id != player.id)
        people[owner.player.id] = owner._replace(joined=others).changed(owner.player)
        owner = _Person(player, edited=owner.edited)
    named = replace(player, name=_free_name(player.name, profiles.players))
    people[player.id] = owner._replace(is_removed=False).changed(named)
    return _as_profiles(people.values())


def merge(ours: Profiles, theirs: Profiles) -> Profiles:
    """Add another computer's people to ours. Those of one id or one name become one person."""
    people = list(_people_by_id(ours).values())
    for other in _people_by_id(theirs).values():
        people = _with_record(people, other)
    families = [{player.id for player in family.players} for family in (ours, theirs)]

    def differ_by_accents(one: _Person, other: _Person) -> bool:
        is_known_pair = any(ids & one.ids and ids & other.ids for ids in families)
        return not is_known_pair and _unaccented(one.name) == _unaccented(other.name)

    people = _with_pairs_joined(people, lambda one, other: one.name == other.name)
    return _as_profiles(_with_pairs_joined(people, differ_by_accents))


def _with_record(people: list[_Person], other: _Person) -> list[_Person]:
    """Add another computer's record of a person to whoever has any of its ids."""
    same = [person for person in people if person.ids & other.ids]
    if len(same) > 1 and any(person.edited > other.edited for person in same):
        # Joined there, but kept apart here since. Only the ids that are new need an owner.
        known = {key for person in same for key in person.ids}
        new = tuple(p for p in (other.player, *other.joined) if p.id not in known)
        return [p._replace(joined=p.joined + new) if p is same[0] else p for p in people]
    return _with_records_joined(people, [*same, other]) if same else [*people, other]


def _with_pairs_joined(
    people: list[_Person], are_one: Callable[[_Person, _Person], bool]
) -> list[_Person]:
    """Join every two members of the family for whom `are_one` holds."""
    while True:
        members = (person for person in people if not person.is_removed)
        pair = next((pair for pair in combinations(members, 2) if are_one(*pair)), None)
        if pair is None:
            return people
        people = _with_records_joined(people, pair)


def _with_records_joined(people: list[_Person], same: Sequence[_Person]) -> list[_Person]:
    """Replace several records of one person by one, with the first's id and the latest edit."""
    first, latest = same[0], max(same, key=lambda person: person.edited)
    one = first._replace(player=replace(latest.player, id=first.player.id), shifted=latest.shifted)
    for other in same:
        one = one.including(other)
    return [one if each is first else each for each in people if each is first or each not in same]


def _unaccented(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", name)


def _free_name(name: str, others: Iterable[Player]) -> str:
    """Return the name, with the lowest number after it if one of the others has it."""
    taken = {plain(other.name) for other in others}
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return name if plain(name) not in taken else next(n for n in numbered if plain(n) not in taken)


def _people_by_id(profiles: Profiles) -> dict[str, _Person]:
    joined, times = profiles.joined, (profiles.edited, profiles.shifted)
    return {
        p.id: _Person(
            p, joined.get(p.id, ()), p in profiles.removed, *(t.get(p.id, 0) for t in times)
        )
        for p in (*profiles.players, *profiles.removed)
    }


def _as_profiles(people: Iterable[_Person]) -> Profiles:
    people = list(people)
    return Profiles(
        players=tuple(person.player for person in people if not person.is_removed),
        removed=tuple(person.player for person in people if person.is_removed),
        joined={person.player.id: person.joined for person in people if person.joined},
        edited={person.player.id: person.edited for person in people if person.edited},
        shifted={person.player.id: person.shifted for person in people if person.shifted},
    )
