"""Turns phones on at the loopback address, fetches the page, and seats one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import aiohttp

from macroscope_desktop.phones.link import Link, listen
from macroscope_desktop.ui.screens.phones.seats_sheet import SeatsSheet
from macroscope_desktop.ui.shared.driver import Driver

_FILES = ("", "theme.css", "lib/preact.js", "lib/nunito.woff2", "games/break-the-code.js")


async def _join(link: Link) -> None:
    """Load the page as a phone does, pick the first animal, and wait for the seat."""
    origin = f"http://{link.host}"
    async with aiohttp.ClientSession(origin, raise_for_status=True) as http:
        for name in _FILES:
            await (await http.get(f"/{name}")).read()
        async with http.ws_connect("/socket", origin=origin) as socket:
            await socket.send_json({"is": "hello", "key": link.key})
            first = (await socket.receive_json())["view"]["people"][0]
            await socket.send_json({"is": "pick", "player": first["id"]})
            while not (await socket.receive_json())["token"]:
                pass


def play(driver: Driver) -> None:
    """Seat a phone from a set-up, offer to take its photos, and turn phones off."""
    driver.press("break-the-code", "phones")
    driver.look("phones-off")
    sheet, link = driver.shell.layer, listen("127.0.0.1:0")
    assert isinstance(sheet, SeatsSheet)
    phones = sheet.phones
    with ThreadPoolExecutor(1) as thread:
        try:
            phones.turn_on(link)
            joining = thread.submit(asyncio.run, _join(link))
            driver.wait_for(lambda: phones.hub.asking or joining.done(), "a phone asks for a seat")
            if not joining.done():
                driver.look("phones-asking")
                driver.press("theirs")
            driver.wait_for(joining.done, "the phone is given its seat")
            joining.result()
            driver.look("phones-seated")
            driver.press("send-photos")
            driver.look("phones-photos")
            driver.press("no", "phones", "turn-off", "back")
        finally:
            phones.hub.turn_off()
