"""A phone without a browser, with which `check.py` joins an installed app."""

import aiohttp

from installers.product import ROOT

_PAGE = ROOT / "assets" / "phone"
_ADDED_BY_THE_BUILD = ("theme.css", "lib/preact.js", "lib/nunito.woff2")


async def join(link: str) -> None:
    """Load every file of the page, pick the first player, and wait until the table is asked."""
    origin, _, key = link.partition("/#")
    names = [path.relative_to(_PAGE).as_posix() for path in _PAGE.rglob("*.*")]
    async with aiohttp.ClientSession(origin, raise_for_status=True) as http:
        for name in (*names, *_ADDED_BY_THE_BUILD):
            await (await http.get(f"/{name}")).read()
        async with http.ws_connect("/socket", origin=origin) as socket:
            await socket.send_json({"is": "hello", "key": key})
            first = (await socket.receive_json())["view"]["people"][0]
            await socket.send_json({"is": "pick", "player": first["id"]})
            while not (await socket.receive_json())["view"]["picked"]:
                pass
