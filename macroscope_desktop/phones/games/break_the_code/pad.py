"""A player's pad and help, as a phone draws them: one position at a time, with all its tiles."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from macroscope_desktop.phones.messages import Face
from macroscope_desktop.rules.break_the_code import Owner
from macroscope_desktop.rules.break_the_code.tile_sets import with_sign
from macroscope_desktop.rules.break_the_code.tiles import BLUE, KINDS, LETTERS, RED, Tile
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.sessions.break_the_code.desk import DeskSight
from macroscope_desktop.sessions.break_the_code.memo import (
    LONGEST_NOTES,
    Mark,
    Rows,
    by_position,
    spot,
)
from macroscope_desktop.sessions.break_the_code.pad import MapTile, PadSight, Page
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.break_the_code.tutor import Hint


def view(sight: Sight, desk: DeskSight) -> object:
    """Gather the pages, the hint and the assistant's remark."""
    pad, hint = desk.pad, desk.hint
    marked = by_position(pad.memo.marks)
    label, icon = wording.next_help(hint)
    return {
        "pages": [_page(sight, page, marked, hint) for page in pad.pages],
        "canUndo": pad.can_undo,
        "canRedo": pad.can_redo,
        "notes": pad.memo.text,
        "longestNotes": LONGEST_NOTES,
        "hint": hint and {"text": hint.text, "page": hint.owner, "answers": hint.answers},
        "help": {"label": label, "icon": icon, "applies": bool(hint and hint.makes_marks)},
        "remark": wording.remark(desk),
        "codes": desk.likely_codes,
    }


def _page(sight: Sight, page: Page, marked: Rows, hint: Hint | None) -> object:
    owner, hint = page.owner, hint if hint and hint.owner == page.owner else None
    positions = [
        {
            "letter": LETTERS[at],
            "left": left,
            **_states(left, frozenset(marked[owner, at].items())),
            "lit": [tile for tile in KINDS if _is_lit(hint, at, tile)] if hint else [],
        }
        for at, left in enumerate(page.possible)
    ]
    return {
        "owner": owner,
        "name": wording.tiles_of(None if owner is None else sight.seats[owner]),
        "face": None if owner is None else Face.of(sight.seats[owner]),
        "positions": positions,
        "map": [_map_tile(each, owner, hint) for each in page.map],
    }


@lru_cache(maxsize=512)  # a mark leaves most positions as they were
def _states(left: tuple[Tile, ...], marked: frozenset[tuple[str, Mark]]) -> dict[str, object]:
    """Name what each tile shows at a position, and list the colours that are crossed out."""
    marks = dict(marked)
    return {
        "states": {tile: _state(marks, tile, tile in left) for tile in KINDS},
        "crossed": [colour for colour in (RED, BLUE) if marks.get(colour) is Mark.CROSSED],
    }


def _state(marks: Mapping[str, Mark], tile: Tile, possible: bool) -> str:
    """Name what a tile shows under its position's marks. One on its digit counts as its own."""
    digit = marks.get(tile[1])
    if Mark.CROSSED in (digit, marks.get(tile)):
        return "crossed"
    if digit is Mark.CIRCLED and (possible or marks.get(tile[0]) is digit):
        return "circled"
    return "open" if possible else "impossible"


def _is_lit(hint: Hint, at: int, tile: Tile) -> bool:
    """Tell whether a hint points at a tile, its digit or its colour."""
    signs = (tile, *tile)
    return (at, tile) in hint.tiles or any(spot(hint.owner, at, s) in hint.spots for s in signs)


def _map_tile(cell: MapTile, owner: Owner, hint: Hint | None) -> object:
    state = cell.mark.value if cell.mark else "open" if cell.possible else "impossible"
    return {"tile": cell.tile, "state": state, "lit": bool(hint and cell.spot in hint.spots)}


def for_one_tile(pad: PadSight, command: do.CodeCommand) -> Iterator[do.CodeCommand]:
    """Turn the rubbing out of one tile's cross into the commands that do it to its digit's too."""
    if isinstance(command, do.Cross) and command.sign in KINDS and not command.on:
        page, at, tile = command.page, command.position, command.sign
        if pad.memo.marks.get(spot(page, at, tile[1])) is Mark.CROSSED:
            yield do.Cross(page, at, tile[1], on=False)
            yield from (do.Cross(page, at, twin, join=True) for twin in with_sign(tile[1]) - {tile})
            return
    yield command
