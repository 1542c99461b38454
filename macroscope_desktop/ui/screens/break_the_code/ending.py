"""After the game: who won, the codes left by question, and every rack turned over."""

from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.bots import codes
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Panel
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.break_the_code.racks import RackView
from macroscope_desktop.ui.shared.table.podium import from_left_to_right
from macroscope_desktop.ui.shared.table.podium_art import Standing
from macroscope_desktop.ui.shared.table.results import Results
from macroscope_desktop.words import tr


def results(shell: Shell, game: BreakTheCode) -> Results:
    """Build the podium, above every rack turned face up, in the same order."""
    table = game.final_table()
    standings = _standings(game.sight())
    seats = (standings[rank].seat for rank in from_left_to_right(len(standings)))
    racks = [(game.seats[seat].name, table.racks[seat]) for seat in seats]
    named = (*racks, (tr("Centre"), table.centre))
    shown = ((_rack_panel(name, rack), 1) for name, rack in named if rack)
    chart = (tr("Codes left after each question"), partial(_chart, game))
    return Results(shell, game, standings, chart, Box(Row(*shown)))


def _chart(game: BreakTheCode) -> Column:
    """Build the chart, whose lines are worked out in the background."""

    def draw(left: dict[int, tuple[int, ...]]) -> None:
        lines = [(game.seats[seat], counts) for seat, counts in left.items()]
        chart.add(Plot(lines, tr("Question"), log=True))

    chart, table = Column(), game.final_table()
    in_background(chart, lambda: codes.assistant.progress(table), draw)
    return chart


def _rack_panel(name: str, rack: Rack) -> QWidget:
    """Build a panel with a rack under its owner's name."""
    view = RackView(76, name, rack)
    return Panel(Label(name, bold=True, elide=True, align=CENTRE), view, sunk=True, gap=2, margin=8)


def _standings(sight: Sight) -> list[Standing]:
    """Rank the players by when they broke the code."""
    table = sight.public
    seats = sorted(range(table.players), key=lambda seat: table.ranks[seat] or table.players + 1)
    best = wording.champions(table)
    return [
        Standing(
            seat,
            wording.outcome(sight, seat),
            seat in best,
            wording.praise(sight, seat),
            1 if seat in best else table.ranks[seat] or 0,
        )
        for seat in seats
    ]
