import pytest
from PySide6.QtCore import QBuffer, QPoint, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtPdf import QPdfDocument
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest

from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.resources import read_asset
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.screens.album import self_test
from macroscope_desktop.ui.screens.album.scene_page import ScenePage
from macroscope_desktop.ui.shared import printing
from tests.ui.family.games import FAMILY, file_away, junior_game

ADA, Key = FAMILY[0], Qt.Key
FARM = card_sets()["farm"].cards


@pytest.fixture
def open_scene(launch, data):
    file_away(data, [junior_game([ADA], [(0, card, 6) for card in (*FARM, "dog")])])

    def open_scene(**options):
        driver = launch(**options)
        driver.shell.household.enrol([ADA])
        self_test.enter(driver)
        if driver.shell.layer.albums.nearest_set(ADA).gaps:
            driver.pick("pages", 1)
        driver.press("scene")
        return driver, driver.screen(ScenePage).scene

    return open_scene


def point(driver, x, y):
    canvas = driver.find("canvas")
    area = canvas.picture
    at = (area.left() + x * area.width(), area.top() + y * area.height())
    return canvas.mapTo(driver.shell, QPoint(*map(theme.px, at)))


def stored(driver):
    return driver.shell.household.album_file.value.players[ADA.id].scenes["farm"]


@pytest.mark.parametrize("size", [(1024, 600), (1024, 1500)])
def test_a_sticker_is_dragged_from_the_tray_and_stays_where_it_was_put(open_scene, size):
    driver, scene = open_scene(size=size)
    assert driver.find("canvas").width() > (700 if size[1] < size[0] else 950)
    tray, window = driver.find("tray"), driver.shell.windowHandle()
    assert scene.stickers[-1].card.id == "dog"
    QTest.mousePress(
        window, Qt.MouseButton.LeftButton, pos=tray.mapTo(driver.shell, QPoint(40, 40))
    )
    QTest.mouseMove(window, point(driver, 0.5, 0.5))
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=point(driver, 0.2, 0.3))
    driver.press("larger", "mirror", "back", "scene")
    [(sticker, place)] = driver.screen(ScenePage).scene.stuck()
    assert (place.x, place.y) == pytest.approx((0.2, 0.3), abs=0.01)
    assert place.size > 0.2 and place.mirrored and stored(driver) == {sticker.card.id: place}


def test_a_finger_moves_the_top_sticker_and_cannot_lose_it(open_scene):
    driver, scene = open_scene()
    driver.pick("tray", 0)
    [(sticker, place)] = scene.stuck()
    window, finger = driver.shell.windowHandle(), QTest.createTouchDevice()
    QTest.touchEvent(window, finger).press(0, point(driver, place.x, place.y)).commit()
    QTest.touchEvent(window, finger).move(0, point(driver, 1.2, 0.4)).commit()
    QTest.touchEvent(window, finger).release(0, point(driver, 1.2, 0.4)).commit()
    driver.process_events()
    after = stored(driver)[sticker.card.id]
    assert (after.x, after.y) == pytest.approx((0.97, 0.4), abs=0.01)


def test_the_keyboard_places_moves_sizes_and_takes_off(open_scene):
    driver, scene = open_scene(keyboard=True)
    driver.key(Key.Key_Space)
    [(first, before)] = scene.stuck()
    driver.key(
        Key.Key_Left, Key.Key_Up, Key.Key_Minus, Key.Key_Return, Key.Key_Right, Key.Key_Space
    )
    (_, after), (second, _) = scene.stuck()
    assert after.x < before.x and after.y < before.y and after.size < before.size
    driver.key(Key.Key_Space, Key.Key_Delete)
    assert [sticker for sticker, _ in scene.stuck()] == [second]
    assert stored(driver)[first.card.id].size == 0


def test_the_printed_page_is_wide_and_has_the_stickers(open_scene):
    driver, _ = open_scene()
    pages = []
    for row in range(2):
        driver.pick("tray", row)
        driver.press("print")
        file, pdf = QBuffer(), QPdfDocument()
        file.setData(printing.as_pdf("", driver.shell.layer.pages, printing.Paper.A4, wide=True))
        file.open(QBuffer.OpenModeFlag.ReadOnly)
        pdf.load(file)
        assert pdf.pagePointSize(0).width() > pdf.pagePointSize(0).height()
        pages.append(pdf.render(0, QSize(297, 210)))
        driver.press("close")
    assert QImage() != pages[0] != pages[1]


@pytest.mark.parametrize("kind", sorted({each.backdrop for each in card_sets().values()}))
def test_every_backdrop_can_be_drawn(qapp, kind):
    assert QSvgRenderer(read_asset(f"backdrops/{kind}.svg")).defaultSize() == QSize(1200, 800)
