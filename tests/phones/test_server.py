"""The server's promises, over real sockets on loopback."""

import asyncio
import json
import threading
from random import Random

import aiohttp
import msgspec
import pytest
from PySide6.QtGui import QImage

from macroscope_desktop.phones import connection, server
from macroscope_desktop.phones.games.break_the_code import CodeAdapter
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from tests.phones.wire import room, until, with_qt

MARK = {"page": None, "position": 0, "sign": "7"}


def marks(session, seat):
    return session.sight(seat).desk.pad.memo.marks


def card(session):
    return msgspec.structs.asdict(session.sight().public.questions[0])


@with_qt
async def test_without_the_key_there_is_only_the_empty_page(session):
    async with room(session) as here:
        ada = await here.seat(session.seats[0])
        for key in ("", "wrong", "é", here.hub.link.key[:-1]):
            stranger = await here.visit(ada.frame["token"], key=key)
            await stranger.reader
            assert [json.loads(text) for text in stranger.heard] == [
                {"is": "refused", "text": "Scan the code that the computer shows.", "final": True}
            ]
        page = await ada.get("/")
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        for path in (
            "/%2e%2e/cards/animals.tsv",
            "/cards/animals.tsv",
            "/lib/%2e%2e/x.js",
            "/a.js",
        ):
            assert (await ada.get(path)).status == 404


@with_qt
async def test_host_and_origin_must_match_exactly(session):
    async with room(session) as here:
        phone, host = await here.visit(), here.hub.link.host
        for wrong in ("elsewhere.test", "127.0.0.1", f"{host}.elsewhere.test"):
            assert (await phone.get("/", headers={"Host": wrong})).status == 403
        for wrong in ("null", f"https://{host}", f"http://{host}0", "http://elsewhere.test"):
            assert (await phone.get("/", headers={"Origin": wrong})).status == 403
            assert (await phone.post_photo(b"x", Origin=wrong))[0] == 403
        for wrong in (None, "http://elsewhere.test"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await here.http.ws_connect(f"{phone.origin}/socket", origin=wrong)
        async with here.http.ws_connect(
            f"{phone.origin}/socket", origin=phone.origin, compress=15
        ) as socket:
            assert not socket.compress


@with_qt
async def test_a_seat_needs_the_table_and_can_be_revoked(session):
    ada = session.seats[0]
    async with room(session) as here:
        first, second = await here.visit(), await here.visit()
        await first.say("pick", player=ada.id)
        await until(lambda: first.view["picked"])
        assert await first.act("cross", **MARK)
        await second.say("pick", player=ada.id)
        await until(lambda: second.refused)
        here.hub.answer(ada, yes=True)
        token = await until(lambda: first.frame["token"])
        tab = await here.visit(token)
        assert await tab.act("cross", **MARK) == ""
        assert not second.frame["token"]

        replacement = await here.seat(ada)
        assert replacement.view["desk"]["pages"][0]["positions"][0]["states"]["R7"] == "crossed"
        assert await first.act("undo") and first.frame["scene"] == "join"
        assert (await here.visit(token)).frame["scene"] == "join"
        here.hub.take_back(ada)
        assert await replacement.act("undo")
        assert len(marks(session, 0)) == 1 and here.hub.seated == {}


@with_qt
async def test_a_repeated_or_stale_command_does_nothing(session, household):
    async with room(session) as here:
        ada, ben = [await here.seat(player) for player in session.seats[:2]]
        circle = ada.envelope({"do": "circle", **MARK})
        late_mark, late_call = (ben.envelope(c) for c in (circle["command"], {"do": "raise-hand"}))
        for phone in (ada, ada, await here.visit(ada.frame["token"])):
            assert await phone.deliver(circle) == ""
            assert len(marks(session, 0)) == 1
        late_cancel = ben.envelope({"do": "cancel-guess"})
        assert await ada.act("ask-card", **card(session)) == ""
        assert household.saves.unfinished()[0].moves == save_of(session).moves
        assert "moved on" in await ben.deliver(late_call)
        assert "moved on" in await ben.deliver(late_cancel)
        assert await ben.deliver(late_mark) == ""

        last_games = ben.envelope({"do": "cross", **MARK})
        here.hub.follow(rematch := BreakTheCode(household, session.rematch(), Mode.PLAY))
        assert "moved on" in await ben.deliver(last_games)
        assert marks(rematch, 1) == {} and await ben.act("cross", **MARK) == ""


@with_qt
async def test_yes_in_one_tab_does_not_make_the_guess_of_another(session):
    async with room(session) as here:
        ada = await here.seat(session.seats[0])
        await ada.act("start-guess")
        confirmations = []
        for last in ("R4", "B4"):
            await ada.act("lay-out", slots=["R0", "R1", "R2", "R3", last])
            await ada.act("propose")
            confirmations.append(ada.envelope({"do": "confirm"}))
        assert "moved on" in await ada.deliver(confirmations[0])
        assert await ada.deliver(confirmations[1]) == ""


def bad_command(chance, session):
    """One that is malformed, stale, or not Ben's to give."""
    junk = [None, -1, 99, 1e300, 2**70, [], {}, "\0", "R10", "W" * 5000, [[[]]], {"do": "undo"}]
    cross, ask = {"do": "cross", **MARK}, {"do": "ask-card", **card(session)}
    return chance.choice(
        [
            {"command": chance.choice(junk[:-1])},
            {"command": {"do": chance.choice(junk)}},
            {"command": cross | {chance.choice(["position", "sign", "on"]): chance.choice(junk)}},
            {"command": cross | {"seat": 0}},
            {"command": cross | {"page": 1}},
            {"command": ask},
            {"command": {"do": chance.choice(["confirm", "decline", "go-on", "show-centre"])}},
            {"command": {"do": "keep-solving"}},
            {"command": {"do": "lay-out", "slots": [chance.choice(junk)] * 5}},
            {"command": {"do": "raise-hand"}, "moment": str(chance.randrange(2, 99))},
            {"command": cross, "table": chance.choice([-1, 0, 2])},
        ]
    )


def broken(chance, envelope):
    whole = json.dumps({"is": "act", **envelope}).encode()
    return chance.choice(
        [
            whole[: chance.randrange(len(whole))],
            chance.randbytes(chance.randrange(200)),
            whole.replace(b'"act"', b'"frame"'),
            whole.replace(b"command-", b"\xff"),
            whole.replace(b"command-", b"W" * 200),
            whole.replace(b'"command":', b'"seat":0,"command":'),
            whole.replace(b'"command":', b'"command":' + b"[" * 30_000),
        ]
    )


@with_qt
async def test_bad_commands_are_each_refused_and_the_game_goes_on(session, monkeypatch):
    monkeypatch.setattr(connection, "MESSAGES_A_SECOND", 10_000)
    chance, before = Random(1), save_of(session)
    async with room(session) as here:
        ada, ben = [await here.seat(player) for player in session.seats[:2]]
        for _ in range(100):
            assert await ben.deliver(envelope := ben.envelope(**bad_command(chance, session))), (
                envelope
            )
            await ben.socket.send_bytes(broken(chance, ben.envelope({"do": "cross", **MARK})))
        await until(lambda: len(ben.refused) == 100)
        await ben.say("act", **ben.envelope({"do": "write-notes", "text": "W" * 66_000}))
        await ben.reader
        assert ben.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        assert save_of(session) == before
        assert await ada.act("ask-card", **card(session)) == ""
        assert len((await here.visit(ben.frame["token"])).view["history"]) == 1


@with_qt
async def test_too_many_messages_or_connections_are_refused(session):
    async with room(session) as here:
        ada, hasty = await here.seat(session.seats[0]), await here.visit()
        while not hasty.refused and not hasty.socket.closed:
            await hasty.socket.ping()
            await asyncio.sleep(0)
        await hasty.reader
        assert hasty.refused == ["That was too much at once."]
        guests = [await here.visit() for _ in range(16)]
        assert [bool(guest.frame) for guest in guests] == [True] * 15 + [False]
        assert "Too many phones" in guests[-1].refused[0]
        assert await ada.act("cross", **MARK) == ""


@with_qt
async def test_silent_sockets_cannot_keep_phones_out(session, monkeypatch):
    monkeypatch.setattr(server, "SOCKETS", 4)
    async with room(session) as here:
        ada, address = await here.seat(session.seats[0]), here.hub.link.listener.getsockname()
        silent = [await asyncio.open_connection(*address) for _ in range(3)]
        await ada.catch_up()
        assert (await here.visit()).frame
        assert await silent[0][0].read() == b""
        assert await ada.act("cross", **MARK) == ""
        for _, writer in silent:
            writer.close()


@with_qt
async def test_a_phone_that_falls_silent_has_dropped_off_and_keeps_its_seat(session, monkeypatch):
    ada = session.seats[0]
    async with room(session) as here:
        phone = await here.seat(ada)
        states = []
        here.hub.changed.connect(lambda: states.append(here.hub.seated.get(ada)))
        await phone.socket.close()
        await until(lambda: states == [False])
        monkeypatch.setattr(connection, "HEARTBEAT", 1)
        asleep = await here.http.ws_connect(f"{phone.origin}/socket", origin=phone.origin)
        await asleep.send_json(
            {"is": "hello", "key": phone.link.key, "token": phone.frame["token"]}
        )
        await until(lambda: states == [False, True, False])


@with_qt
async def test_pixels_go_only_to_the_seat_that_may_see_them(session, monkeypatch):
    image = QImage(3, 2, QImage.Format.Format_RGB32)
    image.fill(0xFF112233)
    image.setText("Title", "teapot")
    threads = []

    def render():
        threads.append(threading.current_thread())
        return image

    monkeypatch.setattr(CodeAdapter, "picture", lambda _, *at: render if at == (0, "a") else None)
    async with room(session) as here:
        ada, ben = [await here.seat(player) for player in session.seats[:2]]
        query = {"link": ada.link.key, "token": ada.frame["token"], "key": "a"}
        async with here.http.get(f"{ada.origin}/picture", params=query) as response:
            png = await response.read()
        assert QImage.fromData(png).pixel(2, 1) == 0xFF112233 and b"Title" not in png
        assert threading.main_thread() not in threads
        for change in ({"link": ""}, {"token": ""}, {"token": ben.frame["token"]}, {"key": "b"}):
            assert (await ada.get("/picture", params=query | change)).status in (403, 404)


@with_qt
async def test_turning_off_tells_the_phones_and_closes_the_socket(session):
    async with room(session) as here:
        ada, link = await here.seat(session.seats[0]), here.hub.link
        here.hub.turn_off()
        await ada.reader
        assert "Phones are off" in ada.refused[0] and link.listener.fileno() == -1


@with_qt
async def test_a_page_that_comes_back_keeps_its_request_and_gets_its_seat(session):
    ada = session.seats[0]
    async with room(session) as here:
        lost = await here.visit(page="mine")
        await lost.say("pick", player=ada.id)
        sign = await until(lambda: lost.view["sign"])
        assert (await here.visit(page="mine")).view["sign"] == sign == here.hub.sign_of(ada)
        here.hub.answer(ada, yes=True)
        assert (await here.visit(page="mine")).frame["scene"] == "game"
        assert (await here.visit(page="other")).frame["scene"] == "join"


@with_qt
async def test_a_phone_that_is_refused_cannot_keep_interrupting(session):
    async with room(session) as here:
        phone, interruptions, signs = await here.visit(), [], set()
        here.hub.asked.connect(lambda: interruptions.append(1))
        for _ in range(5):
            await phone.say("pick", player=session.seats[0].id)
            signs.add(here.hub.sign_of((await until(lambda: here.hub.asking))[0]))
            here.hub.answer(session.seats[0], yes=False)
        assert (len(interruptions), len(signs)) == (3, 5)


@with_qt
async def test_an_error_in_one_view_stops_no_other_phone(session, monkeypatch):
    view, errors = CodeAdapter.view, []
    async with room(session) as here:
        _, ben = [await here.seat(player) for player in session.seats[:2]]
        monkeypatch.setattr("sys.excepthook", lambda kind, *_: errors.append(kind))
        monkeypatch.setattr(CodeAdapter, "view", lambda self, seat: view(self, seat // seat))
        assert await ben.act("cross", **MARK) == "" and ben.view["desk"]["canUndo"]
    assert not here.hub.link and set(errors) == {ZeroDivisionError}
