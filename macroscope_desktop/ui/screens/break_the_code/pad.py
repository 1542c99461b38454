"""The memo pad: a page for each hidden rack, the map of the tiles, and free notes."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTextCursor
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.break_the_code import memo
from macroscope_desktop.controllers.break_the_code.memo import Mark, Memo, Owner
from macroscope_desktop.controllers.break_the_code.session import BreakTheCode
from macroscope_desktop.controllers.break_the_code.thinking import Insight
from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import TextArea
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import disc, inset, pen, rounded_rect, square, square_in
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Policy
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cells import Cells, grid
from macroscope_desktop.ui.screens.break_the_code.questions import COLOURS, LETTERS, tile_names
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr, tr_noop

SIGNS = memo.DIGITS + memo.COLOURS
# TILES, as they lie in rows: the reds above the blues.
IN_ROWS = (*range(0, len(TILES), 2), *range(1, len(TILES), 2))

_ROOMY = 1.2  # from this scale on, cells are large enough to touch with every part in sight
_HEADING = 66
_STATES = {
    None: tr_noop("{what}: not marked"),
    Mark.CROSSED: tr_noop("{what}: crossed out"),
    Mark.CIRCLED: tr_noop("{what}: circled"),
}


def _state(what: str, mark: Mark | None, *, possible: bool) -> str:
    return tr(_STATES[mark], what=what) if possible or mark else tr("{what}: impossible", what=what)


def _pencil(painter: QPainter, box: QRectF, mark: Mark | None, *, possible: bool) -> None:
    """The player's cross or ring, over the assistant's pale stroke."""
    inner = inset(square_in(box), min(box.width(), box.height()) * 0.2)
    if not possible:
        rounded_rect(painter, box, theme.faint(theme.CREAM, 205), corner=8)
        painter.setPen(pen(theme.FADED, 1.5))
        painter.drawLine(inner.bottomLeft(), inner.topRight())
    if mark is Mark.CROSSED:
        rounded_rect(painter, box, theme.faint(theme.CREAM, 130), corner=8)
        painter.setPen(pen(theme.INK, 3.5))
        painter.drawLine(inner.bottomLeft(), inner.topRight())
        painter.drawLine(inner.topLeft(), inner.bottomRight())
    elif mark is Mark.CIRCLED:
        disc(painter, inset(square_in(box), 1), None, theme.INK, 7)
        disc(painter, inset(square_in(box), 2.5), None, theme.AMBER, 4)


def _paint_sign(
    sign: str, mark: Mark | None, possible: bool, painter: QPainter, box: QRectF
) -> None:
    face = inset(box, 2)
    rounded_rect(painter, face, theme.TILE_COLOURS.get(sign, theme.LID), corner=8)
    side = min(face.width(), face.height())
    if sign in memo.COLOURS:
        drawing.mark(painter, square(box.center().x(), box.center().y(), side * 0.42), sign)
    else:
        drawing.glyph(painter, face, sign, side * 0.58, theme.INK)
    _pencil(painter, inset(box, 1), mark, possible=possible)


def _paint_tile(
    tile: str,
    mark: Mark | None,
    possible: bool,
    holder: Player | None,
    painter: QPainter,
    box: QRectF,
) -> None:
    drawing.rack(painter, inset(box, 2), (tile,))
    _pencil(painter, box, mark, possible=possible)
    if holder:
        side = box.width() * 0.44
        art.draw(painter, square(box.right() - side / 2, box.bottom() - side / 2, side), holder)


class Positions(Cells):
    """A row for each hidden position, headed by its letter and the tile once that is settled."""

    def __init__(self, pad: "Pad") -> None:
        super().__init__("positions")
        self._pad = pad

    def arrange(self, box: QRectF) -> list[QRectF]:
        return grid(box.adjusted(_HEADING, 0, 0, 0), len(SIGNS), self._pad.view.size)

    def _cell(self, index: int) -> tuple[str, Mark | None, bool]:
        pad, (position, column) = self._pad, divmod(index, len(SIGNS))
        sign, left = SIGNS[column], pad.insight.possible[pad.owner][position]
        return sign, pad.memo.marks.get(self._spot(index)), sign in "".join(left)

    def _spot(self, index: int) -> str:
        return memo.spot(self._pad.owner, index // len(SIGNS), SIGNS[index % len(SIGNS)])

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        cell = self._cell(index)
        art.sprite(painter, box, cell, partial(_paint_sign, *cell))

    def paint_over(self, painter: QPainter, box: QRectF) -> None:
        pad = self._pad
        settled = pad.memo.settled(pad.view, pad.owner, pad.insight.possible[pad.owner])
        rows = grid(QRectF(0, 0, _HEADING, box.height()), 1, len(settled))
        for letter, tile, row in zip(LETTERS, settled, rows, strict=False):
            drawing.glyph(painter, square(11, row.center().y(), 20), letter, 24, theme.INK)
            drawing.rack(painter, row.adjusted(24, 2, -4, -2), (tile,))

    def describe(self, index: int) -> str:
        sign, mark, possible = self._cell(index)
        name = tr(COLOURS[sign]) if sign in COLOURS else sign
        what = tr("Position {letter}, {sign}", letter=LETTERS[index // len(SIGNS)], sign=name)
        return _state(what, mark, possible=possible)

    def press(self, index: int) -> None:
        self._pad.mark(self._spot(index))


class TileMap(Cells):
    """Which tiles are in the code. Those known to be somebody's carry their animal."""

    def __init__(self, pad: "Pad") -> None:
        super().__init__("map")
        self._pad = pad

    def arrange(self, box: QRectF) -> list[QRectF]:
        if box.width() > 2 * box.height():
            return grid(inset(box, 0, max(0, box.height() / 2 - box.width() / 7.6)), 10, 2)
        areas = grid(box, 5, 4)  # 0 to 4 in the upper two rows, and 5 to 9 in the lower two
        return [*areas[:5], *areas[10:15], *areas[5:10], *areas[15:]]

    def _cell(self, index: int) -> tuple[str, Mark | None, bool, Player | None]:
        pad, at = self._pad, IN_ROWS[index]
        own = pad.view.rack.count(TILES[at]) > at - TILES.index(TILES[at])
        holder = pad.view.viewer if own else pad.insight.holders[at]
        mark, player = (
            pad.memo.marks.get(memo.map_spot(at)),
            None if holder is None else pad.seats[holder],
        )
        return TILES[at], mark, pad.insight.in_code[at], player

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        cell = self._cell(index)
        art.sprite(painter, box, cell, partial(_paint_tile, *cell))

    def describe(self, index: int) -> str:
        tile, mark, possible, holder = self._cell(index)
        whose = "" if holder is None else f" ({holder.name})"
        return _state(tile_names((tile,)) + whose, mark, possible=possible)

    def press(self, index: int) -> None:
        self._pad.mark(memo.map_spot(IN_ROWS[index]))


class Pad(Panel):
    def __init__(self, game: BreakTheCode, seat: int, insight: Insight) -> None:
        self._game, self._seat, self.seats = game, seat, game.seats
        self.view: View = game.view(seat)
        self.insight = insight
        self.owner = memo.owners(self.view)[0]
        self._part = "page"
        self._positions, self._map = Positions(self), TileMap(self)
        self._notes = TextArea("notes", tr("My notes"), self.memo.text)
        self._notes.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._notes.textChanged.connect(self._write)
        self._pages = {owner: self._page_tab(owner) for owner in memo.owners(self.view)}
        self._tabs = {
            part: Toggle(
                f"tab-{part}", label, icon, False, partial(self._turn, part, None), Kind.BARE
            )
            for part, label, icon in (
                ("map", tr("Map of the tiles"), _map_icon),
                ("notes", tr("My notes"), "pen"),
            )
        }
        self._title = Label(size=theme.SMALL, bold=True, elide=True)
        self._title.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._side = Box(Column((self._map, 5), (self._notes, 2), gap=4))
        back = partial(self._turn, "page", None, False)
        self._back = Button("to-grid", tr("Back to the grid"), "back", back)
        pages = (self._back, *self._pages.values())
        tabs = Row(*pages, Label(" "), (self._title, 1), *self._tabs.values(), gap=4)
        parts = Row((self._positions, 11), (self._side, 4), gap=8)
        super().__init__(tabs, (parts, 1), gap=2, margin=8)

    @property
    def memo(self) -> Memo:
        return self._game.memo(self._seat)

    def show_insight(self, insight: Insight) -> None:
        self.insight = insight
        self._redraw()

    def mark(self, spot: str) -> None:
        self._game.keep_memo(self._seat, self.memo.marked(spot))
        if spot.startswith("map"):
            self._positions.update()  # it may have settled a position

    def rescale(self) -> None:
        """In a small window the parts are tabs."""
        roomy = display.scale >= _ROOMY
        part = "page" if roomy else self._part
        parts: dict[str, QWidget] = {
            "page": self._positions,
            "map": self._map,
            "notes": self._notes,
        }
        for name, widget in parts.items():
            widget.setVisible(roomy or name == part)
        self._side.setVisible(roomy or part != "page")
        for name, tab in self._tabs.items():
            tab.setVisible(not roomy)
            tab.setChecked(name == part)
        for owner, tab in self._pages.items():
            tab.setVisible(part == "page")
            tab.setChecked(owner == self.owner)
        self._back.setVisible(part != "page")
        self._title.setText(self._heading(part))
        self._redraw()

    def _redraw(self) -> None:
        self._positions.redraw()
        self._map.redraw()

    def _heading(self, part: str) -> str:
        if part == "notes":
            return tr("My notes")
        title = tr("Which tiles are in the code?") if part == "map" else self._about(self.owner)
        return f"{title}\n{tr('Tap once to cross out, twice to circle.')}"

    def _about(self, owner: Owner) -> str:
        if owner is None:
            return tr("The tiles in the centre")
        return tr("{name}'s tiles", name=self.seats[owner].name)

    def _page_tab(self, owner: Owner) -> Toggle:
        name, turn = (
            f"page-{'centre' if owner is None else owner}",
            partial(self._turn, "page", owner),
        )
        icon = _centre_icon if owner is None else self.seats[owner]
        return Toggle(name, self._about(owner), icon, False, turn, Kind.BARE)

    def _turn(self, part: str, owner: Owner, on: bool) -> None:
        """A tab that is switched off leads back to the page that was open."""
        leaving = self._back.hasFocus()
        self._part = part if on else "page"
        if on and part == "page":
            self.owner = owner
        self.rescale()
        if leaving:
            self._positions.setFocus()

    def _write(self) -> None:
        text = self._notes.toPlainText()
        self._game.keep_memo(self._seat, self.memo.written(text))
        if len(text) > memo.LONGEST_NOTES:
            self._notes.setPlainText(self.memo.text)
            self._notes.moveCursor(QTextCursor.MoveOperation.End)
            show_toast(self, tr("The notes can hold {n} characters.", n=memo.LONGEST_NOTES))


def _centre_icon(painter: QPainter, box: QRectF) -> None:
    drawing.rack(painter, box, (None,))


def _map_icon(painter: QPainter, box: QRectF) -> None:
    drawing.rack(painter, box, ("R", "B"))
