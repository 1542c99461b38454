"""The sheet with one player's wins, best scores and progress at one game."""

from macroscope_desktop.family.career import Career
from macroscope_desktop.family.measure import Measure
from macroscope_desktop.family.outcomes import measure_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.shared.empty import empty
from macroscope_desktop.ui.shared.table.podium import TROPHY
from macroscope_desktop.words import tr, trn

_MEDALS = tuple(map(art.Emoji, ("1F947", "1F948", "1F949")))
_PLOTTED = 30  # the latest games
_HEIGHT = 470


class CareerSheet(Sheet):
    """Shows a player's record at a game with its plot, or offers to play it for the first time."""

    def __init__(self, shell: Shell, player: Player, game: GameInfo, so_far: Career) -> None:
        super().__init__(shell, f"{player.name} · {tr(game.title)}", game.cover, width=1180)
        self._game, measure = game, measure_of(game.name)
        row = Row(Picture(None, 1, _HEIGHT))
        if so_far.games:
            row.add(_totals(so_far, measure), (_plot_of_results(player, so_far, measure), 1))
        else:
            text = tr("{name} has not finished this game yet.", name=player.name)
            row.add((empty([game.cover], text), 1))
        play = Button("play", tr("Play"), "play", self._set_up, Kind.MAIN)
        self.body.add(row, Row(self.closing("close", tr("Close"), "cross"), STRETCH, play))

    def _set_up(self) -> None:
        """Open the game's set-up over the home screen, since a set-up may change the family."""
        self.shell.home()
        self.shell.router.open_set_up(self._game.name)


def _icon_row(icon: art.Icon, text: str, size: int, remark: str = "") -> Row:
    """Lay out a picture beside a bold text, with any `remark` in small print below that."""
    lines = Column(Label(text, size, bold=True), gap=0)
    if remark:
        lines.add(Label(remark, theme.TINY, quiet=True, wrap=True))
    return Row(Picture(icon, 52), (lines, 1), gap=8)


def _totals(so_far: Career, measure: Measure) -> Box:
    """Lay out the numbers of games and wins, and the three best results."""
    best_win = tr("Best: {how}", how=so_far.best_win.text) if so_far.best_win else ""
    games = trn("{n} game", "{n} games", so_far.games)
    column = Column(_icon_row(art.Emoji("1F3B2"), games, theme.TITLE), gap=6)
    if wins := so_far.wins:
        column.add(_icon_row(TROPHY, trn("{n} win", "{n} wins", wins), theme.TITLE, best_win))
    if so_far.alone:
        alone = trn("{n} game was played alone.", "{n} games were played alone.", so_far.alone)
        column.add(Label(alone, theme.SMALL, quiet=True))
    if so_far.best:
        column.add(Picture(None, 6), Label(tr("Best scores"), bold=True, quiet=True))
    for medal, feat in zip(_MEDALS, so_far.best, strict=False):
        column.add(_icon_row(medal, measure.wording(feat), theme.BODY, feat.conditions.text))
    column.add(STRETCH)
    return Box(column, width=380)


def _plot_of_results(player: Player, so_far: Career, measure: Measure) -> Column:
    """Plot a player's latest results under the measure's title."""
    values = [round(feat.value, 1) for feat in so_far.feats[-_PLOTTED:]]
    plot: Item = (Label(tr("There is nothing to plot yet."), quiet=True, align=CENTRE), 1)
    if values:
        start = len(so_far.feats) - len(values) + 1
        plot = (Plot([(player, values)], tr(measure.across), start=start), 1)
    return Column(Label(tr(measure.title), bold=True, align=CENTRE), plot, gap=0)
