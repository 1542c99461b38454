"""Phones for the monkey. They join over real sockets, and send commands at random."""

import asyncio
import socket
from collections import Counter
from contextlib import suppress
from typing import get_args

import aiohttp
from msgspec import inspect

from macroscope_desktop.family.sketch import PENS
from macroscope_desktop.phones.link import listen
from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.ui.shared.table.screen import TableScreen
from tests.phones.wire import Wire, until
from tests.storage.test_fuzz import reshaped

PHONES = 3
WORDS = ("cat", "<b>Ada</b>", "{name}", "Zoë 🦊", "", "3", "7")
MOST_TRIES = 8  # for a command that is carried out. With more, phones would pass the rate limit


def texts_in(value):
    """Yield the short texts anywhere in a view, among which are its cards' and pictures' keys."""
    if isinstance(value, str) and " " not in value:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)


def invent(kind, chance, texts):
    """Make a likely JSON value of one of msgspec's type descriptions."""

    def part(of):
        return invent(of, chance, texts)

    match kind:
        case inspect.UnionType():
            return part(chance.choice(kind.types))
        case inspect.StructType(array_like=True):
            return [part(field.type) for field in kind.fields]
        case inspect.StructType():
            return {kind.tag_field: kind.tag} | {f.encode_name: part(f.type) for f in kind.fields}
        case inspect.VarTupleType(item_type=inspect.UnionType()):
            return chance.sample(TILES, chance.choice((4, 5)))
        case inspect.VarTupleType():
            return [part(kind.item_type) for _ in range(chance.randint(1, 12))]
        case inspect.IntType():
            return chance.choice((0, chance.randint(0, kind.le or chance.choice((2, 4, 14)))))
        case inspect.StrType():
            return chance.choice(PENS)[1] if kind.pattern else chance.choice(texts)
        case inspect.BoolType():
            return chance.random() < 0.5
    assert isinstance(kind, inspect.NoneType), kind
    return None


class RandomPhones:
    """`counts` has what the app has carried out for them, by game."""

    def __init__(self, driver, chance, pictures):
        self.driver, self.chance, self.pictures = driver, chance, pictures
        self.counts, self.wires = Counter(), [None] * PHONES
        self.runner = asyncio.Runner()
        self.http = self.runner.run(self._client())

    async def _client(self):
        return aiohttp.ClientSession()

    def close(self):
        self.driver.shell.router.phones.hub.turn_off()
        self.runner.run(self.http.close())
        self.runner.close()

    def act(self):
        """Have one phone do something that fits what it shows."""
        phones = self.driver.shell.router.phones
        if not phones.hub.link:
            phones.turn_on(listen("127.0.0.1:0"))
        self.hub = phones.hub
        self.runner.run(self._act(self.chance.randrange(PHONES)))
        if self.driver.can_press("theirs") and self.chance.random() < 0.8:
            self.driver.press("theirs")

    async def _until(self, wire, condition):
        """Wait for the app's answer, unless it ends the connection."""
        await until(lambda: self.driver.process_events() or condition() or wire.reader.done())

    async def _while_qt_runs(self, work):
        task = asyncio.create_task(work)
        await until(lambda: self.driver.process_events() or task.done())
        return task.result()

    async def _act(self, number):
        wire = self.wires[number]
        if wire and wire.link is self.hub.link:
            with suppress(ConnectionError):  # the app drops a phone that was silent for long
                await self._send(wire, None)  # brings its frame up to date
                if not wire.reader.done() and self.chance.random() < 0.98:
                    return await self._play(wire)
                if still_open := wire.socket.get_extra_info("socket"):
                    still_open.shutdown(socket.SHUT_RDWR)
        token = wire.frame["token"] if wire and wire.frame else ""
        fresh = Wire(self.http, self.hub.link)
        self.wires[number] = await self._while_qt_runs(fresh.connect(token))
        self.counts["connections"] += 1
        return None

    async def _send(self, wire, command):
        """Tell whether the app has carried a command out."""
        envelope = wire.envelope(command)
        wire.refused.clear()
        await wire.say("act", **envelope)
        await self._until(wire, lambda: envelope["id"] in wire.done or wire.refused)
        return wire.done.pop(envelope["id"], None) == ""

    async def _play(self, wire):
        wire.heard.clear()
        scene, chance = wire.frame["scene"], self.chance
        if scene == "join" and (people := wire.view["people"]):
            await wire.say("pick", player=chance.choice(people)["id"])
            await self._send(wire, None)
        elif scene == "photos":
            picture = chance.choice(sorted(self.pictures.iterdir()))
            status, _ = await self._while_qt_runs(
                wire.post_photo(picture.read_bytes(), picture.name)
            )
            self.counts["photos"] += status == 204
            if chance.random() < 0.5:
                await wire.say("add-photos")
        elif scene == "game":
            await self._command(wire)

    async def _command(self, wire):
        chance, game, texts = self.chance, wire.frame["game"], [*WORDS, *texts_in(wire.view)]
        tables = (each for each in self.driver.shell.screens if isinstance(each, TableScreen))
        kinds = get_args(next(tables).session.commands)
        if chance.random() < 0.1:
            await self._while_qt_runs(wire.picture(chance.choice(texts)))
        for kind in chance.sample(kinds, MOST_TRIES):
            command = invent(inspect.type_info(kind), chance, texts)
            if chance.random() < 0.1:
                command = reshaped(command, chance)
            if await self._send(wire, command):
                self.counts[game] += 1
                return
            self.counts["refused"] += 1
