"""The web server, on a thread of its own. It checks who may speak, and knows no game or family."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Future
from functools import partial
from threading import Thread
from typing import Protocol

from aiohttp import web
from aiohttp.typedefs import Handler
from PySide6.QtGui import QImage

from macroscope_desktop.decks.faces import png_of
from macroscope_desktop.phones import files
from macroscope_desktop.phones.adapter import Render
from macroscope_desktop.phones.connection import Connection
from macroscope_desktop.phones.inbox import Inbox, not_open
from macroscope_desktop.phones.link import Link, is_same_secret
from macroscope_desktop.phones.messages import FromPhone, Hello, Refused
from macroscope_desktop.words import Refusal, tr

CONNECTIONS = 16  # of phones that have shown the key
SOCKETS = 128  # of any kind: a browser loads a page through six
_HELLO_SECONDS, _STALLED_SECONDS = 5, 20
_POLICY = (  # older Safaris do not count a WebSocket as 'self'
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with none, a POST's Origin would be "null"
    "Server": "Macroscope",
    "X-Content-Type-Options": "nosniff",
}


class Host(Protocol):
    """The app, as the server sees it. The server calls its methods through `on_ui_thread`."""

    inbox: Inbox | None

    def on_ui_thread(self, call: Callable[[], object]) -> None: ...
    def arrive(self, connection: Connection, token: str, page: str) -> None: ...
    def hear(self, connection: Connection, message: FromPhone) -> None: ...
    def leave(self, connection: Connection) -> None: ...
    def picture(self, token: str, key: str) -> Render | None: ...
    def update(self) -> None: ...


class Server:
    """Serves a link from its making until `stop`. `themed` are further files of the page."""

    def __init__(self, link: Link, host: Host, themed: Mapping[str, bytes]) -> None:
        self._link, self._host, self._themed = link, host, themed
        self._phones: dict[Connection, web.RequestHandler] = {}
        self._uploads: set[web.RequestHandler] = set()
        self._loop, self._stopped = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Tell the phones that it is over, and stop listening."""
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        runner = web.AppRunner(
            self._application(),
            access_log=None,
            shutdown_timeout=0.1,
            auto_decompress=False,
            handler_cancellation=True,
        )
        await runner.setup()
        assert runner.server
        accept = partial(self._accept, runner.server)
        listening = await self._loop.create_server(accept, sock=self._link.listener)
        await self._stopped.wait()
        listening.close()
        over = Refused(
            tr("Phones are off. Continue the game on the computer, and scan its code."), final=True
        )
        await asyncio.gather(*(phone.close(over) for phone in self._phones))
        await runner.cleanup()

    def _application(self) -> web.Application:
        app = web.Application(middlewares=[self._require_own_page])
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/socket", self._socket, allow_head=False)
        app.router.add_get("/picture", self._picture)
        app.router.add_post("/photo", self._photo)
        app.router.add_get("/{name:.*}", self._file)
        return app

    def _accept(self, server: web.Server) -> web.RequestHandler:
        """Take a new socket. Past the limit, the oldest that has shown no key make room for it."""
        keyed = {*self._phones.values(), *self._uploads}
        others = [each for each in server.connections if each.transport and each not in keyed]
        for oldest in others[: max(0, len(others) + len(keyed) + 1 - SOCKETS)]:
            if oldest.transport:
                oldest.transport.abort()
        return server()

    @web.middleware
    async def _require_own_page(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse another Host or Origin. Only plain fetches may come without an Origin."""
        own = f"http://{self._link.host}"
        is_fetch = request.method in ("GET", "HEAD") and request.path != "/socket"
        origins = request.headers.getall("Origin", [own] if is_fetch else [])
        if request.headers.getall("Host", []) != [self._link.host] or origins != [own]:
            raise web.HTTPForbidden
        return await handler(request)

    async def _add_headers(self, _request: web.Request, response: web.StreamResponse) -> None:
        policy = _POLICY.format(host=self._link.host)
        response.headers.update(_HEADERS | {"Content-Security-Policy": policy})

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if (data := files.read(name, self._themed)) is None:
            raise web.HTTPNotFound
        return web.Response(body=data, headers={"Content-Type": files.TYPES[name.split(".")[1]]})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        """Pass a phone's messages to the app, once it has shown the key."""
        connection, host, why = Connection(), self._host, None
        await connection.open(request)
        messages = connection.messages()
        try:
            hello = await asyncio.wait_for(anext(messages, None), _HELLO_SECONDS)
            if not (why := self._objection(hello)) and isinstance(hello, Hello):
                self._phones[connection] = request.protocol
                host.on_ui_thread(partial(host.arrive, connection, hello.token, hello.page))
                async for message in messages:
                    host.on_ui_thread(partial(host.hear, connection, message))
        except TimeoutError:
            pass
        finally:
            if self._phones.pop(connection, None):
                host.on_ui_thread(partial(host.leave, connection))
            await connection.close(why)
        return connection.socket

    def _objection(self, first: FromPhone | None) -> Refused | None:
        """Say why a connection that began with this message is not let in."""
        if not (isinstance(first, Hello) and is_same_secret(first.key, self._link.key)):
            return Refused(tr("Scan the code that the computer shows."), final=True)
        if len(self._phones) >= CONNECTIONS:
            return Refused(tr("Too many phones are connected. Close this page on another one."))
        return None

    async def _picture(self, request: web.Request) -> web.Response:
        """Send the pixels that the seat with a token may see under a key."""
        token, key = (request.query.get(name, "") for name in ("token", "key"))
        if not is_same_secret(request.query.get("link", ""), self._link.key):
            raise web.HTTPForbidden
        found: Future[Render | None] = Future()

        def look() -> None:
            render = None
            try:
                render = self._host.picture(token, key)
            finally:
                if found.set_running_or_notify_cancel():
                    found.set_result(render)

        self._host.on_ui_thread(look)
        if (render := await asyncio.wrap_future(found)) is None:
            raise web.HTTPNotFound
        return web.Response(body=await asyncio.to_thread(_as_png, render), content_type="image/png")

    async def _photo(self, request: web.Request) -> web.Response:
        """Take one file into the inbox, or say in a sentence why not."""
        if not is_same_secret(request.headers.get("Key", ""), self._link.key):
            raise web.HTTPForbidden
        if request.content_length is None or "Transfer-Encoding" in request.headers:
            raise web.HTTPLengthRequired
        if len(self._uploads) >= CONNECTIONS:
            raise web.HTTPTooManyRequests(text=tr("That was too much at once."))
        sent_id, name = (request.query.get(name, "") for name in ("id", "name"))
        self._uploads.add(request.protocol)
        try:
            if not (inbox := self._host.inbox):
                raise not_open()
            await inbox.receive(sent_id, name, request.content_length, _chunks(request))
            inbox.expect(request.query.get("page", ""), more="more" in request.query)
        except Refusal as why:
            raise web.HTTPConflict(text=str(why)) from None
        except (ConnectionError, TimeoutError):
            raise web.HTTPRequestTimeout(text="") from None
        finally:
            self._uploads.discard(request.protocol)
            self._host.on_ui_thread(self._host.update)
        return web.Response(status=204)


async def _chunks(request: web.Request) -> AsyncIterator[bytes]:
    """Yield a request's body as it comes. A phone that stalls raises a TimeoutError."""
    while chunk := await asyncio.wait_for(request.content.readany(), _STALLED_SECONDS):
        yield chunk


def _as_png(render: Render) -> bytes:
    """Draw a picture, and encode its pixels without any text that its file had."""
    plain = render().convertToFormat(QImage.Format.Format_ARGB32)
    return png_of(QImage(plain.constBits(), plain.width(), plain.height(), plain.format()))
