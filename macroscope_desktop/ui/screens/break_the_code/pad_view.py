"""The memo pad as a widget: tabs for its pages, the grid, the map, undo and redo, and notes."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor

from macroscope_desktop.rules.break_the_code import Owner
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import LONGEST_NOTES
from macroscope_desktop.sessions.break_the_code.pad import PadSight, Place
from macroscope_desktop.sessions.break_the_code.tutor import NO_HINT, Hint
from macroscope_desktop.sessions.break_the_code.wording import tiles_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import TextArea
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import RIGHT
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy, flexible
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.break_the_code import drawing, pad_cells, pad_drawing
from macroscope_desktop.ui.screens.break_the_code.pad_cells import OpenPage, Send
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

_LINE = 21  # the height of a line of small print


class Pens(Box):
    """The choice of what a tap on the pad does: cross out, or say "it is here" with a ring."""

    def __init__(self, page: OpenPage, kind: Kind, changed: Action) -> None:
        self._page, self._changed = page, changed
        cross, ring = partial(self._take, False), partial(self._take, True)
        self._cross = Toggle("pen-cross", tr("Cross out"), "cross", True, cross, kind)
        self.ring = Toggle("pen-ring", tr("It is here"), pad_drawing.ring, False, ring, kind)
        super().__init__((Column if kind is Kind.BARE else Row)(self._cross, self.ring, gap=2))

    def _take(self, circling: bool, _on: bool) -> None:
        self._page.circling = circling
        self._cross.setChecked(not circling)
        self.ring.setChecked(circling)
        self._changed()


class PadView(Panel):
    """Shows a pad, and sends its marks. It wants 810 by 440 design units, 55 less for four tiles.

    `seats` and `viewer` give the pages and tiles their animals. A puzzle has neither, and finds
    its own place for the `pens`, which then have labels.
    """

    def __init__(
        self, pad: PadSight, send: Send, seats: Sequence[Player] = (), viewer: int | None = None
    ) -> None:
        faces: dict[Owner | Place, Player] = dict(enumerate(seats))
        if viewer is not None:
            faces[Place.OWN] = seats[viewer]
        self._page, self._writing = OpenPage(send, pad, pad.code.owner, faces), False
        self.positions, self._map = (
            pad_cells.PositionGrid(self._page),
            pad_cells.TileMap(self._page),
        )
        self._notes = flexible(TextArea("notes", tr("My notes"), pad.memo.text))
        self._tabs = {page.owner: self._tab(page.owner) for page in pad.pages if seats}
        self._notes_tab = Toggle(
            "tab-notes", tr("My notes"), "pen", False, self._show_notes, Kind.BARE
        )
        undo, redo = partial(send, do.Undo()), partial(send, do.Redo())
        self._undo = Button("undo", tr("Undo"), "undo", undo, Kind.BARE, rapid=True)
        self._redo = Button("redo", tr("Redo"), "redo", redo, Kind.BARE, rapid=True)
        self._title, self._map_title = (
            flexible(Label(size=theme.SMALL, bold=True, elide=True)) for _ in range(2)
        )
        self._usage = flexible(Label(size=theme.TINY, quiet=True, align=RIGHT))
        self.pens = Pens(self._page, Kind.BARE if seats else Kind.PLAIN, self._show_usage)
        tabs = Column(*self._tabs.values(), STRETCH, self._notes_tab, gap=2)
        self._marks = Box(self._lay_out_marks(tabs))
        super().__init__(Row(tabs, (self._marks, 1), (self._notes, 1), gap=6), margin=8)
        self._connect()
        self._redraw()

    @property
    def owner(self) -> Owner:
        """Whose tiles the open page is about."""
        return self._page.owner

    def light(self, hint: Hint | None) -> None:
        """Turn to a hint's page and highlight what it points at or, for None, nothing."""
        self._page.hint = hint or NO_HINT
        if hint:
            self._open_page(hint.owner)
        self.update()

    def make_read_only(self) -> None:
        """Take away all that is only there to change the pad."""
        for part in (self._notes_tab, self._undo, self._redo, self._usage, self.pens):
            part.hide()
        for grid in (self.positions, self._map):
            grid.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def set_plain(self, plain: bool) -> None:
        """Leave only the rows and undo, for a beginner or to make room for a guess."""
        for part in (self._notes_tab, self._map_part):
            part.setHidden(plain)
        if plain and self._writing:
            self._show_notes(False)

    def show_pad(self, pad: PadSight) -> None:
        """Show the pad as it is now."""
        if pad != self._page.pad:
            self._page.pad = pad
            self._redraw()

    def _redraw(self) -> None:
        pad, owner = self._page.pad, self._page.owner
        self._marks.setHidden(self._writing)
        self._notes.setVisible(self._writing)
        self._notes_tab.setChecked(self._writing)
        for each, tab in self._tabs.items():
            tab.setChecked(each == owner and not self._writing)
        self._undo.refuse(None if pad.can_undo else tr("There is nothing to undo."))
        self._redo.refuse(None if pad.can_redo else tr("There is nothing to redo."))
        self._title.setText(self._page_name(owner))
        self._map_title.setText(self._map_question(owner))
        self._show_usage()
        self.positions.redraw()
        self._map.redraw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._show_usage()
        return False

    def _lay_out_marks(self, tabs: Column) -> Column:
        """Put the map's tiles right under the grid's digits, and the tools where there is room."""
        pens, history = Row(), Row(gap=0)
        if self._tabs:
            pens.add(self.pens)
        (history if self._tabs else tabs).add(self._undo, self._redo)
        left = Box(pens, width=pad_cells.HEADING)
        left.setSizePolicy(Policy.Fixed, Policy.Ignored)
        tiles = Row(left, (flexible(self._map), 10), (flexible(Box(history)), 2), gap=0)
        caption = Row(Picture(None, pad_cells.HEADING, _LINE), (self._map_title, 1), gap=4)
        self._map_part = flexible(Box(Column(caption, (tiles, 1), gap=0)))
        return Column(
            Row(Picture(None, 0, _LINE), (self._title, 1), (self._usage, 2), gap=4),
            (flexible(self.positions), 5 * self._page.size),
            (self._map_part, 12),
            gap=0,
        )

    def _connect(self) -> None:
        """Connect the grids, the notes, and the keys for undo and redo."""
        self._notes.textChanged.connect(self._store_notes)
        for part in (self.positions, self._map):
            part.installEventFilter(self)
        keys = QKeySequence.StandardKey
        for key, button in ((keys.Undo, self._undo), (keys.Redo, self._redo)):
            QShortcut(key, self._marks).activated.connect(partial(self._press_by_key, button))

    def _press_by_key(self, button: Button) -> None:
        """Press undo or redo, unless a sheet covers the pad."""
        if not cast(Shell, self.window()).sheets:
            button.click()

    def _tab(self, owner: Owner) -> Toggle:
        """Make the tab that opens a page."""
        name = f"page-{'centre' if owner is None else owner}"
        icon = self._page.faces.get(owner) or partial(drawing.rack, names=(None,))
        turn = partial(self._open_page, owner)
        return Toggle(name, self._page_name(owner), icon, False, turn, Kind.BARE)

    def _page_name(self, owner: Owner) -> str:
        return tiles_of(self._page.faces.get(owner)) if self._page.faces else tr("The code")

    def _map_question(self, owner: Owner) -> str:
        """Return the caption of a page's tile map."""
        if owner == self._page.pad.code.owner:
            return tr("Which tiles are in the code?")
        return tr("Circle a tile here to give it to {name}.", name=self._page.faces[owner].name)

    def _show_usage(self) -> None:
        """Say how to mark: by keyboard if that is in use, or else by pointer."""
        if display.keyboard and self.positions.hasFocus():
            usage = tr("Space crosses out. Type a number, R or B to circle it.")
        elif display.keyboard and self._map.hasFocus():
            usage = tr("Space or Shift+arrow crosses out. Enter circles.")
        elif self._page.circling:
            usage = tr("Press a number or a colour to circle it.")
        else:
            usage = tr("Press or drag to cross out. To circle, take the ring, or hold.")
        self._usage.setText(usage)

    def _open_page(self, owner: Owner, _on: bool = True) -> None:
        self._page.owner, self._writing = owner, False
        self._redraw()

    def _show_notes(self, on: bool) -> None:
        self._writing = on
        self._redraw()

    def _store_notes(self) -> None:
        """Send the typed notes, and cut them if they are too long."""
        text = self._notes.toPlainText()
        self._page.send(do.WriteNotes(text))
        if len(text) > LONGEST_NOTES:
            self._notes.setPlainText(self._page.pad.memo.text)
            self._notes.moveCursor(QTextCursor.MoveOperation.End)
            show_toast(self, tr("The notes can hold {n} characters.", n=LONGEST_NOTES))
