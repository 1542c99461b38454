"""Phones without a browser, and Qt's events beside asyncio's."""

import asyncio
import functools
import json
import time
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count

import aiohttp
from PySide6.QtCore import QCoreApplication, QEvent

from macroscope_desktop.phones.hub import Hub
from macroscope_desktop.phones.link import listen

_ids = count()


def deliver_events():
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def with_qt(test):
    """Makes a coroutine an ordinary function, during which Qt's events are delivered."""

    async def pump():
        while True:
            deliver_events()
            await asyncio.sleep(0.01)  # more often, it would take a core from the browser

    async def both(*args, **keywords):
        pumping = asyncio.create_task(pump())
        try:
            return await test(*args, **keywords)
        finally:
            pumping.cancel()

    return functools.wraps(test)(lambda *args, **keywords: asyncio.run(both(*args, **keywords)))


def frames_without_delay(monkeypatch):
    """Sends a frame at every change, so that the clock does not decide which states are skipped."""
    hear = Hub.hear
    monkeypatch.setattr(Hub, "update", lambda hub: hub._server and hub._send_frames())
    monkeypatch.setattr(Hub, "hear", lambda hub, *message: (hear(hub, *message), hub.update()))


async def until(condition, patience=60):
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came about"
        await asyncio.sleep(0.001)
        deliver_events()
    return found


class Wire:
    """A phone's WebSocket. `heard` has every message as it came."""

    def __init__(self, http, link):
        self.http, self.link, self.origin = http, link, f"http://{link.host}"
        self.heard, self.frame, self.done, self.refused = [], None, {}, []

    async def connect(self, token="", key=None, page=""):
        self.socket = await self.http.ws_connect(f"{self.origin}/socket", origin=self.origin)
        self.reader = asyncio.create_task(self._read())
        await self.say("hello", key=self.link.key if key is None else key, token=token, page=page)
        await until(lambda: self.heard)
        return self

    async def _read(self):
        async for received in self.socket:
            self.heard.append(received.data)
            message = json.loads(received.data)
            if message["is"] == "frame":
                self.frame = message
            elif message["is"] == "done":
                self.done[message["id"]] = message["refusal"]
            elif message["is"] == "refused":
                self.refused.append(message["text"])

    @property
    def view(self):
        return self.frame["view"]

    async def say(self, kind, **fields):
        await self.socket.send_json({"is": kind, **fields})

    def envelope(self, command, **changes):
        shown = {name: self.frame[name] for name in ("table", "moment")}
        return {"id": f"command-{next(_ids)}", **shown, "command": command} | changes

    async def deliver(self, envelope):
        """Returns the refusal, or "" if it was carried out."""
        self.done.pop(envelope["id"], None)
        await self.say("act", **envelope)
        await until(lambda: envelope["id"] in self.done)
        return self.done[envelope["id"]]

    async def act(self, do, **fields):
        return await self.deliver(self.envelope({"do": do, **fields}))

    async def catch_up(self):
        """Waits until all that the app has sent so far has come, and forgets the asking."""
        envelope = self.envelope(None, id="catch-up")
        await self.deliver(envelope)
        self.heard = [text for text in self.heard if '"catch-up"' not in text]

    async def get(self, path, **keywords):
        async with self.http.get(self.origin + path, **keywords) as response:
            await response.read()
            return response

    async def picture(self, key):
        """Returns its bytes, which are none if it is refused."""
        query = {"link": self.link.key, "token": self.frame["token"], "key": key}
        async with self.http.get(f"{self.origin}/picture", params=query) as response:
            return await response.read() if response.ok else b""

    async def post_photo(self, data, name="cat.png", sent_id=None, query=None, **headers):
        async with self.http.post(
            f"{self.origin}/photo",
            params={"id": sent_id or str(next(_ids)), "name": name} | (query or {}),
            data=data,
            headers={"Key": self.link.key, "Origin": self.origin} | headers,
        ) as response:
            return response.status, await response.text()


class Room:
    """A hub that is on, and the phones that come to it."""

    def __init__(self, hub, http):
        self.hub, self.http = hub, http

    async def visit(self, token="", key=None, page=""):
        return await Wire(self.http, self.hub.link).connect(token, key, page)

    async def seat(self, player):
        phone = await self.visit()
        await phone.say("pick", player=player.id)
        await until(lambda: player in self.hub.asking)
        self.hub.answer(player, yes=True)
        await until(lambda: phone.frame["token"])
        return phone


@asynccontextmanager
async def room(session=None, window=None):
    """Turns phones on, for a session with no window or else in a window."""
    people = [seat for seat in session.seats if not seat.is_computer] if session else []
    if window:
        hub = window.router.phones.hub
        window.router.phones.turn_on(listen("127.0.0.1:0"))
    else:
        hub = Hub(None, lambda: people)
        hub.turn_on(listen("127.0.0.1:0"), {})
    if session:
        hub.follow(session)
    async with AsyncExitStack() as stack:
        stack.callback(hub.turn_off)
        yield Room(hub, await stack.enter_async_context(aiohttp.ClientSession()))
