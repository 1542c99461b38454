"""What the window does at rest, so that a click has little left to do."""

import time
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from macroscope_desktop.family.history import History
from macroscope_desktop.rules.break_the_code import Guess, Pass
from macroscope_desktop.sessions import session
from macroscope_desktop.sessions.break_the_code import set_up as code
from macroscope_desktop.sessions.break_the_code.questions import tile_names
from macroscope_desktop.sessions.macroscope import Choices, new_game
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.system import background
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.screen import Layer
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.ui.screens.macroscope import way_tiles
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.ui.screens.table_talk import choices as talk_choices
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table import podium_art
from macroscope_desktop.ui.shared.table.results import Results
from tests.ui.audit import accessible_text, pixels


def rest(driver):
    preparer = driver.shell.preparer
    driver.wait_for(lambda: not (preparer.isActive() or background.is_busy()), "all is done")
    driver.breathe()


def stored(household):
    household.writer.flush()
    return {path: path.read_bytes() for path in household.folder.rglob("*") if path.is_file()}


def point_and_rest(driver, name):
    driver.point_at(driver.centre(name))
    rest(driver)


def built_ahead(driver):
    shell = driver.shell
    return [each for each in shell.findChildren(Layer) if each not in shell.screens + shell.sheets]


# The way to a screen, a button there, and what it opens.
OPENINGS = [
    ("", "macroscope", "MacroscopeSetUp"),
    ("", "probe", "ProbeSetUp"),
    ("", "break-the-code", "CodeSetUp"),
    ("", "table-talk", "TalkSetUp"),
    ("", "puzzles", "PuzzleLobby"),
    ("", "album", "AlbumScreen"),
    ("", "decks", "DeckShelf"),
    ("", "family", "FamilyPage"),
    ("", "rules", "Book"),
    ("", "settings", "SettingsPage"),
    ("settings", "backup", "BackupSheet"),
    ("macroscope", "edit-0", "PlayerSheet"),
    ("macroscope", "more", "MoreSheet"),
    ("macroscope", "pictures", "PicturesSheet"),
    ("macroscope", "play", "MacroscopeTable"),
    ("probe", "play", "ProbeTable"),
    ("break-the-code", "play", "CodeTable"),
    ("table-talk", "play", "TalkTable"),
    ("macroscope play deal", "rules", "Book"),
    ("macroscope play deal leave", "continue", "MacroscopeTable"),
    ("probe play square-3 leave", "continue", "ProbeTable"),
    ("break-the-code play leave", "continue", "CodeTable"),
]


def appearance(shell):
    return pixels(shell), accessible_text(shell), shell.focusWidget().objectName()


@pytest.mark.parametrize(("way", "button", "kind"), OPENINGS)
def test_what_is_built_ahead_is_not_noticed_and_opens_as_if_the_press_had_built_it(
    launch, tmp_path, monkeypatch, way, button, kind
):
    monkeypatch.setattr(session, "new_seed", lambda: 7)
    monkeypatch.setattr(talk_choices, "Random", lambda: Random(7))
    opened = []
    for ahead in (True, False):
        driver, said = launch(folder=tmp_path / str(ahead)), []
        shell = driver.shell
        shell.household.enrol([stand_in(0), stand_in(1)])
        driver.press(*way.split())
        driver.point_at(driver.centre(button))
        shell.preparer.cancel()
        driver.settle()
        shell.announcer.announced.connect(said.append)
        if ahead:
            before = appearance(shell), stored(shell.household)
            shell.prepare_next()
            rest(driver)
            assert (appearance(shell), stored(shell.household)) == before and not said
        built = built_ahead(driver)
        driver.press(button)
        driver.settle()
        assert (type(shell.layer).__name__, shell.layer in built) == (kind, ahead)
        shell.preparer.cancel()
        driver.settle()
        driver.wait_for(
            lambda shell=shell: all(h.is_read for h in shell.findChildren(History)), "it is read"
        )
        opened.append((said, appearance(shell)))
    assert opened[0] == opened[1]


def test_it_is_deleted_when_the_pointer_leaves_or_a_key_is_pressed(launch):
    driver = launch()
    for leave in (lambda: driver.point_at(QPoint(5, 5)), lambda: driver.key(Qt.Key.Key_A)):
        point_and_rest(driver, "settings")
        assert len(built_ahead(driver)) == 2
        leave()
        rest(driver)
        assert [type(each).__name__ for each in built_ahead(driver)] == ["MacroscopeSetUp"]


def test_the_focused_button_is_prepared_for_the_keyboard(launch):
    driver = launch(keyboard=True)
    driver.tab_to(driver.find("settings"))
    rest(driver)
    built = built_ahead(driver)
    driver.key(Qt.Key.Key_Return)
    assert driver.shell.layer in built and driver.shell.layer.title.text() == "Settings"


@pytest.mark.parametrize("game", ["macroscope", "probe", "break-the-code"])
def test_a_table_that_was_built_ahead_never_has_the_players_of_before(launch, game):
    driver = launch()
    driver.press(game)
    point_and_rest(driver, "play")
    [table] = built_ahead(driver)
    seated = len(table.session.seats)
    driver.press("add-player", "play")
    assert len(driver.shell.layer.session.seats) == seated + 1


def test_a_winners_screen_that_was_built_ahead_never_has_the_verdict_of_before(launch):
    driver = launch()
    driver.shell.router.play(new_game([stand_in(0), stand_in(1)], Choices(rounds=1, dice=False)))
    driver.press("deal", "window-0", "guess", "go-on", "right")
    rest(driver)
    [first] = built_ahead(driver)
    scores = [standing.text for standing in first.standings]
    driver.press("undo", "wrong", "finish")
    assert [standing.text for standing in driver.screen(Results).standings] != scores


def test_an_unsound_game_is_set_aside_by_the_press_and_not_by_the_pointer(launch):
    driver = launch()
    save = new_game([stand_in(0), stand_in(1)], Choices())
    driver.shell.household.saves.keep(replace(save, moves=({"do": "open", "window": 0},)))
    driver.shell.home()
    point_and_rest(driver, "continue")
    assert driver.shell.household.saves.unfinished() and not driver.shell.sheets
    driver.press("continue")
    assert not driver.shell.household.saves.unfinished() and driver.can_press("ok")


def test_no_rack_is_built_ahead_while_a_loser_may_still_solve(launch):
    driver, seats = launch(), [stand_in(0), stand_in(1)]
    deal = code.shuffled(2, Random(1))
    moves = to_builtins((deal, Guess(0, deal.racks[1]), Pass(1)))
    driver.shell.router.play(replace(code.new_game(seats, code.Choices(first=0)), moves=moves))
    assert driver.shell.layer.sight.solvers == (1,)
    point_and_rest(driver, "finish")
    [results] = built_ahead(driver)
    tiles = tile_names(deal.racks[0])

    def names_the_tiles():
        return any(tiles in w.text() + w.accessibleName() for w in results.findChildren(QLabel))

    assert not names_the_tiles()
    driver.press("finish")
    assert names_the_tiles()


def test_the_sample_desk_is_the_same_whatever_the_tiles_and_is_not_kept(launch):
    driver, racks = launch(), set()
    for seed in range(3):
        driver.shell.router.play(
            code.new_game([stand_in(0), stand_in(1)], code.Choices(), seed=seed)
        )
        game = driver.shell.layer.session
        sample = game.sample()
        assert sample.view().slots == game.view().slots
        racks.add((sample.view(0).rack, sample.view(1).rack))
        driver.press("open")
        rest(driver)
        assert not built_ahead(driver) and not driver.shell.findChildren(PadView)
    assert len(racks) == 1 and len(driver.shell.household.saves.unfinished()) == 3


@pytest.mark.parametrize(
    ("before", "click", "module", "slow_drawing"),
    [
        ((), "macroscope", way_tiles, "_draw_scene"),
        (("macroscope",), "play", lid_art, "lid"),
        (("macroscope", "play"), "deal", lid_art, "token"),
        (("probe",), "play", drawing, "frame"),
    ],
)
def test_the_next_click_finds_its_art_ready(
    launch, monkeypatch, before, click, module, slow_drawing
):
    drawn, draw = [], getattr(module, slow_drawing)
    monkeypatch.setattr(module, slow_drawing, lambda *a, **k: drawn.append(draw(*a, **k)))
    driver = launch()
    driver.press(*before)
    art.forget_sprites()
    drawn.clear()
    driver.shell.prepare_next()
    rest(driver)
    assert drawn
    drawn.clear()
    driver.press(click)
    assert not drawn


def test_the_winners_screen_is_drawn_once_the_game_is_over_and_not_before(launch, monkeypatch):
    drawn = []
    monkeypatch.setattr(podium_art, "draw_backdrop", lambda *_: drawn.append(1))
    driver = launch()
    driver.shell.router.play(new_game([stand_in(0), stand_in(1)], Choices(rounds=1, dice=False)))
    driver.press("deal", "window-0", "guess", "go-on")
    rest(driver)
    assert not drawn
    driver.press("right")
    rest(driver)
    assert drawn == [1] and not driver.shell.household.saves.finished()
    driver.press("finish")
    assert drawn == [1] and isinstance(driver.shell.layer, Results)


class Frames(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_a_button_acts_on_its_release_before_any_frame_and_not_if_the_pointer_has_left(launch):
    driver, frames, acted = launch(), Frames(), []
    window, button, point = (
        driver.shell.windowHandle(),
        driver.find("decks"),
        driver.centre("decks"),
    )
    button.action = lambda: acted.append(frames.count)
    button.installEventFilter(frames)
    for end, expected in ((QPoint(5, 5), []), (point, [0])):
        QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=point)
        driver.point_at(end)
        frames.count = 0
        QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
        assert acted == expected and not button.isDown()


def test_background_work_starts_after_the_frame(launch, monkeypatch):
    monkeypatch.setattr(background, "_HEAD_START", 60)
    driver, frames, seen = launch(), Frames(), []
    rest(driver)
    driver.shell.installEventFilter(frames)
    background.in_background(driver.shell, lambda: frames.count, seen.append)
    time.sleep(0.05)  # long enough for a worker that does not wait
    driver.shell.update()
    driver.wait_for(lambda: seen, "the work is done")
    assert seen == [1]


def test_work_that_is_cancelled_before_the_frame_never_starts(launch, monkeypatch):
    monkeypatch.setattr(background, "_HEAD_START", 60)
    driver, ran = launch(), []
    task = background.in_background(driver.shell, lambda: ran.append(1))
    time.sleep(0.005)
    task.cancel()
    rest(driver)
    assert not ran


def test_a_move_is_painted_in_one_frame(launch):
    driver, frames = launch(), Frames()
    driver.press("macroscope", "play", "deal")
    rest(driver)
    token = driver.find(driver.pressable("window-")[0])
    driver.shell.layer.board.viewport().installEventFilter(frames)
    token.click()
    driver.breathe()
    assert frames.count == 1
