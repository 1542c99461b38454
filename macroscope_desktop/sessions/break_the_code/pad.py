"""A memo pad being written on: marking, undo and redo. It knows no session and no window."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import Owner
from macroscope_desktop.rules.break_the_code.tile_sets import Known, Possible, with_sign
from macroscope_desktop.rules.break_the_code.tiles import FIVE, GREEN, KINDS, TILES, Rack, Tile
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import COLOURS, DIGITS, SIGNS, Mark, Memo, spot
from macroscope_desktop.sessions.break_the_code.pad_reading import Pages, Reading, settled
from macroscope_desktop.words import Refusal, tr

UNDO_STEPS = 500
_SIGNS = {*SIGNS, *KINDS}  # what can be marked at a position

Changes = dict[str, Mark | None]  # by spot; None rubs a mark out


class Place(Enum):
    """Where a tile is, if it is on no page of the pad."""

    OWN = "own"
    UNKNOWN = "unknown"


class MapTile(Struct, frozen=True):
    """One tile of a page's map."""

    tile: Tile
    spot: str
    mark: Mark | None
    holder: Owner | Place
    possible: bool  # whether this page's rack may hold it


class Page(Struct, frozen=True):
    """What a pad leaves possible for one hidden rack."""

    owner: Owner
    possible: tuple[tuple[Tile, ...], ...]  # by position
    map: tuple[MapTile, ...]  # one for each of TILES

    @property
    def settled(self) -> list[Tile | None]:
        """By position, the tile where only one is left."""
        return settled(self.possible)

    @property
    def fives(self) -> int:
        """How many green 5s the map leaves for this rack."""
        return sum(each.possible for each in self.map if each.tile == FIVE)


class PadSight(Struct, frozen=True):
    """A pad as a screen draws it."""

    pages: tuple[Page, ...]
    memo: Memo
    can_undo: bool
    can_redo: bool

    @property
    def code(self) -> Page:
        """The page about the code."""
        return self.pages[0]


class Pad:
    """One player's marks. `owners` has a page for each hidden rack, the code's first.

    `memo` is what to store. `own` are the player's own tiles, which no hidden rack can hold.
    """

    def __init__(
        self,
        memo: Memo | None = None,
        size: int = 5,
        owners: tuple[Owner, ...] = (None,),
        own: Rack = (),
    ) -> None:
        self.pages = Pages(size, owners, own)
        self.memo = _green_as_five(memo or Memo(), self.pages)
        self._given: Mapping[Owner, Known] = {}
        self._undo: list[dict[str, Mark]] = []
        self._redo: list[dict[str, Mark]] = []
        self._shown_pages: tuple[Page, ...] = ()  # made when a sight first needs them
        self._update_reading()

    @property
    def code(self) -> Owner:
        """The owner of the page about the code."""
        return self.pages.owners[0]

    def sight(self) -> PadSight:
        """Return the pad as it is now."""
        if not self._shown_pages:
            self._shown_pages = tuple(map(self._page, self.pages.owners))
        return PadSight(self._shown_pages, self.memo, bool(self._undo), bool(self._redo))

    def act(self, command: do.PadCommand) -> None:
        """Make a player's change. A mark that is not on this pad raises a Refusal."""
        match command:
            case do.Cross(page, position, sign, on, join) if self._has_cell(page, position, sign):
                self.cross(page, position, sign, on, join)
            case do.Circle(page, position, sign) if self._has_cell(page, position, sign):
                self.circle(page, position, sign)
            case do.CrossOnMap(page, index, on, join) if self._has_tile(page, index):
                self.cross_on_map(page, index, on, join)
            case do.CircleOnMap(page, index) if self._has_tile(page, index):
                self.circle_on_map(page, index)
            case do.WriteNotes(text):
                self.memo = self.memo.written(text)
            case do.Undo():
                self._step(self._undo, self._redo)
            case do.Redo():
                self._step(self._redo, self._undo)
            case _:
                raise Refusal(tr("That is not on your memo pad."))

    def assist(self, given: Mapping[Owner, Known]) -> None:
        """Rule out what an assistant has found impossible, without making any mark."""
        if given != self._given:
            self._given = given
            self._update_reading()

    def possible(self, owner: Owner) -> Possible:
        """Return the tiles that are left at each position of a page."""
        return self._reading.possible[owner]

    def settled(self, owner: Owner) -> list[Tile | None]:
        """Return, by position, the tile where only one is left."""
        return settled(self.possible(owner))

    def draft(self) -> list[Tile | None]:
        """Return the start of a guess: what is settled, then the code's other known tiles."""
        draft = self.settled(self.code)
        for tile in (self._reading.held[self.code] - Counter(filter(None, draft))).elements():
            gaps = [at for at, there in enumerate(draft) if there is None]
            fitting = [at for at in gaps if tile in self.possible(self.code)[at]]
            if fitting:
                draft[fitting[0]] = tile
        return draft

    def mark_at(self, name: str) -> Mark | None:
        """Return the player's mark at a named spot."""
        return self.memo.marks.get(name)

    def tile_map(self, owner: Owner) -> list[MapTile]:
        """Return each of TILES as a page's map shows it."""
        holders = self._holders(owner)
        room, taken = self._reading.room[owner], self._reading.held[owner].copy()
        open_tiles = frozenset().union(*(left for left in self.possible(owner) if len(left) > 1))
        found = []
        for index, (tile, holder) in enumerate(zip(TILES, holders, strict=True)):
            name = self.pages.map_spot(owner, index)
            mark = self.mark_at(name)
            free = holder is Place.UNKNOWN and mark is not Mark.CROSSED
            if free := free and tile in open_tiles and taken[tile] < room[tile]:
                taken[tile] += 1
            found.append(MapTile(tile, name, mark, holder, free or holder == owner))
        return found

    def cross(self, owner: Owner, position: int, sign: str, on: bool, join: bool = False) -> None:
        """Cross out a digit, a colour or a tile at a position, or rub out its mark.

        With `join`, one undo takes back this change together with the one before.
        """
        self._change(self._crossing(owner, position, sign, on), join=join)

    def circle(self, owner: Owner, position: int, sign: str) -> None:
        """Circle a digit, a colour or a tile in place of its rivals, or rub out that circle."""
        names = [spot(owner, position, part) for part in sign if part != GREEN]
        if all(self.mark_at(name) is Mark.CIRCLED for name in names):
            self._change(dict.fromkeys(names))
            return
        changes = self._crossing(owner, position, sign, on=False)
        for part in sign:
            rivals = (spot(owner, position, s) for s in (DIGITS if part in DIGITS else COLOURS))
            changes |= {name: None for name in rivals if self.mark_at(name) is Mark.CIRCLED}
        self._change(changes | dict.fromkeys(names, Mark.CIRCLED))

    def cross_on_map(self, owner: Owner, index: int, on: bool, join: bool = False) -> None:
        """Mark one of TILES as not in a page's rack, or rub out its mark."""
        if not (on and self.pages.is_own(index)):
            name = self.pages.map_spot(owner, index)
            self._change({name: Mark.CROSSED if on else None}, join=join)

    def circle_on_map(self, owner: Owner, index: int) -> None:
        """Circle one of TILES as being in a page's rack and no other, or rub out that circle."""
        if self.pages.is_own(index):
            return
        names = (self.pages.map_spot(each, index) for each in self.pages.owners)
        changes: Changes = {name: None for name in names if self.mark_at(name) is Mark.CIRCLED}
        changes.setdefault(self.pages.map_spot(owner, index), Mark.CIRCLED)
        self._change(changes)

    def cross_out(
        self, removes: Iterable[tuple[int, Tile]], owner: Owner = None, rub: Iterable[str] = ()
    ) -> None:
        """Cross out tiles at positions, and `rub` out marks at spots, as one step to undo."""
        removed, changes = set(removes), Changes.fromkeys(rub)
        for position, tile in removed:
            rest = with_sign(tile[1]) & self.possible(owner)[position]
            whole = all((position, other) in removed for other in rest)
            if tile in rest:
                changes |= self._crossing(owner, position, tile[1] if whole else tile, on=True)
        self._change(changes)

    def _has_cell(self, owner: Owner, position: int, sign: str) -> bool:
        return owner in self.pages.owners and position in range(self.pages.size) and sign in _SIGNS

    def _has_tile(self, owner: Owner, index: int) -> bool:
        return owner in self.pages.owners and index in range(len(TILES))

    def _page(self, owner: Owner) -> Page:
        possible = (tuple(t for t in KINDS if t in left) for left in self.possible(owner))
        return Page(owner, tuple(possible), tuple(self.tile_map(owner)))

    def _step(self, source: list[dict[str, Mark]], other: list[dict[str, Mark]]) -> None:
        """Take the marks from the undo or the redo stack, and put the present ones on the other."""
        if source:
            other.append(self.memo.marks)
            self._set_marks(source.pop())

    def _crossing(self, owner: Owner, position: int, sign: str, on: bool) -> Changes:
        """Return the changes that cross a sign out or clear it. A digit replaces its tiles."""
        parts = with_sign(sign) if sign in DIGITS else ()
        changes: Changes = dict.fromkeys(spot(owner, position, tile) for tile in parts)
        return changes | {spot(owner, position, sign): Mark.CROSSED if on else None}

    def _holders(self, page: Owner) -> list[Owner | Place]:
        """Say who holds each of TILES. Of the two 5s, a marked one keeps to its mark."""
        pages = self.pages
        holders: list[Owner | Place] = [Place.UNKNOWN] * len(TILES)
        for at, tile in enumerate(pages.own):
            holders[TILES.index(tile) + pages.own[:at].count(tile)] = Place.OWN
        claims = []
        for owner in pages.owners:
            for tile in self._reading.held[owner].elements():
                cells = [at for at, each in enumerate(TILES) if each == tile]
                cells.sort(key=lambda at: self._suitability(owner, page, at), reverse=True)
                claims.append((self._suitability(owner, page, cells[0]), owner, cells))
        for _, owner, cells in sorted(claims, key=lambda claim: claim[0], reverse=True):
            if free := [at for at in cells if holders[at] is Place.UNKNOWN]:
                holders[free[0]] = owner
        return holders

    def _suitability(self, owner: Owner, page: Owner, index: int) -> tuple[bool, bool]:
        """Rank a cell of `page`'s map as the place to show a tile that `owner` holds."""
        circled = self.mark_at(self.pages.map_spot(owner, index)) is Mark.CIRCLED
        crossed = self.mark_at(self.pages.map_spot(page, index)) is Mark.CROSSED
        return circled, crossed != (owner == page)

    def _change(self, changes: Changes, *, join: bool = False) -> None:
        """Make or rub out marks, as a step to undo or, with `join`, as part of the latest one."""
        marks = {name: mark for name, mark in (self.memo.marks | changes).items() if mark}
        if marks != self.memo.marks:
            if not (join and self._undo):
                self._undo = [*self._undo[1 - UNDO_STEPS :], self.memo.marks]
            self._redo.clear()
            self._set_marks(marks)

    def _set_marks(self, marks: dict[str, Mark]) -> None:
        self.memo = replace(self.memo, marks=marks)
        self._update_reading()

    def _update_reading(self) -> None:
        """Work out afresh what the marks and the assistant leave possible."""
        self._reading = Reading(self.pages, self.memo.marks, self._given)
        self._shown_pages = ()


def _green_as_five(memo: Memo, pages: Pages) -> Memo:
    """Move the marks that older pads have on the colour green to the digit 5."""
    marks = dict(memo.marks)
    for owner, position in product(pages.owners, range(pages.size)):
        colours = [spot(owner, position, colour) for colour in COLOURS]
        circled = [name for name in colours if marks.get(name) is Mark.CIRCLED]
        mark = marks.pop(spot(owner, position, GREEN), None)
        if mark is Mark.CIRCLED and len(circled) > 1:  # "green or red" is "not blue"
            for name in colours[:-1]:
                if marks.pop(name, None) is not Mark.CIRCLED:
                    marks[name] = Mark.CROSSED
        elif mark:
            marks.setdefault(spot(owner, position, "5"), mark)
    return replace(memo, marks=marks)
