"""Whole games and uploads by touch, in a real browser beside the real window."""

from random import Random

from PIL import Image

from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import Mark
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.ui.screens.break_the_code.self_test import press, table
from tests.phones.browser import LARGE, SMALL, TABLET, pocket
from tests.phones.wire import until, with_qt
from tests.sturdiness import phone_mishaps
from tests.ui.break_the_code.tables import asks, code, guess, open_desk, sit_down


def marks(session, seat):
    return session.sight(seat).desk.pad.memo.marks


async def ask(phone, session):
    way, before = session.sight().public.questions[0], len(session.sight().public.asked)
    await phone.tap("tab-cards")
    await phone.look("cards")
    await phone.tap(f"card-{way.card}")
    await phone.look("card")
    await phone.page.locator('[name="ask-card"]').first.tap()
    await until(lambda: len(session.sight().public.asked) > before)


async def lay_out(phone, session, seat, tiles):
    await phone.tap("tab-guess")
    await phone.button("slot-0").wait_for()
    await phone.tap(*(f"slot-{at}" for at, t in enumerate(session.sight(seat).draft.slots) if t))
    places = (TILES.index(tile) + tiles[:at].count(tile) for at, tile in enumerate(tiles))
    await phone.tap(*(f"tray-{place}" for place in places))
    await phone.look("guess")
    await phone.tap("propose")
    await phone.button("confirm").wait_for()
    await phone.look("sure")
    await phone.tap("confirm")


@with_qt
async def test_four_people_play_with_nobody_looking_away(launch):
    names = ("Ada", "<b>Ben</b>", "Cleo", "Wilhelmina-Marie")
    driver = launch(size=(1280, 720))
    session = sit_down(driver, [0] * 4, names=names, assistant=Assistant.OUTRIGHT)
    async with pocket(driver) as phones:
        devices = zip(names, (SMALL, LARGE, TABLET, SMALL), strict=True)
        ada, ben, cleo, _ = everybody = [await phones.join(*each) for each in devices]
        assert not table(driver).shared.seats
        for phone in everybody[:3]:
            await ask(phone, session)
            await phone.tap("position-1", "B")
            await phone.look("pad")
            await phone.tap("tab-answers")
            await phone.look("answers")
        await lay_out(ada, session, 0, code(session, 0))
        await cleo.shows("Who else wants to guess now, with Ada?")
        await ben.look("who-else")
        await ben.tap("raise-hand")
        await cleo.shows("Ada and <b>Ben</b>")
        for phone in everybody[2:]:
            await phone.tap("decline")
        await lay_out(ben, session, 1, code(session, 1))
        await until(lambda: session.sight().public.declared == (0, 1))
        await lay_out(cleo, session, 2, session.sight(2).table.rack)
        await everybody[3].tap("decline")
        await cleo.button("show-centre").wait_for()
        await cleo.look("out")
        if not session.record.over:
            await lay_out(everybody[3], session, 3, code(session, 3))
        await ada.shows("share the win!")
        await ada.shows("Ada broke the code after")
        assert not await cleo.page.locator(".cheer").count()
        await ada.look("over")
        assert session.sight().looks == (0,) * 4
        driver.press("finish")
        await ada.shows(driver.shell.screens[-1].headline)
        await ada.look("wait")
        driver.press("rematch")
        await ben.shows("Your turn")


@with_qt
async def test_a_phone_plays_in_german_with_a_computer_and_a_person_at_the_table(launch):
    driver = launch(language="de")
    session = sit_down(driver, [0, 0, 1], assistant=Assistant.OFF, moves=asks(3, 2))
    async with pocket(driver) as phones:
        ada = await phones.join("Ada")
        await ada.shows("Antworten")
        assert await ada.page.evaluate("document.documentElement.lang") == "de"
        session.act(0, do.Cross(None, 0, "7"))  # a whole digit, as at the computer
        await ada.tap("B7", "R9", "position-all", "map-2", "position-4", "circle", "B8")
        await until(lambda: len(marks(session, 0)) == 5)
        assert marks(session, 0) == {
            **dict.fromkeys(("centre/0/R7", "centre/0/R9", "map/2"), Mark.CROSSED),
            **dict.fromkeys(("centre/4/8", "centre/4/B"), Mark.CIRCLED),
        }
        await ada.shows("Drück auf das, was nicht an Stelle e steht.")
        await ada.look("de-pad")
        await ada.tap("tab-rules")
        await ada.shows("Den Notizblock siehst nur du.")
        await ada.look("de-rules")
        await ada.tap("tab-pad")
        await ada.tap(*["undo"] * 5, "hint")
        await ada.button("close-hint").wait_for()
        await ada.tap("hint")
        await until(lambda: session.sight(0).desk.hint.makes_marks)
        await ada.look("de-hint")
        await ada.tap("go-on")
        await ada.shows("Wir warten auf Ben")
        press(driver, "go-on")
        await until(lambda: session.sight().awaited == 0)
        await ask(ada, session)
        await lay_out(ada, session, 0, code(session, 0))
        await until(lambda: session.sight().undecided == (1,))
        open_desk(driver, 1)
        guess(driver, code(session, 1))
        await until(lambda: session.record.over)
        assert {0, 1} <= {*session.sight().public.winners}


def test_no_mishap_loses_a_command_or_makes_it_twice(qapp, data):
    counts = phone_mishaps.run(data, 1, seed=1, mishaps=phone_mishaps.MISHAPS)
    assert counts.keys() >= {*phone_mishaps.MISHAPS}


@with_qt
async def test_twenty_photos_are_sent_with_a_retry_and_played(launch, tmp_path):
    photos = []
    for number, name in enumerate(["Grandma", *(f"IMG_{n:04}" for n in range(19))]):
        photos.append(tmp_path / f"{name}.jpg")
        Image.frombytes("RGB", (8, 6), Random(number).randbytes(144)).resize((400, 300)).save(
            photos[-1]
        )
    driver = launch(size=(1280, 720))
    async with pocket(driver) as phones:
        driver.press("decks", "add", "send-photos")
        phone = await phones.scan()
        await phone.shows("Choose pictures")
        await phone.look("photos")
        await phone.page.route("**/photo?*", lambda route: route.abort(), times=1)
        async with phone.page.expect_file_chooser() as picker:
            await phone.tap("choose")
        await (await picker.value).set_files(photos)
        await phone.button("retry").wait_for()
        await phone.shows("Add 19 photos")
        await phone.look("photos-retry")
        driver.look("photos-arrived")
        await phone.tap("retry")
        await phone.shows("Add 20 photos")
        await phone.tap("add")
        await phone.shows("20 pictures were added to “Photos”.")
        await phone.look("photos-added")
        driver.look("photos-report")
        driver.press("play")
    [deck] = driver.shell.household.library.decks()
    assert sorted(card.answers for card in deck.cards) == [()] * 19 + [("Grandma",)]
