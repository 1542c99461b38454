"""The window's side: turning phones on, and a table that some have left for their phones."""

import asyncio
import socket
import subprocess
import sys
import urllib.request
from unittest.mock import Mock

from macroscope_desktop.phones import addresses
from macroscope_desktop.phones.messages import Pick
from macroscope_desktop.storage.folders import INBOX
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.screens.break_the_code.self_test import press, table
from macroscope_desktop.ui.screens.phones import invitation
from tests.phones.wire import room, until, with_qt
from tests.ui.break_the_code.tables import asks, open_desk, sit_down


def texts(driver):
    return [each.text() for each in driver.shell.layer.findChildren(Label) if each.isVisible()]


def test_nothing_listens_before_the_firewall_is_explained(launch, monkeypatch):
    monkeypatch.setattr(addresses, "candidates", lambda: ["127.0.0.1:0", "127.0.0.2:0"])
    monkeypatch.setattr(invitation, "PATIENCE", 0)
    driver = launch()
    driver.press("decks", "phones")
    hub = driver.shell.router.phones.hub
    assert not hub.link and any("accept connections" in text for text in texts(driver))
    driver.press("turn-on")
    first = hub.link
    driver.wait_for(lambda: "No phone has come yet. Check these:" in texts(driver), "a checklist")
    driver.look("phones-checklist")
    stand_in = socket.create_server(("127.0.0.1", 0))  # not every system has 127.0.0.2
    monkeypatch.setattr(socket, "create_server", lambda _: stand_in)
    driver.press("other-address")
    assert hub.link.host.startswith("127.0.0.2:") and first.listener.fileno() == -1
    assert f"http://{hub.link.host}/\n#{hub.link.key}" in texts(driver)
    driver.press("turn-off")
    assert not hub.link


def test_a_computer_off_the_network_says_so(launch, monkeypatch):
    monkeypatch.setattr(addresses, "candidates", list)
    driver = launch()
    driver.press("decks", "phones", "turn-on")
    assert any("not on a home network" in text for text in texts(driver))


@with_qt
async def test_a_seat_on_a_phone_has_no_curtain_and_can_be_taken_back(launch):
    driver = launch(size=(1280, 720))
    session = sit_down(driver, [0, 0, 0])
    open_desk(driver, 0)
    async with room(window=driver.shell) as here:
        phone = await here.visit()
        await phone.say("pick", player="p0")
        await until(lambda: here.hub.asking)
        driver.press("theirs")
        await until(lambda: phone.frame["scene"] == "game")
        assert not driver.shell.sheets and "On a phone" in texts(driver)
        assert not {"open", "screen-0", "call-0"} & {*driver.pressable()}
        assert not driver.pressable("card-") and driver.can_press("screen-1")
        driver.look("phones-mixed-table")
        await phone.act("circle", page=None, position=0, sign="7")
        await phone.act("start-guess")
        await phone.act("lay-out", slots=["R0", None, None, None, None])
        await phone.socket.close()
        await until(lambda: "Phone is away" in texts(driver))
        press(driver, "phones", "take-back-p0", "done", "open", "show")
        sight = table(driver).sight
        assert sight.desk.pad.memo.marks and sight.draft.slots[0] == "R0"
        assert session.sight().looks[0] == 2


@with_qt
async def test_after_a_restart_a_game_that_was_on_phones_asks_to_scan_again(launch):
    driver = launch()
    session = sit_down(driver, [0, 0], moves=asks(2, 1))
    session.record.autosave()
    async with room(window=driver.shell) as here:
        await here.seat(session.seats[0])
        driver.shell.ending.emit()
    driver = launch()
    driver.shell.router.play(*driver.shell.household.saves.unfinished())
    hub = driver.shell.router.phones.hub
    assert not hub.link and "open" not in driver.controls()
    driver.press("turn-on")
    hub.arrive(page := Mock(), "", "")
    hub.hear(page, Pick(session.seats[1].id))
    driver.process_events()
    assert any("secrets" in text for text in texts(driver))
    assert not main_button(driver.shell.layer) and not driver.find("theirs").hasFocus()
    driver.press("not-theirs", "done")
    assert not driver.shell.household.settings.games_on_phones
    hub.turn_off()


@with_qt
async def test_a_game_with_no_page_stays_at_the_computer(launch):
    driver = launch()
    driver.press("break-the-code", "seat-0", "seat-1")
    async with room(window=driver.shell) as here:
        phone = await here.visit()
        await phone.say("pick", player=phone.view["people"][2]["id"])
        await until(lambda: here.hub.asking)
        driver.press("theirs")
        signs = [driver.find(f"seat-{n}").accessibleDescription() for n in range(3)]
        assert signs == ["", "", "On a phone"]
        driver.press("play")
        await until(lambda: phone.frame["scene"] == "game")
        assert len(phone.view["faces"]) == 3, "picking an animal has seated it"
        driver.press("leave", "probe", "play")
        await until(lambda: phone.view["prompt"] == "Look at the computer.")
        assert driver.shell.screens[-1].phones == {}


def test_with_phones_off_none_of_their_code_is_loaded():
    script = (
        "import sys; from macroscope_desktop.family.household import Household;"
        "from macroscope_desktop.storage.folders import data_folder;"
        "from macroscope_desktop.ui.shell import app, window;"
        "from macroscope_desktop.ui.shared.driver import Driver;"
        "app.application(); shell = window.MainWindow(Household(data_folder())); shell.show();"
        "driver = Driver(shell); driver.press('break-the-code', 'seat-0', 'seat-1', 'play');"
        "driver.find('phones'); shell.close(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "macroscope_desktop.sessions.break_the_code.session" in loaded
    assert not [n for n in loaded if ".phones" in n or n in ("aiohttp", "segno", "ifaddr")]


def test_the_flag_serves_its_link_and_a_launch_deletes_the_photos_that_a_crash_left(data):
    (left := data / INBOX / "one" / "gran.jpg").parent.mkdir(parents=True)
    left.touch()
    command = [sys.executable, "-m", "macroscope_desktop", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            address, _, key = app.stdout.readline().strip().partition("#")
            assert len(key) == 22 and b"main.js" in direct.open(address, timeout=60).read()
            asyncio.run(until(lambda: not (data / INBOX).exists()))
        finally:
            app.terminate()
    assert app.returncode == 0
