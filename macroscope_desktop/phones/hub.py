"""Seats phones, hands their commands to the session, and sends each its own frame."""

import sys
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Qt, Signal

from macroscope_desktop import words
from macroscope_desktop.phones import messages, scenes
from macroscope_desktop.phones.adapter import Adapter, Render, adapter_for
from macroscope_desktop.phones.connection import Connection, not_understood
from macroscope_desktop.phones.inbox import Inbox
from macroscope_desktop.phones.link import Link, is_same_secret
from macroscope_desktop.phones.messages import Act, Done, Frame
from macroscope_desktop.phones.seats import Seat, Visitor
from macroscope_desktop.phones.server import Server
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.words import Refusal, tr

_FRAME_SECONDS = 0.012  # at least, between frames, so that a burst is saved and drawn once
_REFUSALS, _QUIET_SECONDS = 3, 120  # after so many, requests no longer interrupt the table


class Hub(QObject):
    """All that phones can do and see, on the UI thread. `people` lists whom a phone may pick."""

    changed = Signal()  # who is seated, connected or asking, or how many photos have arrived
    asked = Signal()  # a phone has picked a player
    photos_sent = Signal()  # a phone wants the inbox imported
    _called = Signal(object)

    def __init__(self, parent: QObject | None, people: Callable[[], Sequence[Player]]) -> None:
        super().__init__(parent)
        self.link: Link | None = None
        self.inbox: Inbox | None = None
        self.has_had_visitor = False
        self.result = ""  # the headline of the winner's screen, while that is open
        self._people = people
        self._server: Server | None = None
        self._visitors: dict[Connection, Visitor] = {}
        self._seats: dict[str, Seat] = {}  # by player's id
        self._adapter: Adapter[Any] | None = None
        self._tables: dict[str, int] = {}  # by game's id, which no phone is told
        self._next_frames = 0.0
        self._signs = count()
        self._refused_at: list[float] = []
        self._announced: object = None
        self._due = one_shot(self, self._send_frames)  # so that many changes make one frame
        self._called.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def turn_on(self, link: Link, themed: Mapping[str, bytes]) -> None:
        """Serve a link, in place of any other. `themed` are the page's colours and animals."""
        self.turn_off()
        self.link, self._server = link, Server(link, self, themed)
        self._announce()

    def turn_off(self) -> None:
        """Stop listening, and give every seat back to the computer."""
        if self._server:
            self._send_frames()
            self._server.stop()
        self.link, self._server, self.has_had_visitor = None, None, False
        self._visitors.clear()
        self._seats.clear()
        self._announce()

    def follow(self, session: Session[Any, Any, Any] | None) -> None:
        """Show this game on the phones of its players, if it has a page."""
        before = self._adapter.session if self._adapter else None
        if session is not before:
            self._save()
            for signal in self._adapter.changes() if self._adapter else ():
                signal.disconnect(self.update)
            self._adapter = adapter_for(session) if session else None
            if session and self._adapter:
                self._tables.setdefault(session.record.id, len(self._tables) + 1)
                for signal in self._adapter.changes():
                    signal.connect(self.update)
        self.update()

    def take_photos(self, inbox: Inbox | None) -> None:
        """Let phones send photos into an inbox or, with None, no longer."""
        self.inbox = inbox
        self.tell("")

    def tell(self, note: str) -> None:
        """Show a sentence on every phone, outside games."""
        for visitor in self._visitors.values():
            visitor.note = note
        self.update()

    @property
    def seated(self) -> dict[Player, bool]:
        """The players who are on a phone, each with whether it is connected now."""
        present = [visitor.seat for visitor in self._visitors.values()]
        return {seat.player: seat in present for seat in self._seats.values()}

    @property
    def asking(self) -> list[Player]:
        """The players whom a phone has picked, and the table has yet to confirm."""
        return [visitor.picked for visitor in self._visitors.values() if visitor.picked]

    def sign_of(self, player: Player) -> int:
        """Return the number that the phone which asks for a player shows."""
        return next(each.sign for each in self._visitors.values() if each.picked == player)

    def answer(self, player: Player, *, yes: bool) -> None:
        """Confirm or refuse the phone that has picked a player. Their earlier one is unseated."""
        for visitor in self._visitors.values():
            if visitor.picked and visitor.picked.id == player.id:
                if yes:
                    self.take_back(player)
                    visitor.seat = self._seats[player.id] = Seat(player, visitor.page)
                else:
                    self._refused_at = [*self._refused_at[1 - _REFUSALS :], time.monotonic()]
                visitor.picked, visitor.note = None, "" if yes else tr("The table said no.")
        self.update()
        self._announce()

    def take_back(self, player: Player) -> None:
        """Revoke a player's token, so that they play at the computer again."""
        if seat := self._seats.pop(player.id, None):
            for visitor in self._visitors.values():
                if visitor.seat is seat:
                    visitor.seat, visitor.note = None, tr("This phone no longer has a seat.")
            self.update()
            self._announce()

    def update(self) -> None:
        """Send every phone its frame, if that has changed, in a moment."""
        if self._server and not self._due.isActive():
            self._due.start(max(0, round((self._next_frames - time.monotonic()) * 1000)))

    # What the server calls.

    def on_ui_thread(self, call: Callable[[], object]) -> None:
        self._called.emit(call)

    def arrive(self, connection: Connection, token: str, page: str) -> None:
        """Let a page in. One that is back takes over what its lost connection asked for or got."""
        if not self._server:
            return
        own = (seat for seat in self._seats.values() if page and is_same_secret(page, seat.page))
        visitor = Visitor(page, self._seat_with(token) or next(own, None))
        for old in self._visitors.values():
            if old.picked and page and is_same_secret(page, old.page):
                visitor.picked, visitor.sign, old.picked = old.picked, old.sign, None
        self._visitors[connection], self.has_had_visitor = visitor, True
        self.update()

    def leave(self, connection: Connection) -> None:
        gone = self._visitors.pop(connection, None)
        if gone and all(other.seat is not gone.seat for other in self._visitors.values()):
            number = self._number_of(gone.seat)
            if self._adapter and number is not None:
                self._adapter.leave(number)
        self.update()

    def hear(self, connection: Connection, message: messages.FromPhone) -> None:
        if not (visitor := self._visitors.get(connection)):
            return
        self.update()
        try:
            match message:
                case Act():
                    visitor.answers.append(self._act_once(visitor.seat, message))
                case messages.Pick(player) if not visitor.seat:
                    self._pick(visitor, player)
                case messages.AddPhotos() if self.inbox and self.inbox.count:
                    self.inbox.expect(visitor.page, more=False)
                    if self.inbox.is_busy:
                        raise Refusal(tr("Photos are still arriving."))
                    self.photos_sent.emit()
                case _:
                    raise not_now()
        except Refusal as why:
            connection.send(messages.Refused(str(why)))

    def picture(self, token: str, key: str) -> Render | None:
        number = self._number_of(self._seat_with(token))
        return self._adapter.picture(number, key) if self._adapter and number is not None else None

    def _call(self, call: Callable[[], object]) -> None:
        call()

    def _seat_with(self, token: str) -> Seat | None:
        return next((s for s in self._seats.values() if is_same_secret(token, s.token)), None)

    def _number_of(self, seat: Seat | None) -> int | None:
        """Return where a phone's player sits in the game that is shown, if they do."""
        players = self._adapter.session.seats if self._adapter and seat else ()
        return next((at for at, p in enumerate(players) if seat and p.id == seat.player.id), None)

    def _pick(self, visitor: Visitor, player_id: str) -> None:
        """Ask the table for a player's seat. Only one phone at a time can ask for each."""
        visitor.picked, visitor.note = None, ""
        if any(player.id == player_id for player in self.asking):
            raise Refusal(tr("Another phone is asking for that seat."))
        visitor.picked = next((p for p in self._people() if p.id == player_id), None)
        visitor.sign = 1 + next(self._signs) % 99
        self._announce()
        lately = [at for at in self._refused_at if at > time.monotonic() - _QUIET_SECONDS]
        if visitor.picked and len(lately) < _REFUSALS:
            self.asked.emit()

    def _act_once(self, seat: Seat | None, act: Act) -> Done:
        """Carry out a command, or repeat the answer that it has had."""
        if not seat:
            return Done(act.id, tr("This phone no longer has a seat."))
        if act.id not in seat.answered:
            seat.remember(Done(act.id))  # first, so that not even an error has it tried twice
            try:
                self._act(self._number_of(seat), act)
            except Refusal as why:
                seat.remember(Done(act.id, str(why)))
        return seat.answered[act.id]

    def _act(self, number: int | None, act: Act) -> None:
        """Hand a command to the game, unless it is malformed or stale."""
        adapter, stale = self._adapter, Refusal(tr("The game has moved on. Look again."))
        if not adapter or number is None or act.table != self._tables[adapter.session.record.id]:
            raise stale
        try:
            command = msgspec.json.decode(act.command, type=adapter.session.commands)
        except (ValueError, RecursionError):
            raise Refusal(not_understood()) from None
        if act.moment != adapter.moment(number) and not adapter.outlasts_moment(command):
            raise stale
        adapter.session.record.hold_saves(True)  # until just before the command is answered
        adapter.act(number, command)

    def _frame(self, visitor: Visitor, people: Sequence[Player]) -> Frame:
        """Gather all that a page shows. Only a seat in the game gets anything of the game."""
        seat, adapter, number = visitor.seat, self._adapter, self._number_of(visitor.seat)
        frame = partial(
            Frame,
            language=words.language(),
            words=scenes.words(),
            token=seat.token if seat else "",
            me=messages.Face.of(seat.player) if seat else None,
        )
        if adapter and number is not None:
            record, view = adapter.session.record, adapter.view(number)
            table, moment = self._tables[record.id], adapter.moment(number)
            return frame(scene="game", view=view, game=record.game.name, table=table, moment=moment)
        if self.inbox:
            return frame(scene="photos", view=scenes.photos(self.inbox))
        if seat:
            return frame(scene="wait", view=scenes.wait(visitor.note, self.result))
        return frame(scene="join", view=scenes.join(people, self._seats.keys(), visitor))

    def _send_frames(self) -> None:
        """Send the frames that have changed, so that none tells of another seat's private work."""
        self._save()
        people = self._people()
        for player in people:
            if player.id in self._seats:
                self._seats[player.id].player = player  # who may have been renamed
        for connection, visitor in self._visitors.items():
            try:
                frame = msgspec.json.encode(self._frame(visitor, people))
            except Exception as error:  # the other phones play on, and all can be turned off
                sys.excepthook(type(error), error, error.__traceback__)
                frame = visitor.frame
            if frame != visitor.frame:
                visitor.frame = frame
                connection.send(frame)
            while visitor.answers:
                connection.send(visitor.answers.pop(0))
        self._next_frames = time.monotonic() + _FRAME_SECONDS
        self._announce()

    def _save(self) -> None:
        if self._adapter:
            self._adapter.session.record.hold_saves(False)

    def _announce(self) -> None:
        """Signal `changed`, if anything that the window shows has."""
        asking = [(player, self.sign_of(player)) for player in self.asking]
        photos = self.inbox and self.inbox.count
        state = (self.link, self.has_had_visitor, self.seated, asking, photos)
        if state != self._announced:
            self._announced = state
            self.changed.emit()
