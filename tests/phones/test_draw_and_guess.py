"""Drawing by touch in a real browser, beside the real window."""

import io

import msgspec
from PIL import Image, ImageColor

from macroscope_desktop.family.sketch import FILL, PAPER_COLOUR, PENS, Point, Stroke
from macroscope_desktop.phones.adapter import adapter_for
from macroscope_desktop.sessions.all_at_once.commands import Open
from macroscope_desktop.sessions.draw_and_guess import commands as do
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.sessions.draw_and_guess.set_up import Choices, new_game
from tests.phones.browser import SMALL, TABLET, pocket
from tests.phones.wire import until, with_qt
from tests.ui.all_at_once.tables import family
from tests.ui.draw_and_guess.tables import hand_in, sit_down

SQUARE = [(200, 200), (500, 200), (800, 200), (800, 800), (200, 800), (200, 200)]


class Finger:
    """Touches the paper, at places in its own units."""

    def __init__(self, phone, browser):
        self.phone, self.browser = phone, browser

    async def place(self, x, y):
        box = await self.phone.page.locator(".sheet rect").bounding_box()
        return {"x": box["x"] + x * box["width"] / 1000, "y": box["y"] + y * box["height"] / 1000}

    async def touch(self, kind, *places):
        for points in [[await self.place(*place)] for place in places] or [[]]:
            event = {"type": f"touch{kind}", "touchPoints": points}
            await self.browser.send("Input.dispatchTouchEvent", event)

    async def draw(self, first, *rest):
        await self.touch("Start", first)
        for place in rest:
            await self.touch("Move", place)
        await self.touch("End")

    async def sees(self, place, colour):
        at, wanted = await self.place(*place), ImageColor.getrgb(colour)
        for _ in range(100):
            shot = Image.open(io.BytesIO(await self.phone.page.screenshot(scale="css")))
            if (seen := shot.getpixel((at["x"], at["y"]))[:3]) == wanted:
                break
        assert seen == wanted


async def artist(phones, name, device):
    phone = await phones.join(name, device)
    await phone.button("prompt-1").wait_for()
    await phone.look("prompts")
    await phone.tap("prompt-1")
    return phone, Finger(phone, await phone.page.context.new_cdp_session(phone.page))


@with_qt
async def test_two_draw_at_once_by_touch_and_every_stroke_is_kept(launch):
    driver = launch(size=(1280, 720))
    game = sit_down(driver)

    def strokes(seat):
        return game.sight(seat).desk.drawing.strokes

    async with pocket(driver) as phones:
        dad, one = await artist(phones, "Dad", SMALL)
        ben, other = await artist(phones, "Ben", TABLET)
        assert driver.pressable("artist-") == ["artist-2"]
        await one.touch("Start", SQUARE[0])
        await one.touch("Move", *SQUARE[1:4])
        await until(lambda: strokes(0) and len(strokes(0)[0].points) == 4)  # the finger is down
        await other.draw((100, 500), (900, 500))
        await one.touch("Move", *SQUARE[4:])
        await one.touch("End")
        await dad.tap("pen-3", "nib-3")
        await one.draw((500, 500))
        await one.sees((500, 500), PENS[3][1])
        await dad.tap("pen-1", "nib-2")
        await one.draw((400, 400))
        await one.sees((400, 400), PENS[1][1])
        await dad.look("paper")
        await until(lambda: len(strokes(0)) == 3)
        line = zip(strokes(0)[0].points, SQUARE, strict=True)
        assert all(abs(at.x - x) + abs(at.y - y) < 8 for at, (x, y) in line)
        await dad.page.reload()
        await one.sees((600, 500), PENS[3][1])
        await dad.tap("undo", "undo")
        await one.sees((600, 500), PAPER_COLOUR)
        await ben.tap("done")
        await ben.shows("a little more")
        assert await ben.page.locator(".sheet .windows circle").count() == 12
        await ben.look("too-little")
        await ben.tap("done")
        await dad.tap("done")
        await ben.shows("Still drawing: Mia")
        await ben.look("waiting")
        await ben.tap("reopen")
        await other.sees((500, 500), PENS[0][1])
        await ben.tap("done")
        await ben.shows("a little more")
        await ben.tap("done")
        await ben.shows("Still drawing: Mia")
        hand_in(driver, game, 2)
        await dad.shows("All the drawings are ready")
        await dad.look("ready")
        await dad.tap("deal")
        await until(lambda: game.sight().dealt)
        artist_now = game.sight().table.turn
        game.act(artist_now, Open(0))
        guesser, seat = (ben, 1) if artist_now == 0 else (dad, 0)
        await guesser.tap("hand", "aloud")
        await until(lambda: game.sight().guess_of(seat))
        assert set(driver.pressable("hand-")) <= {"hand-2"}


def test_no_other_phone_learns_anything_of_a_prompt_or_a_drawing(household):
    seen = []
    for place, colour in enumerate(("#ff0000", "#0000ff")):
        game = DrawAndGuess(household, new_game(family(), Choices(), seed=1))
        adapter = adapter_for(game)
        game.act(0, do.Pick(place))
        game.act(0, do.Draw(Stroke(colour, FILL, (Point(5, 5),))))
        own = adapter.view(0)["desk"]
        for key in (own["filled"], own["picked"].key):
            assert adapter.picture(0, key) and adapter.picture(1, key) is None
        seen.append([msgspec.json.encode((adapter.view(n), adapter.moment(n))) for n in range(3)])
    assert [one == other for one, other in zip(*seen, strict=True)] == [False, True, True]
