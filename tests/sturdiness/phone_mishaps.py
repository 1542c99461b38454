"""Games on phones in Chromium, with mishaps at random moments.

    python -m tests.sturdiness.phone_mishaps --games 200 --seed 1

The real page gives the commands. A mishap follows a command at once, before any answer. It fails
unless the sessions have carried out exactly the commands given, in order, and saved their result.
"""

import argparse
import asyncio
import os
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import msgspec
from playwright.async_api import async_playwright

from macroscope_desktop.family.household import Household
from macroscope_desktop.phones.hub import Hub
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.ui.shell import app
from tests.phones.browser import FLAGS, chromium, named_link
from tests.phones.wire import until, with_qt
from tests.ui.break_the_code.tables import code, dealt, game

MISHAPS = ("sleep", "reload", "lost command", "lost answer", "second tab", "restart")
TINY = {"width": 60, "height": 60}  # nobody looks, and painting is slow
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
FIND_APP = f"""async () => {{
  const {{ prototype }} = (await import("/connection.js")).Connection, watch = prototype.watch;
  prototype.watch = function () {{ window.app = this; watch.call(this); }};
  while (!window.app) {{ {WAKE}; await new Promise((then) => setTimeout(then, 5)); }}
}}"""
MUTE, DEAF = "app.socket.send = () => {};", "app.socket.onmessage = null;"
# What the page does just before and just after the command.
AROUND = {
    "sleep": (MUTE + DEAF, f"app.heard -= 600000; {WAKE}"),
    "lost command": (MUTE, f"app.socket.close(); {WAKE}"),
    "lost answer": (DEAF, f"app.socket.close(); {WAKE}"),
    "reload": (DEAF, ""),
    "second tab": (DEAF, "window.open(location.href);"),  # which copies the unanswered commands
}


class Evening:
    """Two players' phones, and an app that may be restarted."""

    def __init__(self, folder, contexts, chance, mishaps):
        self.folder, self.contexts, self.chance, self.mishaps = folder, contexts, chance, mishaps
        self.pages, self.port, self.counts = [], 0, Counter()

    async def start_app(self, save=None):
        """Opens this save or else the unfinished one, and has both phones scan the new code."""
        self.household = Household(self.folder)
        self.hub = Hub(None, lambda: self.session.seats)
        self.hub.turn_on(link := named_link(self.port), {})
        self.port = link.listener.getsockname()[1]
        self.open(save or self.household.saves.unfinished()[0])
        self.pages = self.pages or [await context.new_page() for context in self.contexts]
        for page, player in zip(self.pages, self.session.seats, strict=True):
            await page.goto(link.url.replace("#", f"?run={self.counts['restart']}#"))
            await page.evaluate(FIND_APP)
            await page.get_by_role("button", name=player.name).dispatch_event("click")
            await until(lambda: self.hub.asking)
            self.hub.answer(player, yes=True)

    def stop_app(self):
        self.hub.turn_off()
        assert self.household.writer.flush()

    def open(self, save):
        self.session = session = BreakTheCode(self.household, save, Mode.PLAY)
        session.record.autosave()
        act = session.act

        def noted(seat, command):
            act(seat, command)
            self.done[seat].append(command)

        session.act = noted
        self.hub.follow(session)

    async def play(self, save):
        self.given, self.done = ([], []), ([], [])
        if self.pages:
            self.open(save)
        else:
            await self.start_app(save)
        for seat in (0, 1):
            for marker in (0, 1, 0, 1):
                at, sign = self.chance.randrange(5), str(self.chance.randrange(10))
                await self.give(marker, do="circle", page=1 - marker, position=at, sign=sign)
            way = self.session.sight().public.questions[0]
            await self.give(seat, do="ask-card", card=way.card, number=way.number)
            await self.settle()
        for seat in (0, 1):
            await self.give(seat, do="start-guess")
            await self.give(seat, do="lay-out", slots=code(self.session, seat))
            await self.give(seat, do="propose", may_restart=False)
            await self.settle()
            await self.give(seat, do="confirm", may_restart=False)
            await self.settle()
        assert self.session.sight().public.winners == (0, 1)
        self.session.record.finish()

    async def give(self, seat, may_restart=True, **command):
        mishap = next(self.mishaps, None)
        mishap = None if mishap == "restart" and not may_restart else mishap
        page, (before, after) = self.pages[seat], AROUND.get(mishap, ("", ""))
        self.counts.update(["commands", *filter(None, [mishap])])
        self.given[seat].append(msgspec.convert(command, self.session.commands))
        moment = f"app.frame.moment.split(' ')[0] == {self.session.record.position}"
        await self.wait(page, f"app.online && app.frame.scene == 'game' && {moment}")
        script = f"command => {{ {before} app.act(command); {after} }}"
        if mishap == "second tab":
            async with page.context.expect_page() as opened:
                await page.evaluate(script, command)
            self.pages[seat] = await opened.value
            await self.pages[seat].wait_for_url(page.url)
            await self.pages[seat].evaluate(FIND_APP)
            await page.evaluate(f"() => {{ app.heard = 0; {WAKE} }}")
            await self.wait(page, "!app.outbox.length")
            await page.close()
            return
        await page.evaluate(script, command)
        if mishap == "reload":
            await page.reload()
            await page.evaluate(FIND_APP)
        elif mishap == "restart":
            await self.restart()

    async def restart(self):
        """What had not reached the app was never shown as made, so its player gives it again."""
        self.stop_app()
        before = save_of(self.session), self.session.sight(0).draft, self.session.sight(1).draft
        await self.start_app()
        after = save_of(self.session), self.session.sight(0).draft, self.session.sight(1).draft
        assert (before[0].moves, before[0].extras) == (after[0].moves, after[0].extras)
        assert before[1:] == after[1:]
        for seat, given in enumerate(self.given):
            in_the_air = given[len(self.done[seat]) :]
            del given[len(self.done[seat]) :]
            for command in in_the_air:
                self.counts["in the air at a restart"] += 1
                await self.give(seat, may_restart=False, **msgspec.to_builtins(command))

    async def wait(self, page, condition):
        async with asyncio.timeout(120):
            while not await page.evaluate(f"() => Boolean({condition})"):
                await asyncio.sleep(0.01)

    async def settle(self):
        for page in self.pages:
            await self.wait(page, "!app.outbox.length")
        assert self.done == self.given


@with_qt
async def run(folder, games, seed, mishaps=None):
    """Returns how often each mishap came. `mishaps` names those of the first commands."""
    chance = Random(seed)
    by_chance = (chance.choice(MISHAPS) if chance.random() < 0.1 else None for _ in count())
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        contexts = [await browser.new_context(viewport=TINY) for _ in range(2)]
        evening = Evening(folder, contexts, chance, iter(mishaps or by_chance))
        try:
            for number in range(games):
                deal = dealt(2, seed + number)
                await evening.play(game([0, 0], assistant=Assistant.OFF, deal=deal))
        finally:
            evening.stop_app()
        return evening.counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.application()
    with tempfile.TemporaryDirectory() as folder:
        counts = run(Path(folder), arguments.games, arguments.seed)
    print(f"{arguments.games} games, nothing lost or made twice: {dict(counts)}")


if __name__ == "__main__":
    main()
