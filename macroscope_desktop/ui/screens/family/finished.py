"""The finished games as pictures, the newest first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.family.albums import Albums
from macroscope_desktop.family.outcomes import Outcome, measure_of
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.wording import who_won
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.shared.save_summary import day_of, game_of
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, tilt_of
from macroscope_desktop.ui.shared.table.jar import STAR
from macroscope_desktop.ui.shared.table.podium import TROPHY
from macroscope_desktop.words import listed, tr, trn

_STICKERS, _STICKER_SIDE = 3, 74  # on one game's picture


class GameList(List[Outcome]):
    """Shows each game's cover, best stickers, players and winners. A press opens its podium."""

    def __init__(self, shell: Shell, albums: Albums) -> None:
        label = tr("Finished games")
        chosen = partial(albums.history.open, show=shell.router.open_results)
        super().__init__("games", label, self._describe, width=304, height=286, chosen=chosen)
        self._shell, self._household, self._albums = shell, shell.household, albums
        self._faces = StickerFaces(self, self.viewport().update)
        self.show_items(albums.history.outcomes)

    def _game(self, outcome: Outcome) -> GameInfo:
        return game_of(self._shell, outcome.game, is_daily=outcome.is_daily)

    def _verdict(self, outcome: Outcome) -> str:
        """Word how a game ended: its stars, its lone player's score, or its winners."""
        seats, feat = self._household.as_now(outcome.seats), outcome.feats[0]
        if outcome.stars:
            return trn("{n} star", "{n} stars", outcome.stars)
        if len(seats) == 1 and feat:
            return measure_of(outcome.game).wording(feat)
        return who_won([seats[seat].name for seat in outcome.winners])

    def _describe(self, outcome: Outcome) -> str:
        """Word a game for a screen reader."""
        names = listed([seat.name for seat in self._household.as_now(outcome.seats)])
        game = tr("{game} with {names}", game=tr(self._game(outcome).title), names=names)
        return "\n".join((game, day_of(outcome.played), self._verdict(outcome)))

    def paint_item(self, painter: QPainter, box: QRectF, item: Outcome, selected: bool) -> None:
        game, card = self._game(item), inset(box, 4).adjusted(0, 0, 0, -2)
        rounded_rect(painter, card, theme.CREAM, corner=14, lift=4)
        scene = inset(card, 10).adjusted(0, 0, 0, -56)
        rounded_rect(painter, scene, game.table_top.ground, corner=8)
        self._paint_cover_and_stickers(painter, scene.adjusted(8, 8, -8, -90), item)
        row = QRectF(scene.left() + 6, scene.bottom() - 86, scene.width() - 12, 82)
        _paint_players(painter, row, self._household.as_now(item.seats), item)
        line = QRectF(scene.left(), scene.bottom() + 4, scene.width(), 34)
        write(painter, line, self._verdict(item), theme.LARGE, weight=theme.BOLD, elide=True)
        line = QRectF(line.left(), line.bottom(), line.width(), 22)
        write(painter, line, day_of(item.played), theme.SMALL, theme.FADED, elide=True)

    def _paint_cover_and_stickers(self, painter: QPainter, box: QRectF, outcome: Outcome) -> None:
        """Draw the game's cover, and beside it the cards that were named soonest."""
        stickers, side = self._best_stickers(outcome), box.height()
        apart = (box.width() - side - _STICKER_SIDE - 8) / (_STICKERS - 1)
        width = side + (8 + _STICKER_SIDE + apart * (len(stickers) - 1) if stickers else 0)
        cover = QRectF(box.center().x() - width / 2, box.top(), side, side)
        art.draw(painter, cover, self._game(outcome).cover)
        for place, sticker in reversed(list(enumerate(stickers))):
            x, y = cover.right() + 8 + _STICKER_SIDE / 2 + place * apart, box.center().y()
            area = square(x, y + (12 if place % 2 else -10), _STICKER_SIDE)
            self._faces.draw(painter, area, sticker, tilt_of(place))

    def _best_stickers(self, outcome: Outcome) -> list[Sticker]:
        """Return the few cards of a game that were named with the fewest windows."""
        stickers: dict[str, Sticker] = {}
        for naming in sorted(outcome.namings, key=lambda naming: naming.windows):
            if card := self._albums.card(naming.card):
                stickers.setdefault(card.id, Sticker(card, naming.windows))
        return list(stickers.values())[:_STICKERS]


def _paint_players(
    painter: QPainter, box: QRectF, seats: Sequence[Player], outcome: Outcome
) -> None:
    """Draw the players in a row. Winners are larger, and hold a trophy or a star."""
    weights = [1.4 if seat in outcome.celebrated else 1 for seat in range(len(seats))]
    unit = min(box.height() / 1.45, box.width() / sum(weights))
    left = box.center().x() - unit * sum(weights) / 2
    for seat, (player, weight) in enumerate(zip(seats, weights, strict=True)):
        side = unit * weight
        face = inset(square(left + side / 2, box.center().y(), side), 2)
        art.draw(painter, face, player)
        if seat in outcome.celebrated:
            prize = square(face.right() - side * 0.16, face.bottom() - side * 0.2, side * 0.6)
            art.draw(painter, prize, STAR if outcome.stars or outcome.is_daily else TROPHY)
        left += side
