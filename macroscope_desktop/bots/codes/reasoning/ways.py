"""The ideas that list the few ways in which a fact can be true, and hold them against another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from macroscope_desktop.bots.codes.hands import Array
from macroscope_desktop.bots.codes.reasoning import facts
from macroscope_desktop.bots.codes.reasoning.facts import NO_PART, Fact, Way
from macroscope_desktop.bots.codes.reasoning.ideas import Idea, conclusion
from macroscope_desktop.bots.codes.reasoning.page import Limits, Page
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.phrases import either, letters, tile_name
from macroscope_desktop.rules.break_the_code.tiles import LETTERS, Rack, in_order, number
from macroscope_desktop.words import listed, sentences, tr, trn

MOST_WAYS = 5  # a longer list is too hard to check
_MOST_OBJECTIONS = 2
_EFFORT_OF_A_WAY = 0.3


class Ways(NamedTuple):
    """All the ways in which a page's racks can make a fact true."""

    fact: Fact
    racks: dict[Way, Array]  # flags the racks that go each way
    placed: bool = True  # otherwise each way is a colour's numbers, wherever they stand

    def name(self, way: Way) -> str:
        if self.placed:
            return self.fact.name(way)
        return " + ".join(map(str, way)) if len(way) > 1 else tr("a single {n}", n=way[0])

    @property
    def effort(self) -> float:
        """How much thought it takes to check the list."""
        longest = max(sum(part != NO_PART for part in way) for way in self.racks)
        weight = max(1, longest / 3, 2 * isinstance(self.fact, facts.Count))
        return 1 + self.fact.effort + _EFFORT_OF_A_WAY * len(self.racks) * weight

    @property
    def text(self) -> str:
        """The sentence that lists them."""
        ways, places = "; ".join(map(self.name, self.racks)), letters(self.fact.places)
        if isinstance(self.fact, facts.Gap | facts.Links):
            return tr("For {places}, the pad only allows: {ways}.", places=places, ways=ways)
        return trn(
            "The pad leaves one way to do that: {ways}.",
            "The pad leaves {n} ways to do that: {ways}.",
            len(self.racks),
            ways=ways,
        )

    @property
    def text_if_supposed(self) -> str:
        """The sentence that lists them, where they are all that a supposition leaves."""
        ways, places = either(map(self.name, self.racks)), letters(self.fact.places)
        if isinstance(self.fact, facts.Gap | facts.Links):
            return tr("Then {places} can only be {ways}.", places=places, ways=ways)
        return tr(
            "Then {quantity} can only be made as {ways}.", quantity=self.fact.quantity, ways=ways
        )


def few_ways(fact: Fact, page: Page, flags: Array | bool = True) -> Iterator[Ways]:
    """Yield each short list of the ways in which the flagged racks make a fact true."""
    if isinstance(fact, facts.Placed) or (
        isinstance(fact, facts.Count | facts.ColourSum | facts.Pairs) and not fact.value
    ):
        return
    for part in (fact, *_runs(fact)):
        fits, parts = flags & part.fits(page), part.parts(page)
        if racks := _grouped(parts, fits):
            yield Ways(part, racks)
        if isinstance(part, facts.ColourSum) and (racks := _grouped(np.sort(parts, axis=0), fits)):
            unplaced = {tuple(n for n in way if n != NO_PART): racks[way] for way in racks}
            yield Ways(part, dict(sorted(unplaced.items())), placed=False)


def _runs(fact: Fact) -> Iterator[Fact]:
    """Yield each run of neighbours that go up by 1, as a fact of its own."""
    if isinstance(fact, facts.Links) and not fact.by_colour:
        for linked, group in groupby(fact.places[:-1], fact.linked):
            if linked and len(lefts := tuple(group)) < len(fact.places) - 1:
                value = sum(1 << at for at in lefts)
                yield replace(fact, value=value, places=(*lefts, lefts[-1] + 1))


def _grouped(parts: Array, fits: Array) -> dict[Way, Array]:
    """Sort the fitting racks by their parts. Return nothing if there are too many groups."""
    groups: dict[Way, Array] = {}
    rest = fits.copy()
    while rest.any():
        if len(groups) == MOST_WAYS:
            return {}
        way = parts[:, rest.argmax()]
        groups[tuple(way.tolist())] = same = (parts == way[:, None]).all(axis=0) & rest
        rest &= ~same
    return dict(sorted(groups.items()))


def listing(ways: Ways, page: Page) -> Iterator[Idea]:
    """List the ways, and keep what fits one of them."""
    return _concluded(ways, list(ways.racks), page, "", ways.effort)


def sifting(ways: Ways, other: Fact, page: Page) -> Iterator[Idea]:
    """List the ways, and drop those that go against another fact."""
    fits = other.fits(page)
    wrong = [way for way, flags in ways.racks.items() if not (flags & fits).any()]
    dropped = objections(ways, other, page, wrong)
    left = [way for way in ways.racks if not any(way in group for group in dropped.values())]
    if not 0 < len(dropped) <= _MOST_OBJECTIONS:
        return
    reasons = [
        tr("With {ways}, {objection}.", ways=either(map(ways.name, group)), objection=objection)
        for objection, group in dropped.items()
    ]
    if len(dropped) == 1 and len(ways.racks) > 2 * len(left):
        fields = {"ways": either(map(ways.name, left)), "objection": next(iter(dropped))}
        reasons = [tr("That leaves only {ways}: otherwise, {objection}.", **fields)]
    effort = ways.effort + other.effort + 0.5 * len(dropped)
    effort += 0.3 * (1 + len(ways.racks) - len(left))
    for idea in _concluded(ways, left, page, sentences(other.text, *reasons), effort):
        yield idea._replace(facts=(ways.fact, other))


def _concluded(
    ways: Ways, left: Sequence[Way], page: Page, reason: str, effort: float
) -> Iterator[Idea]:
    """Yield the idea that `reason` leaves only the ways `left`, if its outcome is quickly said."""
    keep, said, result = _outcome(ways, left, page)
    if result:
        text = sentences(ways.fact.text, ways.text, reason, result)
        unplaced = not ways.placed and bool((page.within(said) & ~keep).any())
        yield Idea(text, keep, said, effort, (ways.fact,), ways.fact.places, needs_room=unplaced)


def objections(ways: Ways, other: Fact, page: Page, wrong: Sequence[Way]) -> dict[str, list[Way]]:
    """Group the `wrong` ways by how they go against another fact, where that is quickly said."""
    if not wrong:
        return {}
    if shared := other.objection(page, np.any([ways.racks[way] for way in wrong], axis=0)):
        return {shared: list(wrong)}
    found = defaultdict(list)
    for way in wrong:
        found[other.objection(page, ways.racks[way])].append(way)
    return {objection: group for objection, group in found.items() if objection}


def _outcome(ways: Ways, left: Sequence[Way], page: Page) -> tuple[Array, Limits, str]:
    """Return the racks that the ways `left` allow, the limits on them, and those in a few words."""
    fact = ways.fact
    if isinstance(fact, facts.ColourSum) and not ways.placed:
        return _unplaced_outcome(fact, left, page)
    keep = np.any([ways.racks[way] for way in left], axis=0)
    tiles = page.left_by(keep)
    said = {at: fact.alike(tiles[at]) for at in fact.places}
    result, loose = conclusion(page, said), page.within(said)
    twins = [ways.name(way) for way in left if len(set(way)) < len(way)]
    if result and twins and isinstance(fact, facts.Sum) and page.left_by(loose) != tiles:
        note = tr("In {ways}, the equal numbers are red and then blue.", ways=listed(twins))
        if not any(way.count(5) == 2 for way in left):
            return keep, said, sentences(result, note)
    return loose, said, result


def _unplaced_outcome(
    fact: facts.ColourSum, left: Sequence[Way], page: Page
) -> tuple[Array, Limits, str]:
    """Drop the colour's tiles that no way uses, and make room for those that every way does."""
    unused = fact.tiles - sets.numbered(n for way in left for n in way)
    said = dict.fromkeys(page.places, sets.ALL - unused)
    keep, texts = page.within(said), []
    if shown := in_order(tile for tile in unused if page.can_be(frozenset([tile]))):
        text = tr("So there is no {tiles}.", tiles=either(map(tile_name, shown)))
        if len(shown) > 3 and number(shown[0]):
            text = tr("So no other number above 0 is {kind}.", kind=fact.kind)
        texts.append(text)
    before, places = page.left_by(keep), []
    for tile in needed(fact, left):
        spots, has = page.can_be(frozenset([tile])), page.with_tile(tile)
        if page.left_by(keep & has) != before:
            keep = keep & has
            said |= {spots[0]: frozenset([tile])} if len(spots) == 1 else {}
            where = tr("{n} at {p}", n=tile_name(tile), p=either(LETTERS[at] for at in spots))
            places.append(where if len(spots) <= 2 else tile_name(tile))
    if places:
        texts.append(tr("The rack must hold {tiles}.", tiles=listed(places)))
    return keep, said, sentences(*texts)


def needed(fact: facts.ColourSum, ways: Sequence[Way]) -> Rack:
    """List the tiles that are in every one of these ways to make a colour's sum."""
    return in_order(fact.tiles & sets.numbered(set.intersection(*map(set, ways))))
