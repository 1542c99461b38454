"""All at once on phones: a game by touch, and every byte with the secrets swapped."""

from itertools import count

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage, QPainter

from macroscope_desktop.phones import connection, link
from macroscope_desktop.phones.games.all_at_once import AllAtOnceAdapter
from macroscope_desktop.sessions import hidden_picture
from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.set_up import Choices, new_game
from macroscope_desktop.sessions.all_at_once.sight import Step
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.system import background
from tests.phones import wire
from tests.phones.browser import LARGE, SMALL, pocket
from tests.phones.wire import room, until, with_qt
from tests.ui.all_at_once.tables import TOOLS, family, sit_down


@with_qt
async def test_a_parent_types_and_a_child_who_cannot_read_picks_a_picture(launch):
    driver = launch(size=(1280, 720))
    game = sit_down(driver, rounds=1).session
    card = game.dealing.card
    async with pocket(driver) as phones:
        dad, mia = await phones.join("Dad", LARGE), await phones.join("Mia", SMALL)
        await dad.tap("window-0")
        await until(lambda: game.sight().table.turn == 1)
        driver.press("window-1")
        await mia.page.locator(".window img").nth(1).wait_for()
        await mia.look("lid")
        await mia.tap("hand")
        await dad.tap("hand")
        await dad.button("text").fill(card.name)
        await mia.look("in-words")
        await dad.page.wait_for_function("sessionStorage.typing?.length > 8")
        await dad.page.reload()
        await dad.page.locator('[name="hand"], [name="text"]').wait_for()
        if await dad.button("hand").count():  # unless it was back before the app missed it
            await dad.tap("hand")
        assert await dad.button("text").input_value() == card.name
        await mia.tap("cancel")
        await dad.tap("lock")
        await dad.button("take-back").wait_for()
        await dad.look("locked")
        driver.press("hand-1", "pass")
        for window in range(2, 8):
            if phone := {0: dad, 2: mia}.get(game.sight().table.turn):
                await phone.tap(f"window-{window}")
            else:
                driver.press(f"window-{window}")
            await until(lambda n=window: n in game.sight().table.opened)
        await mia.button("offer-5").wait_for()
        await mia.look("pictures")
        assert not driver.pressable("offer-") and not await dad.button("offer-0").count()
        right = [offer.name for offer in game.sight(2).offers].index(card.name)
        await mia.tap(f"offer-{(right + 1) % 6}", "take-back", f"offer-{right}")
        await until(
            lambda: game.sight().guess_of(2) and game.sight(2).guess_of(2).text == card.name
        )
        await mia.tap("reveal")
        await mia.page.get_by_role("img", name="Guessed right").wait_for()
        await mia.look("revealed")
        assert game.record.over and [bool(gain) for gain in game.sight().gains] == [
            True,
            False,
            True,
        ]
        await dad.tap("finish")
        await mia.shows(" wins!")


@with_qt
async def test_phones_run_a_whole_card_and_nobody_gets_up(launch):
    driver = launch(size=(1280, 720))
    driver.shell.router.play(new_game(family(2), Choices(selection=TOOLS), first=0, seed=7))
    game = driver.shell.screens[-1].session
    async with pocket(driver) as phones:
        dad, ben = await phones.join("Dad", LARGE), await phones.join("Ben", SMALL)
        await ben.tap("deal")
        await dad.tap("window-0", "hand", "aloud")
        await ben.tap("hand")
        await ben.button("text").fill("zeugma")
        await ben.look("typing")
        await ben.tap("lock")
        await dad.tap("reveal")
        await ben.button("right").wait_for()
        await ben.look("judge")
        await dad.tap("wrong", "overrule-1")
        await ben.shows("zeugma: Don't count")
        await ben.look("scored")
        await dad.tap("deal")
        await until(lambda: game.sight().dealt == 2)
    assert game.sight().table.scores == (0, 12)


@with_qt
async def test_a_phone_has_only_the_tables_buttons_that_it_is_shown_and_each_acts_once(household):
    game = AllAtOnce(household, new_game(family(2), Choices(selection=TOOLS), first=0, seed=7))
    game.act(None, do.Deal())
    await until(lambda: game.sight().step is Step.PLAY)
    for seat, command in ((0, do.Open(0)), (0, do.Guess()), (1, do.Guess("owl"))):
        game.act(seat, command)
    async with room(game) as here:
        speaker, typist = [await here.seat(player) for player in game.seats]
        assert await typist.act("reveal") and game.sight().speakers
        assert await speaker.act("reveal") == ""
        assert await speaker.act("reveal") and not game.sight().step.revealed
        game.act(None, do.Reveal())
        for phone, right in ((speaker, True), (typist, False)):
            assert await phone.act("judge", player=0, right=right), "it is in their own interest"
        assert await typist.act("judge", player=0, right=True) == ""
        assert await typist.act("overrule", player=0, right=False)
        assert await typist.act("overrule", player=1, right=True)
        assert [bool(gain) for gain in game.sight().gains] == [True, False]


@with_qt
async def test_the_lid_goes_on_when_the_last_tab_of_a_raised_hand_drops_off(household):
    game = AllAtOnce(household, new_game(family(), Choices(selection=TOOLS), first=0, seed=7))
    game.act(None, do.Deal())
    await until(lambda: game.sight().step is Step.PLAY)
    game.act(0, do.Open(0))
    async with room(game) as here:
        mia = await here.seat(game.seats[2])
        tab = await here.visit(mia.frame["token"])
        await mia.act("hand", raised=True)
        await mia.socket.close()
        await tab.catch_up()
        assert game.sight().hands == (2,)
        await tab.socket.close()
        await until(lambda: not game.sight().hands)


def painted(colour):
    """Draws every card alike under the first eight windows, and in `colour` under the others."""

    def face(_card, side, *_):
        image = QImage(side, side, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            painter.fillRect(0, side * 3 // 4, side, side, QColor(colour))
        return image

    return face


async def received(household, monkeypatch, save, swapped):
    """Returns all that Dad and a visitor get, whatever picture they ask for, before the reveal."""
    secrets = count()
    monkeypatch.setattr(link.secrets, "token_urlsafe", lambda _: f"secret-{next(secrets)}")
    monkeypatch.setattr(wire, "_ids", count())
    monkeypatch.setattr(hidden_picture, "face_in_look", painted("red" if swapped else "blue"))
    game = AllAtOnce(household, save)
    game.picture.is_ready()
    await until(lambda: not background.is_busy())
    async with room(game) as here:
        dad, ben, mia = seated = [await here.seat(player) for player in game.seats]
        guest = await here.visit()
        steps = [(seated[n % 3], "open", {"window": n}) for n in range(8)]
        steps.insert(2, (ben, "guess", {"text": "saw" if swapped else "a hammer"}))
        for phone, verb, fields in (*steps, (mia, "choose", {"place": int(swapped)})):
            assert await phone.act(verb, **fields) == ""
            for each in (*seated, guest):
                await each.catch_up()
        keys = ["card-1", *(f"window-1-{n}" for n in range(12))]
        keys += [offer["key"] for offer in dad.view["offers"]]
        pictures = [await each.picture(key) for each in (dad, guest) for key in keys]
        assert sum(map(bool, pictures)) >= 8 + 6
        return dad.heard, guest.heard, pictures


@pytest.fixture
def both(household, monkeypatch):
    """Plays one game twice. The hidden card is another of the same six, and so are the guesses."""
    monkeypatch.setattr(connection, "MESSAGES_A_SECOND", 10_000)
    wire.frames_without_delay(monkeypatch)

    @with_qt
    async def play():
        game = AllAtOnce(household, new_game(family(), Choices(selection=TOOLS), first=0, seed=7))
        game.act(None, do.Deal())
        await until(lambda: game.sight().step is Step.PLAY)
        save, other = (
            save_of(game),
            next(c for c in game.dealing.offers.cards if c != game.dealing.card),
        )
        swapped = replace(save, moves=({**save.moves[0], "card": other.id},))
        assert AllAtOnce(household, swapped).dealing.card == other
        return [await received(household, monkeypatch, s, s is swapped) for s in (save, swapped)]

    return play


def test_no_byte_depends_on_the_hidden_card_or_anothers_guess(both):
    first, second = both()
    assert first == second


def test_planted_covered_pixels_are_found(both, monkeypatch):
    def leaky(self, seat, key):
        return self.session.picture._faces.in_look.copy

    monkeypatch.setattr(AllAtOnceAdapter, "picture", leaky)
    first, second = both()
    assert first[:2] == second[:2] and first[2] != second[2]
