"""One player's games, wins, best scores and progress, game by game."""

from macroscope_desktop.controllers.family.history import Career, History, career, measure_of
from macroscope_desktop.rules import record
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Choice
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.family.empty import empty, still_reading
from macroscope_desktop.ui.shared.table.results import TROPHY
from macroscope_desktop.words import tr, trn

_MEDALS = tuple(map(art.Emoji, ("1F947", "1F948", "1F949")))
_PLOTTED = 30  # the latest games


def _figure(icon: art.Icon, text: str, size: int, remark: str = "") -> Row:
    """Lay out a picture beside a bold text, with any `remark` in small print below that."""
    lines = Column(Label(text, size, bold=True), gap=0)
    if remark:
        lines.add(Label(remark, theme.TINY, quiet=True, wrap=True))
    return Row(Picture(icon, 52), (lines, 1), gap=8)


class CareerView(Box):
    def __init__(self, shell: Shell, history: History) -> None:
        self._figures = Row()
        games = shell.router.games
        options = [(n, tr(games[n].title), games[n].cover) for n in record.GAMES]
        self._game = Choice("game", options, options[0][0], lambda game: self._fill())
        super().__init__(Column(self._game, (self._figures, 1), gap=16))
        self._shell, self._history = shell, history
        self._player: Player | None = None
        history.changed.connect(self._history_changed)

    def show_player(self, player: Player) -> None:
        self._player = player
        self._history_changed()

    def _history_changed(self) -> None:
        """It turns from a game that the player has never finished to one that they have."""
        if player := self._player:
            names = (self._game.value, *record.GAMES)
            played = (name for name in names if career(self._history.outcomes, player, name).games)
            self._game.show_value(next(played, self._game.value))
            self._fill()

    def _fill(self) -> None:
        player, game = self._player, self._shell.router.games[self._game.value]
        if player is None or not self._history.is_read:
            self._figures.refill(still_reading())
        elif (so_far := career(self._history.outcomes, player, game.name)).games:
            self._figures.refill(self._totals(so_far), (self._progress(player, so_far), 1))
        else:
            text = tr("{name} has not finished this game yet.", name=player.name)
            play = Button("play", tr("Play"), "play", self._set_up, Kind.MAIN)
            self._figures.refill(empty([game.cover], text, play))

    def _totals(self, so_far: Career) -> Box:
        measure = measure_of(self._game.value)
        best_win = tr("Best: {how}", how=so_far.best_win.text) if so_far.best_win else ""
        column = Column(
            _figure(art.Emoji("1F3B2"), trn("{n} game", "{n} games", so_far.games), theme.TITLE),
            _figure(TROPHY, trn("{n} win", "{n} wins", so_far.wins), theme.TITLE, best_win),
            gap=6,
        )
        if so_far.alone:
            alone = trn("{n} game was played alone.", "{n} games were played alone.", so_far.alone)
            column.add(Label(alone, theme.SMALL, quiet=True))
        if so_far.best:
            column.add(Picture(None, 6), Label(tr("Best scores"), bold=True, quiet=True))
        for medal, feat in zip(_MEDALS, so_far.best, strict=False):
            column.add(_figure(medal, measure.wording(feat), theme.BODY, feat.conditions.text))
        column.add(STRETCH)
        return Box(column, width=340)

    def _progress(self, player: Player, so_far: Career) -> Column:
        measure = measure_of(self._game.value)
        values = [round(feat.value, 1) for feat in so_far.feats[-_PLOTTED:]]
        plot: Item = (Label(tr("There is nothing to plot yet."), quiet=True, align=CENTRE), 1)
        if values:
            start = len(so_far.feats) - len(values) + 1
            plot = (Plot([(player, values)], tr(measure.across), start=start), 1)
        return Column(Label(tr(measure.title), bold=True, align=CENTRE), plot, gap=0)

    def _set_up(self) -> None:
        """From the home screen, since a set-up may change the family."""
        self._shell.home()
        self._shell.router.set_up(self._game.value)
