"""Macroscope's scene, and the motions that take it from one sight to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import dist

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.lid import CENTRES, WINDOWS
from macroscope_desktop.rules.macroscope import Open, Options, objection, openable
from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.sessions.macroscope import Sight, Step, wording
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Pressable
from macroscope_desktop.ui.kit.motion import finish
from macroscope_desktop.ui.kit.scene import Piece, ValuePiece, warm_and_delete
from macroscope_desktop.ui.screens.macroscope.dice import DiceTray
from macroscope_desktop.ui.screens.macroscope.gauges import GuessList, draw_odds
from macroscope_desktop.ui.screens.macroscope.layout import lay_out
from macroscope_desktop.ui.screens.macroscope.players import Players
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.big_button import SmallButton
from macroscope_desktop.ui.shared.table.device import Device, TokenLook
from macroscope_desktop.ui.shared.table.heap import Stake
from macroscope_desktop.ui.shared.table.lid_scene import LidScene
from macroscope_desktop.ui.shared.table.picture_scene import AFTER_LID
from macroscope_desktop.ui.shared.table.top_bar import room_below
from macroscope_desktop.words import tr


def warm_board(
    screen: QWidget, seats: Sequence[Player], options: Options, offer_size: int
) -> Iterator[None]:
    """Cache the largest art of the board that will take a screen's place, in small steps."""
    areas = lay_out(room_below(screen), len(seats), options, offer_size)
    device, players = Device(junior=options.junior), Players(seats, options.jar_goals)
    device.place(areas.device)
    players.arrange(areas.plates, areas.jar)
    stake = Stake(WINDOWS + options.junior)
    stake.place(areas.stake)
    return warm_and_delete(screen, device, players, stake)


class Board(LidScene):
    """The device, the dice, the stake, the guesses and the players, around the `actions`."""

    def __init__(
        self,
        seats: Sequence[Player],
        options: Options,
        pixels: HiddenPicture,
        actions: QWidget,
        play_sound: Callable[[str], object],
    ) -> None:
        self._seats, self._options, self._sound = seats, options, play_sound
        self._sight: Sight | None = None
        self.dice, self.players = DiceTray(), Players(seats, options.jar_goals)
        self.stake, self._odds = Stake(WINDOWS + options.junior), ValuePiece(draw_odds)
        self._guesses = GuessList(seats)
        pieces = (self._guesses, self.dice, self._odds, self.stake)
        super().__init__(
            pixels, pixels.offered, self.players, actions, pieces, start_card=options.junior
        )
        self.roll = self.hotspot("roll" if options.junior else "tray", self.dice, 26)
        self.roll.setAccessibleName(tr("Roll the dice"))
        turn = partial(self.device.turn, self.follow_pieces)
        self._turn = SmallButton("turn", tr("Rotate"), "turn", turn, rapid=True)
        self._turn.setAccessibleDescription(tr("Turn the device"))
        self._turn.setParent(self)
        for control in (*self.tokens, *self.offers.findChildren(Pressable)):
            control.pressed.connect(partial(self._point_if_refused, control))

    def arrange(self, room: QSizeF) -> None:
        offer_size = self._sight.offer_size if self._sight else 0
        areas = lay_out(room, len(self._seats), self._options, offer_size)
        self.dice.place(areas.dice)
        self.stake.place(areas.stake)
        self._odds.place(areas.odds)
        self._guesses.place(areas.guesses)
        self.players.arrange(areas.plates, areas.jar)
        self.place_parts(areas.device, areas.guesses, areas.actions)
        gear = lid_art.gear_in(areas.device, 2).center()
        spot = QRectF(0, 0, self._turn.needed_width, theme.BIG_CONTROL)
        spot.moveCenter(gear)
        self.dock(self._turn, spot)
        self._show_pointer(moving=False)

    def show_sight(self, sight: Sight) -> None:
        """Show the table as it is now, and act out what has just happened."""
        before, self._sight = self._sight, sight
        if before and before.by_picture != sight.by_picture:
            self.rescale()
        self.show_card(sight, sight.covered, revealed=sight.step.revealed)
        self._show_tokens(sight)
        self._show_stake(sight)
        self._show_guesses(sight)
        to_roll = sight.step is Step.ROLL and sight.awaits_person
        self.dice.show_sight(sight, glow=to_roll)
        self.roll.setVisible(to_roll and self._options.junior)  # other games have a button
        self.players.show_sight(sight, moving=bool(before))
        self._show_hands(sight)
        in_play = sight.step is not Step.COVER and not sight.step.revealed
        self._turn.setVisible(in_play and not self._options.junior)
        self.setAccessibleDescription(wording.description(sight, self._seats))
        self.follow_pieces()
        self._show_pointer(moving=bool(before))
        if before:
            self._act_out(before, sight)

    def focus_token(self, number: int) -> None:
        """Move the focus to the next token with this number that can be opened."""
        tokens = self._sight.table.tokens if self._sight else ()
        pairs = zip(self.tokens, tokens, strict=False)
        spots = [s for s, n in pairs if n == number and s.isVisible() and not s.objection]
        if spots:
            spots[-1 if spots[0].hasFocus() else 0].setFocus()

    def _show_tokens(self, sight: Sight) -> None:
        """Number the tokens, and light up those that may be opened."""
        table, choosing = sight.on_card, sight.step is Step.TURN and sight.awaits_person
        for window, (token, spot) in enumerate(zip(self.device.tokens, self.tokens, strict=True)):
            number = table.tokens[window] if table.tokens else window // 2 + 1
            why = objection(table, Open(window))
            pale = bool(why) and (sight.step not in (Step.COVER, Step.ROLL))
            token.show_look(TokenLook(number, choosing and not why, pale, self._options.junior))
            name = tr("Window {window}, token {number}", window=window + 1, number=number)
            spot.setAccessibleName(name)
            rolls = self._options.junior and sight.step is Step.ROLL  # as the dice would
            spot.refuse(
                (None if rolls else why) if sight.awaits_person else tr("It is not your turn.")
            )
            spot.setVisible(choosing and window not in table.opened)

    def _show_stake(self, sight: Sight) -> None:
        """Show what a right guess wins, or an empty dish once the card has paid out."""
        is_gone = sight.step is Step.VOID or (sight.step is Step.SCORED and sight.right_guessers)
        self.stake.show_value(0 if is_gone else sight.on_card.prize)
        self._odds.show_value(sight.on_card.stake)
        self._odds.setVisible(sight.step not in (Step.SCORED, Step.VOID))

    def _show_guesses(self, sight: Sight) -> None:
        """Show the pictures on offer, or else the guesses in words."""
        why = wording.why_not_choose(sight, self._seats)
        self.show_offers(sight.offers, why)
        self.backs.setVisible(sight.by_picture and not sight.offers)
        in_words = () if sight.by_picture else sight.said
        self._guesses.show_value(in_words)
        self.dice.setVisible(self._options.junior or not in_words)

    def _show_hands(self, sight: Sight) -> None:
        """Let the keyboard reach each animal whose press would raise, lower or pick a hand."""
        for seat, (player, spot) in enumerate(zip(self._seats, self.hands, strict=True)):
            may_raise = seat in sight.hands or not sight.hand_objections[seat]
            is_pick = sight.step is Step.PICK and seat in sight.next_up
            spot.setAccessibleName(wording.animal_label(sight, seat, player.name))
            spot.setVisible(is_pick or (may_raise and not player.is_computer))

    def _show_pointer(self, *, moving: bool) -> None:
        """In the junior game, point at what a person should press next."""
        sight = self._sight
        is_wanted = sight and sight.awaits_person and self._options.junior
        piece = self._piece_to_press(sight) if sight and is_wanted else None
        self.pointer.point_at_piece(piece, moving=moving)
        if is_wanted and not piece and self.mat.isVisible():
            mat = self.mat.resting_area()  # between the rows, so at no single picture
            tip = QPointF(max(mat.left() + 6, 84), mat.center().y())
            self.pointer.point_at(tip, sideways=True, moving=moving)

    def _piece_to_press(self, sight: Sight) -> Piece | None:
        """Return the cover, the dice or, for a turn's first window, the most central token."""
        if not sight.table.opened_this_turn and (windows := openable(sight.table)):
            return self.device.tokens[min(windows, key=lambda w: dist(CENTRES[w], (0.5, 0.5)))]
        pieces: dict[Step, Piece] = {Step.COVER: self.device, Step.ROLL: self.dice}
        return pieces.get(sight.step)

    def _point_if_refused(self, control: Pressable) -> None:
        """Answer a press that cannot be carried out with a tap on what can."""
        if control.objection:
            self._show_pointer(moving=True)

    def _act_out(self, before: Sight, now: Sight) -> None:
        """Play the sounds of the last move, roll the dice, and send off stars and crystals."""
        lifted = now.step.revealed and not before.step.revealed
        delay = AFTER_LID if lifted else 0
        if _has_rolled(before, now):
            self._sound("dice")
            self.dice.tumble()
        if effect := _sound_of(before, now):
            self._sound(effect)
        if now.step is not Step.SCORED:
            finish(self.stars)
        elif before.step is not Step.SCORED and now.right_guessers:
            self.stars.burst(delay)
        if now.table.scores != before.table.scores:
            self.players.fly_crystals(before, now, self.stake.top, delay=delay)


def _has_rolled(before: Sight, now: Sight) -> bool:
    """Tell whether the dice have been rolled between two sights."""
    was, table = before.table, now.table
    is_fresh = bool(table.dice) and not table.spent
    return is_fresh and (not was.dice or bool(was.spent))


def _sound_of(before: Sight, now: Sight) -> str | None:
    """Name the sound effect for what has happened between two sights, the dice apart."""
    if now.step is Step.SCORED and before.step is not Step.SCORED:
        return "right" if now.right_guessers else "wrong"
    if now.step.revealed and not before.step.revealed:
        return "reveal"
    if now.missed and now.missed != before.missed:
        return "wrong"
    if now.table.scores != before.table.scores:
        return "crystal"
    is_tap = len(now.covered) < len(before.covered) or len(now.hands) > len(before.hands)
    return "token" if is_tap else None
