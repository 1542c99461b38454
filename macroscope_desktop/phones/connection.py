"""One phone's WebSocket, and its limits."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from macroscope_desktop.phones.messages import FromPhone, Message, Ping, Refused
from macroscope_desktop.words import tr

MESSAGE_BYTES = 64 * 1024
MESSAGES_A_SECOND = 60
HEARTBEAT = 6.0  # seconds; a phone that is silent for half as long again has dropped off
_BACKLOG = 256  # messages that a phone has not read. It gets its whole frame when it is back

_decoder: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)


class Connection:
    """Lives on the server's thread. `send` alone may be called from any."""

    def __init__(self) -> None:
        # Safari drops a connection with compression.
        self.socket = web.WebSocketResponse(
            timeout=1,
            autoping=False,
            heartbeat=HEARTBEAT,
            compress=False,
            max_msg_size=MESSAGE_BYTES,
        )
        self._loop = asyncio.get_running_loop()
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue()
        self._allowance, self._last_heard = float(MESSAGES_A_SECOND), time.monotonic()

    async def open(self, request: web.Request) -> None:
        """Accept the request, and start writing."""
        self._transport = request.transport
        await self.socket.prepare(request)
        self._writer = asyncio.create_task(self._write())

    def send(self, message: Message | bytes) -> None:
        """Queue a message, or its JSON."""
        data = message if isinstance(message, bytes) else msgspec.json.encode(message)
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._queue, data)

    async def messages(self) -> AsyncIterator[FromPhone]:
        """Yield each well-formed message, until the phone leaves or sends too much."""
        async for received in self.socket:
            if received.type is WSMsgType.ERROR:
                return
            if not self._is_within_rate():
                await self.close(Refused(tr("That was too much at once.")))
                return
            if received.type is WSMsgType.PING:
                await self.socket.pong(received.data)
            if received.type in (WSMsgType.PING, WSMsgType.PONG):
                continue
            try:
                message = _decoder.decode(received.data)
            except (ValueError, RecursionError):
                self.send(Refused(not_understood()))
                continue
            if isinstance(message, Ping):
                self.send(message)
            else:
                yield message

    async def close(self, why: Refused | None = None) -> None:
        """End the connection, after saying why if the phone still reads."""
        self._writer.cancel()
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(1):
                if why:
                    await self.socket.send_frame(msgspec.json.encode(why), WSMsgType.TEXT)
                await self.socket.close()

    def _queue(self, data: bytes) -> None:
        if self._outgoing.qsize() < _BACKLOG:
            self._outgoing.put_nowait(data)
        elif self._transport:
            self._transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_frame(await self._outgoing.get(), WSMsgType.TEXT)

    def _is_within_rate(self) -> bool:
        """Count a message against an allowance that refills within a second."""
        now, before = time.monotonic(), self._last_heard
        refilled = self._allowance + (now - before) * MESSAGES_A_SECOND
        self._allowance, self._last_heard = min(refilled, MESSAGES_A_SECOND) - 1, now
        return self._allowance >= 0


def not_understood() -> str:
    """Word the refusal of a malformed message."""
    return tr("The computer did not understand that.")
