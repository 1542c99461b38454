"""Whatever a seated phone sends, it gets an answer, and the game can be saved and opened."""

import json
from random import Random
from typing import get_args

import pytest
from msgspec import inspect

from macroscope_desktop.phones import connection
from macroscope_desktop.rules.record import replay
from macroscope_desktop.storage.saves import read_save
from tests.phones.wire import room, until, with_qt
from tests.storage.test_fuzz import spoiled
from tests.sturdiness.fuzzing import tries
from tests.sturdiness.monkey import WITH_PHONES, start_game
from tests.sturdiness.phones import WORDS, invent, texts_in
from tests.ui.conftest import launch as launch


@pytest.mark.parametrize("game", WITH_PHONES)
@with_qt
async def test_fuzzed_messages(launch, data, monkeypatch, game):
    monkeypatch.setattr(connection, "MESSAGES_A_SECOND", 10**6)
    chance, driver = Random(5), launch()
    start_game(driver, game)
    session = driver.shell.screens[-1].session
    async with room(window=driver.shell) as here:
        phone = await here.seat(session.seats[0])
        for _ in range(tries(30)):
            kind = inspect.type_info(chance.choice(get_args(session.commands)))
            command = invent(kind, chance, [*WORDS, *texts_in(phone.view)])
            sound = json.dumps({"is": "act", **phone.envelope(command)}).encode()
            phone.done.clear()
            phone.refused.clear()
            await phone.socket.send_bytes(spoiled(sound, chance))
            await until(lambda: phone.done or phone.refused)
        assert phone.frame["scene"] == "game"
    session.record.autosave()
    assert driver.shell.household.writer.flush()
    [save] = data.glob("*/*.macrogame")
    replay(read_save(save))
