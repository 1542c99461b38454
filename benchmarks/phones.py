"""From a tap on a phone to the table's frame and to every phone, beside a bare WebSocket echo.

    python -m benchmarks.phones

Eight phones, two for each seat of Break the Code, run in another process on loopback. The tap is
"I know it!", which changes every screen. It is timed at rest, and while all eight mark their pads
as fast as a pen sends strokes. Then eight draw at once. No other screen may show a stroke, so each
is timed until its own phone has it back. The window is real, and offscreen if there is no display.
"""

import asyncio
import json
import os
import re
import statistics
import tempfile
import time
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from threading import Thread

import aiohttp
from aiohttp import web

from macroscope_desktop.phones.link import listen

TAPS, STROKES_A_SECOND, IN_FLIGHT = 200, 20, 20
_ids = count()


class Phone:
    async def connect(self, http, origin, key, token="", player=None):
        self.socket = await http.ws_connect(f"{origin}/socket", origin=origin)
        await self.socket.send_json({"is": "hello", "key": key, "token": token})
        if player:
            await self.socket.send_json({"is": "pick", "player": player})
        while not (frame := await self.socket.receive_json())["token"]:
            pass
        self.frame, self.saw, self.wanted = frame, None, None
        self._window = asyncio.Semaphore(IN_FLIGHT)  # as the page has
        self._sent, self.answered = [], []
        self.reader = asyncio.create_task(self._read())
        return self

    async def _read(self):
        async for message in self.socket:
            if message.data.startswith('{"is":"done"'):
                self._window.release()
                assert message.data.endswith('"refusal":""}'), message.data
                self.answered.append(time.monotonic() - self._sent.pop(0))
            elif self.saw and not self.saw.done() and '"prompt"' in message.data:
                is_calling = re.search('"prompt":"(Who else|Waiting)', message.data)
                if bool(is_calling) == self.wanted:
                    self.saw.set_result(time.monotonic())

    async def act(self, **command):
        shown = {name: self.frame[name] for name in ("table", "moment")}
        act = {"is": "act", "id": str(next(_ids)), "command": command, **shown}
        self._sent.append(time.monotonic())
        await self._window.acquire()
        await self.socket.send_str(json.dumps(act))

    async def scribble(self, start):
        await asyncio.sleep(start)
        for step in count():
            at, on = step % 4, step % 8 < 4
            await self.act(do="cross", page=None, position=at, sign=str(int(start * 160)), on=on)
            await asyncio.sleep(1 / STROKES_A_SECOND)


async def draw(phone, start):
    """Draws for 20 seconds without a pause: lines of one second, with 60 points each."""
    await asyncio.sleep(start)
    await phone.act(do="pick", place=0)
    for step in range(20 * STROKES_A_SECOND):
        points = [[(step * 7 + n) % 1000, (step * 3 + n) % 1000] for n in range(3)]
        if step % STROKES_A_SECOND:
            await phone.act(do="extend", points=points)
        else:
            await phone.act(do="draw", stroke=["#22313a", 20, points])
        await asyncio.sleep(1 / STROKES_A_SECOND)


async def visit_to_draw(origin, key, _echo_port):
    async with aiohttp.ClientSession() as http:
        phones = [await Phone().connect(http, origin, key, player=f"id-{n}") for n in range(8)]
        await asyncio.gather(*(draw(phone, n / 160) for n, phone in enumerate(phones)))
        await asyncio.sleep(1)
        return [seconds for phone in phones for seconds in phone.answered]


async def time_taps(phones, echo):
    """Returns for each tap when it was made, when the last phone had it, and an echo's time."""
    taps = []
    for tap in range(TAPS):
        for phone in phones:
            phone.saw, phone.wanted = asyncio.Future(), tap % 2 == 0
        start = time.monotonic()
        await phones[0].act(do="raise-hand", up=tap % 2 == 0)
        last = max(await asyncio.gather(*(phone.saw for phone in phones)))
        await asyncio.sleep(0.06)
        before = time.monotonic()
        await echo.send_str("tap")
        await echo.receive()
        taps.append((start, last, time.monotonic() - before))
    return taps


async def first_load(http, origin):
    """Adds up the page with all that it names, the game's module and every face."""
    wanted, sizes = {"/", "/games/break-the-code.js"}, {}
    wanted |= {f"/faces/animal-{n}.svg" for n in range(12)}
    wanted |= {f"/icons/{path.name}" for path in Path("assets/icons").iterdir()}
    while wanted := wanted - sizes.keys():
        async with http.get(origin + (path := wanted.pop()), raise_for_status=True) as response:
            sizes[path] = len(body := await response.read())
        for name in re.findall(rb"""["(](\.{0,2}/[\w./-]+\.(?:js|css|svg|woff2))[")]""", body):
            wanted.add(response.url.join(type(response.url)(name.decode())).path)
    return sum(sizes.values())


async def visit(origin, key, echo_port):
    async with aiohttp.ClientSession() as http:
        size = await first_load(http, origin)
        phones = [await Phone().connect(http, origin, key, player=f"p{n}") for n in range(4)]
        phones += [await Phone().connect(http, origin, key, p.frame["token"]) for p in phones]
        echo = await http.ws_connect(f"http://127.0.0.1:{echo_port}")
        at_rest = await time_taps(phones, echo)
        pens = [asyncio.create_task(p.scribble(n / 160)) for n, p in enumerate(phones)]
        busy = await time_taps(phones, echo)
        assert all(pen.cancel() for pen in pens), "a phone has stopped marking"
        return size, {"at rest": at_rest, "all eight marking": busy}


def run_phones(visit, *arguments):
    return asyncio.run(visit(*arguments))


def serve_echo(listener):
    async def echo(request):
        await (socket := web.WebSocketResponse()).prepare(request)
        async for message in socket:
            await socket.send_str(message.data)
        return socket

    (app := web.Application()).router.add_get("/", echo)
    web.run_app(app, sock=listener, handle_signals=False, print=None)


def open_table(folder):
    """Returns the window, and a list that gets the time of each frame with a new top line."""
    from PySide6.QtCore import QEvent, QObject, QTimer

    from macroscope_desktop.family.household import Household
    from macroscope_desktop.ui.shell.window import MainWindow
    from tests.ui.break_the_code.tables import Assistant, asks, game

    household, frames = Household(folder), []
    household.change_settings(sound=False, language="en")
    shell = MainWindow(household)
    shell.show()
    shell.router.play(game([0] * 4, moves=asks(4, 4), assistant=Assistant.OUTRIGHT))

    class Watch(QObject):
        text = ""

        def eventFilter(self, prompt, event):
            if event.type() == QEvent.Type.Paint and prompt.text() != self.text:
                self.text = prompt.text()
                QTimer.singleShot(0, lambda: frames.append(time.monotonic()))  # once it is whole
            return False

    shell.screens[-1].prompt.installEventFilter(Watch(shell))
    return shell, frames


def report(name, taps, frames):
    times = {
        "the table's frame": [frames[bisect(frames, start)] - start for start, _, _ in taps],
        "the last phone": [last - start for start, last, _ in taps],
        "bare echo": [echo for _, _, echo in taps],
    }
    for what, seconds in times.items():
        print_times(name, what, seconds)


def print_times(name, what, seconds):
    cuts = statistics.quantiles(seconds, n=100)
    print(f"{name:18}{what:18} median {cuts[49] * 1000:6.1f} ms, 99% {cuts[98] * 1000:6.1f} ms")


def serve(qt, phones, visit, echo):
    """Lets phones in another process join and play, and returns what they have measured."""
    from PySide6.QtCore import QTimer

    phones.turn_on(link := listen("127.0.0.1:0"))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        running = pool.submit(run_phones, visit, f"http://{link.host}", link.key, echo)
        (timer := QTimer()).timeout.connect(lambda: running.done() and qt.exit())
        timer.start(200)
        qt.exec()
        timer.stop()
    return running.result()


def main():
    from macroscope_desktop.sessions.draw_and_guess.set_up import Choices, new_game
    from macroscope_desktop.ui.shell import app
    from tests.ui.all_at_once.tables import family

    if not app.has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt, echo = app.application(), listen("127.0.0.1:0").listener
    Thread(target=serve_echo, args=(echo,), daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        shell, frames = open_table(Path(folder))
        phones, port = shell.router.phones, echo.getsockname()[1]
        phones.hub.asked.connect(lambda: phones.confirm(phones.hub.asking[0]))
        size, runs = serve(qt, phones, visit, port)
        print(f"First load, with every animal and icon: {size / 1000:.0f} kB")
        for name, taps in runs.items():
            report(name, taps, frames)
        shell.router.play(new_game(family(8), Choices(), seed=1))
        print_times("all eight drawing", "their own phone", serve(qt, phones, visit_to_draw, port))
        shell.shut_down()


if __name__ == "__main__":
    main()
