"""The scene of All at once, and the motions that take it from one sight to the next."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.all_at_once import MOST_CRYSTALS
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.sessions.all_at_once import wording
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.scene import Piece, ValuePiece, warm_and_delete
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.all_at_once.guesses import Guesses
from macroscope_desktop.ui.shared.all_at_once.players import Players
from macroscope_desktop.ui.shared.table import areas
from macroscope_desktop.ui.shared.table.areas import cut_bottom, cut_right
from macroscope_desktop.ui.shared.table.device import Device, TokenLook
from macroscope_desktop.ui.shared.table.heap import Stake
from macroscope_desktop.ui.shared.table.lid_scene import LidScene
from macroscope_desktop.ui.shared.table.picture_scene import AFTER_LID
from macroscope_desktop.ui.shared.table.top_bar import room_below
from macroscope_desktop.words import tr, trn

_ACTIONS = 84  # the height of their row
_STAKE = 170  # its width beside the pictures


def _draw_countdown(painter: QPainter, box: QRectF, windows: int) -> None:
    """Draw over the face-down pictures the windows that must open before they turn."""
    width = max(windows * 32 + 96, 300)
    band = QRectF(-width / 2, -46, width, 92)
    rounded_rect(painter, band, theme.CREAM, corner=24, edge=theme.INK)
    left = -(windows * 32 + 76) / 2
    for at in range(windows):
        lid_art.token(painter, square(left + 16 + 32 * at, -18, 29), 2, blank=True)
    art.draw(painter, square(-left - 58, -18, 26), "next")
    art.draw(painter, square(-left - 20, -18, 36), "picture")
    text = trn("Pictures after {n} window", "Pictures after {n} windows", windows)
    write(painter, band.adjusted(8, 50, -8, -6), text, weight=theme.BOLD)


def _show_actor(piece: ValuePiece[Player], player: Player | None) -> None:
    """Show the animal whose turn it is, which springs up if it was another, or nobody."""
    piece.setVisible(player is not None)
    if player and player != piece.value:
        piece.show_value(player)
        animate(piece, lambda progress: piece.setScale(progress), theme.QUICK, Curve.OutBack)


def _draw_double(painter: QPainter, box: QRectF, is_double: bool) -> None:
    if is_double:
        disc(painter, inset(box, 2), theme.AMBER, theme.WHITE, 4)
        write(painter, inset(box, 6), "×2", theme.TITLE, weight=theme.BOLD)


def warm_lid(screen: QWidget, players: int) -> Iterator[None]:
    """Cache the art of the device that will take a screen's place, in small steps."""
    device = Device(junior=True)
    device.place(areas.beside_device(room_below(screen), players, 0)[0])
    return warm_and_delete(screen, device)


class Board(LidScene):
    """The device beside the pictures or the guesses, over the `actions` and the players."""

    def __init__(
        self, game: AllAtOnce, actions: QWidget, play_sound: Callable[[str], object]
    ) -> None:
        self._seats, self._sound, self._sight = game.seats, play_sound, game.sight()
        self._is_answering = False
        self._next_picker: Piece | None = None  # the plate that is to be pressed
        self.players = Players(game.seats, self._sight.jar_goals)
        self.stake, self.guesses = Stake(MOST_CRYSTALS), Guesses(game.seats, game.offered)
        self._countdown, self._double = ValuePiece(_draw_countdown), ValuePiece(_draw_double)
        self._caption = ValuePiece[str](partial(write, colour=theme.CREAM, weight=theme.BOLD))
        self._picker, self._opener = ValuePiece[Player](art.draw), ValuePiece[Player](art.draw)
        self.places: list[int] = []  # in the sight, of the pictures as they lie
        pieces = (self._countdown, self.guesses, self.stake, self._double, self._caption)
        super().__init__(game.picture, game.offered, self.players, actions, pieces, start_card=True)
        self.add(self._picker, self._opener)
        self.offers.keep_choice_secret()
        self.hurry = self.hotspot("hurry", self.guesses)
        self.hurry.setAccessibleName(tr("Next"))
        self.overrules = [Button(f"overrule-{n}", "", None) for n in range(len(game.seats))]
        for button in self.overrules:
            button.setParent(self)

    def follow_pieces(self) -> None:
        super().follow_pieces()
        for button, card in zip(self.overrules, self.guesses.cards, strict=True):
            self.dock(button, card.button_area())

    def arrange(self, room: QSizeF) -> None:
        sight, count = self._sight, len(self._seats)
        jar_width = areas.JAR * bool(sight.jar_goals)
        device, panel = areas.beside_device(room, count, jar_width)
        plates = cut_bottom(panel, min(panel.height() * 0.34, panel.width() / count + 110))
        jar = cut_right(plates, jar_width) if jar_width else QRectF()
        self.players.arrange(areas.narrowed(plates, count), jar)
        fills_panel = self._is_answering and not sight.offers
        actions = cut_bottom(panel, _ACTIONS)
        self.guesses.place(panel)
        is_beside = sight.pictures_in is not None or fills_panel
        self._place_stake(cut_right(panel, _STAKE) if is_beside else QRectF(panel), is_beside)
        self._countdown.place(panel)
        cog = device.topLeft() + QPointF(0.14, 0.14) * device.width()
        self._opener.place(square(cog.x(), cog.y(), device.width() * 0.2))
        if fills_panel:
            actions = QRectF(panel.topLeft(), QPointF(panel.right(), actions.bottom()))
        self.place_parts(device, panel, actions)
        self._show_pointer(moving=False)

    def _place_stake(self, column: QRectF, is_beside: bool) -> None:
        """Lay the stake over its caption and, beside the pictures, under whoever picks one."""
        self._caption.place(cut_bottom(column, 52).translated(0, -areas.GAP))
        stake = cut_bottom(column, min(_STAKE, column.height() * 0.6)) if is_beside else column
        self.stake.place(stake)
        self._double.place(square(stake.center().x() + 56, stake.top() + 26, 58))
        self._picker.place(column)

    def show_sight(self, sight: Sight, here: Collection[int], lit: Collection[int]) -> None:
        """Show the table as it is now to the people `here`, and act out what has just happened."""
        before, self._sight = self._sight, sight
        moving = self._dealt is not None
        was_answering, self._is_answering = self._is_answering, sight.answering(here) is not None
        if not moving or was_answering != self._is_answering or before.dealt != sight.dealt:
            self.rescale()
        self.show_card(sight, sight.on_card.covered, revealed=sight.step.revealed)
        picker = sight.picker(self._seats, here)
        self._show_tokens(sight, here)
        self._show_pictures(sight, here, picker)
        self._show_stake(sight, sight.answering(here) if picker is None else picker)
        self.guesses.setVisible(sight.step not in (Step.COVER, Step.PLAY))
        self.guesses.show_guesses(sight, lit, moving=moving)
        self._show_overrules(sight)
        self.hurry.setVisible(sight.step is Step.SHOW)
        self.players.show_sight(sight, lit, picker, moving=moving)
        self._show_hands(sight, here)
        self.setAccessibleDescription(wording.description(sight, self._seats))
        self.follow_pieces()
        self._show_pointer(moving=moving)
        if moving:
            self._act_out(before, sight)

    def _show_overrules(self, sight: Sight) -> None:
        """Show a button under each guess whose verdict can be changed."""
        for seat, button in enumerate(self.overrules):
            button.setVisible(seat in sight.may_overrule)
            if said := sight.guess_of(seat):
                button.relabel(wording.overrule_label(said), None)
                button.setAccessibleName(f"{self._seats[seat].name}: {button.label}")

    def _show_stake(self, sight: Sight, actor: int | None) -> None:
        """Show the stake, and under it what the head start of whoever answers adds."""
        table = sight.table
        self.stake.show_value(sight.stake)
        self._double.show_value(table.is_double)
        self._caption.show_value(wording.stake_caption(table, len(table.opened), actor))
        for piece in (self.stake, self._double, self._caption):
            piece.setVisible(sight.step in (Step.COVER, Step.PLAY))

    def _show_tokens(self, sight: Sight, here: Collection[int]) -> None:
        """Light up the tokens while somebody here may open one."""
        is_playing, why = sight.step is Step.PLAY, wording.why_no_window(sight, self._seats, here)
        # While somebody picks a picture, a second animal would hide whose move it is.
        is_picking = sight.offers and sight.youngest(self._seats, here)
        may_open = is_playing and not sight.hands and not is_picking and sight.table.covered
        _show_actor(self._opener, self._seats[sight.table.turn] if may_open else None)
        for window, (token, spot) in enumerate(zip(self.device.tokens, self.tokens, strict=True)):
            glows, is_pale = is_playing and not why, is_playing and bool(sight.hands)
            token.show_look(TokenLook(window * 5 % 6 + 1, glows, is_pale, is_blank=True))
            spot.setAccessibleName(tr("Window {window}", window=window + 1))
            spot.refuse(why)
            spot.setVisible(is_playing and bool(here) and window in sight.table.covered)

    def _show_pictures(self, sight: Sight, here: Collection[int], picker: int | None) -> None:
        """Show the pictures to whoever picks here, or their backs until they come.

        Each player has them in an order of their own, so that the resting pointer tells nothing.
        """
        youngest = sight.youngest(self._seats, here)
        _show_actor(self._picker, None if picker is None else self._seats[picker])
        is_due = sight.offers and youngest and picker is None and not self._is_answering
        self._next_picker = self.players.plates[youngest[0]] if is_due else None
        self.places = list(range(len(sight.offers))) if youngest else []
        if youngest and len(here) > 1:
            viewer = youngest[0] if picker is None else picker
            Random(f"{sight.dealt} {viewer}").shuffle(self.places)
        offers = [sight.offers[place] for place in self.places]
        self.show_offers(offers, wording.why_no_picture(sight, self._seats, here))
        is_playing = sight.step in (Step.COVER, Step.PLAY) and not self._is_answering
        self.backs.setVisible(is_playing and sight.pictures_in is not None and not offers)
        self._countdown.show_value(min(sight.pictures_in or 0, WINDOWS))
        self._countdown.setVisible(self.backs.isVisible() and bool(sight.pictures_in))

    def _show_hands(self, sight: Sight, here: Collection[int]) -> None:
        """Let the keyboard reach each animal whose press would begin an answer."""
        waiting = sight.table.waiting if sight.table.opened else ()
        for seat, (player, spot) in enumerate(zip(self._seats, self.hands, strict=True)):
            spot.setAccessibleName(tr("{name}: I know it!", name=player.name))
            spot.setVisible(seat in here and seat in (*waiting, *sight.may_take_back))

    def _show_pointer(self, *, moving: bool) -> None:
        """Point at the cover card, at a token while none is off, or at whoever picks next."""
        sight, piece = self._sight, self._next_picker
        if sight.step is Step.COVER:
            piece = self.device
        elif sight.step is Step.PLAY and not (sight.table.opened or self.tokens[4].objection):
            piece = self.device.tokens[4]
        self.pointer.point_at_piece(piece, moving=moving)

    def _act_out(self, before: Sight, now: Sight) -> None:
        """Play the sound of the last move, and send off the stars and the crystals."""
        if effect := _sound_of(before, now):
            self._sound(effect)
        if now.step is Step.SCORED and before.step is not Step.SCORED and any(now.gains):
            delay = 0 if before.step.revealed else AFTER_LID
            self.stars.burst(delay)
            for seat in range(len(self._seats)):
                source = self.guesses.cards[seat] if now.guess_of(seat) else self.device
                self.players.fly_to(seat, source.scenePos(), before.table.scores, delay)


def _sound_of(before: Sight, now: Sight) -> str | None:
    """Name the sound effect for what has happened between two sights."""
    if now.step is Step.SCORED and (before.step, before.gains) != (now.step, now.gains):
        return "right" if sum(now.gains) > sum(before.gains) else "wrong"
    if now.step.revealed and not before.step.revealed:
        return "reveal"
    if len(now.said) > len(before.said):
        return "crystal"
    has_opened = len(now.table.opened) > len(before.table.opened)
    is_tap = len(now.turned) > len(before.turned) or len(now.hands) > len(before.hands)
    return "token" if has_opened or is_tap else None
