import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.family.history import History
from macroscope_desktop.rules import record
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.panels import Panel
from macroscope_desktop.ui.screens.probe.self_test import confirm, miss, sight
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.results import Results
from tests.decks.family import imported, photo
from tests.sessions.playing import offered
from tests.ui.audit import accessible_text, pixels
from tests.ui.probe import tour
from tests.ui.probe.tour import choose, hidden, set_up


def guess(driver, *, right):
    if sight(driver).offers:
        choose(driver, right=right)
    else:
        wrong = ("xylograph", "quodlibet", "zeugma", "oxymoron")[len(sight(driver).wrong)]
        driver.type("text", hidden(driver).name if right else wrong)
        driver.press("guess")
        confirm(driver, "guess")


def start(driver, **choices):
    set_up(driver, **{"players": 1} | choices)
    driver.press("play")
    driver.find("square-0")
    return driver


@pytest.mark.parametrize("keyboard", [False, True])
@pytest.mark.parametrize("typed", [False, True])
def test_a_whole_game(launch, keyboard, typed):
    driver = start(launch(keyboard=keyboard), players=2, pictures=2, typed=typed)
    first = sight(driver).player
    for probes, misses, solved in ((2, 2, True), (0, 4, False), (0, 0, True), (1, 1, False)):
        driver.press(*(f"square-{n}" for n in range(probes)))
        for right in [False] * misses + [True] * solved:
            guess(driver, right=right)
        if not sight(driver).result:
            driver.press("give-up", "yes")
        driver.press("onward")
    assert isinstance(driver.shell.layer, Results)
    [save] = driver.shell.household.saves.finished()
    scores = record.replay(save).table.scores
    assert (scores[first], scores[1 - first]) == (60 + 80, 0)
    driver.press("rematch")
    assert (bool(sight(driver).offers), sight(driver).table.options.pictures) == (not typed, 2)


def test_a_lesson_is_never_saved_and_leads_to_the_set_up(launch):
    driver = launch()
    tour.lesson(driver)
    saves = driver.shell.household.saves
    assert driver.can_press("play") and saves.finished() == saves.unfinished() == []


def test_a_free_guess_is_made_at_once_and_any_other_waits_to_be_confirmed(launch):
    driver = start(launch())
    driver.type("text", "xylograph")
    driver.press("guess")
    assert sight(driver).wrong == ("xylograph",) and not driver.shell.sheets
    before = sight(driver)
    driver.type("text", "zeugma")
    driver.press("guess", "no", "give-up", "no")
    assert sight(driver) == before
    driver.press("square-3")
    assert driver.find("text").text() == "zeugma"


def test_one_press_counts_a_wrong_guess_that_would_have_scored_more(launch):
    driver = start(launch())
    miss(driver, "xylograph")
    driver.press("square-0")
    guess(driver, right=True)
    assert driver.find("count-0").accessibleName() == "Count “xylograph”: +80"
    driver.press("count-0")
    assert sight(driver).table.scores == (80,) and not driver.pressable("count-")


def test_a_repeat_is_refused_before_it_is_confirmed(launch):
    driver = start(launch())
    miss(driver, "xylograph")
    driver.type("text", "Xylographs")
    driver.key(Qt.Key.Key_Return)
    assert not driver.shell.sheets and driver.shell.toast.isVisible()


def test_arrows_walk_the_grid_and_a_letter_starts_a_guess(launch):
    driver = start(launch(keyboard=True))
    driver.key(Qt.Key.Key_Space, Qt.Key.Key_Up, Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Space)
    for letter in "zz top":
        QTest.keyClick(driver.shell.windowHandle(), letter)
    driver.key(Qt.Key.Key_Return)
    assert (sight(driver).table.probed, sight(driver).wrong) == ((12, 7, 6), ("zz top",))
    assert driver.shell.focusWidget().objectName() == "square-6"


def test_up_from_play_reaches_the_options(launch):
    driver = launch(size=(1280, 720))
    driver.press("probe", "seat-0")
    driver.find("play").setFocus()
    driver.key(Qt.Key.Key_Up)
    assert driver.shell.focusWidget().objectName() == "guesses-typed"


def test_a_thirteenth_probe_says_why_not(launch):
    driver = start(launch())
    driver.press(*(f"square-{n}" for n in range(13)))
    assert len(sight(driver).table.probed) == 12
    assert driver.shell.toast.text == "There are no probes left for this picture."


@pytest.mark.parametrize("ended", [False, True])
def test_a_restart_restores_the_very_table(launch, ended):
    driver = start(launch(), pictures=2, typed=False)
    driver.press("square-12")
    choose(driver, right=False)
    driver.press(*["give-up", "yes"] * ended, "leave", "continue")
    driver.settle()
    before = (sight(driver), pixels(driver.shell))
    driver = launch()
    driver.press("continue")
    driver.settle()
    assert (sight(driver), pixels(driver.shell)) == before


def test_sounds_and_help_follow_the_game(launch, monkeypatch):
    driver, sounds = launch(), []
    monkeypatch.setattr(driver.shell.sound, "play", sounds.append)
    table, topics = start(driver, pictures=2).shell.layer, []
    for step in (
        lambda: driver.press("square-0"),
        lambda: guess(driver, right=False),
        lambda: driver.press("give-up", "yes", "count-0", "onward"),
        lambda: guess(driver, right=True),
    ):
        topics.append(table.help_topic()[1])
        step()
    assert (*topics, table.help_topic()[1]) == ("aim", "probe", "guess", "probe", "end")
    assert sounds == ["token", "wrong", "reveal", "crystal", "right"]


def read_best_scores(driver):
    """The history is read in slices on a timer, which `settle` does not wait for."""
    driver.settle()
    layer = driver.shell.layer
    driver.wait_for(lambda: any(h.is_read for h in layer.findChildren(History)), "it is read")


def test_only_a_better_score_is_a_new_best(launch):
    driver, cheered = start(launch()), []
    for probes in (2, 2, 1):
        driver.press(*(f"square-{n}" for n in range(probes)))
        guess(driver, right=True)
        driver.press("onward")
        read_best_scores(driver)
        cheered.append("Fox's best so far!" in accessible_text(driver.shell))
        driver.press("rematch")
    assert cheered == [True, False, True]
    driver.press("leave", "probe")
    read_best_scores(driver)
    assert "75" in accessible_text(driver.shell)
    driver.press("guesses-12")
    assert "75" not in accessible_text(driver.shell)
    driver.press("guesses-typed", "length-more")
    assert "75" not in accessible_text(driver.shell)


def test_cards_with_no_answer_are_left_out_and_the_set_up_says_so(launch, tmp_path):
    driver = launch()
    files = {name: photo() for name in ("grandpa.jpg", "IMG_0001.jpg", "IMG_0002.jpg")}
    imported(driver.shell.household.library, tmp_path / "photos", files)
    driver.press("probe", "seat-0", "guesses-typed", "pictures")
    driver.pick("decks", 1)
    driver.press("done")
    assert any("2 pictures have no name" in text for text in accessible_text(driver.shell))
    assert not driver.can_press("play")
    driver.press("shorten", "play")
    driver.look("own-deck")
    assert hidden(driver).name == "grandpa"


def test_the_first_game_is_guessed_by_picture_as_the_lesson_is(launch):
    driver = launch()
    tour.lesson(driver)
    assert driver.find("guesses-12").isChecked()
    driver.press("play")
    driver.settle()
    assert sight(driver).offers


@pytest.mark.parametrize("look", Look)
def test_the_look_is_the_games_own_and_changes_no_setting(launch, look):
    driver = launch()
    before = driver.shell.household.settings
    driver.press("probe", "seat-0", f"look-{look}", "play")
    assert driver.shell.layer.session.dealing.look is look
    assert driver.shell.household.settings == before


@pytest.mark.parametrize("key", [Qt.Key.Key_Tab, Qt.Key.Key_Backtab])
def test_tab_stops_once_in_the_grid(launch, key):
    driver, stops = start(launch(keyboard=True)), []
    for _ in range(len(driver.controls()) - 24):
        driver.key(key)
        stops.append(driver.shell.focusWidget().objectName())
    others = {name for name in driver.controls() if not name.startswith("square-")}
    assert set(stops[:-1]) == others and stops[-1].startswith("square-")


@pytest.mark.parametrize("size", [(1024, 600), (1024, 900), (1900, 600)])
def test_the_grid_stays_in_sight_while_a_guess_is_confirmed(launch, size):
    driver = start(launch(), typed=False)
    choose(driver, right=False)
    driver.press("square-12", driver.pressable("offer-")[0])
    driver.shell.resize(*size)
    driver.settle()
    grid = driver.shell.screens[-1].board.grid_area()
    assert not driver.shell.layer.findChild(Panel).geometry().intersects(grid)
    grid.adjust(20, 20, -20, -20)  # its corners are round
    asking = driver.shell.grab(grid).toImage()
    driver.press("no")
    assert driver.shell.grab(grid).toImage() == asking


def test_the_heap_shrinks_and_the_animal_reacts(launch):
    driver, seen = start(launch(), typed=False, pictures=2), []
    board = driver.shell.layer.board
    for step in (
        lambda: driver.press("square-0"),
        lambda: choose(driver, right=False),
        lambda: driver.press("square-1"),
        lambda: choose(driver, right=False),
        lambda: choose(driver, right=True),
        lambda: driver.press("onward"),
    ):
        step()
        seen.append((board.heap.value, board.players.plates[0].animal.pose))
    rest, shrug = Pose.REST, Pose.SHRUG
    assert seen == [(75, rest), (75, shrug), (70, rest), (60, shrug), (0, Pose.CHEER), (80, rest)]


def test_a_lesson_and_its_pictures_are_announced(launch):
    driver, heard = launch(), []
    driver.press("probe")
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    driver.press("learn", "offer-2")
    assert any("Press a square" in text for text in heard)
    assert sight(driver).offers[2].name in heard


def test_unnamed_photos_are_played_by_picture_from_their_own_deck(launch, tmp_path):
    driver = launch()
    files = {f"IMG_000{n}.jpg": photo() for n in range(3)}
    deck = imported(driver.shell.household.library, tmp_path / "photos", files).deck
    set_up(driver, players=1)
    driver.shell.layer.choose_deck(deck.id)
    driver.press("by-picture", "play")
    choose(driver, right=False)
    assert driver.pressable("offer-") == [
        f"offer-{n}" for n, offer in enumerate(sight(driver).offers) if offer.right is None
    ]
    assert {card.id for card in offered(driver.shell.screens[-1].session)} == {
        card.id for card in deck.cards
    }
    assert not any(card.id in str(accessible_text(driver.shell)) for card in deck.cards)
    choose(driver, right=True)
    assert sight(driver).table.scores == (80,)


def test_a_little_one_first_guesses_by_picture_until_the_family_chooses_otherwise(launch):
    driver = launch()
    driver.shell.household.enrol([Player("mia", "Mia", age="little")])
    driver.press("probe", "play")
    driver.wait_for(lambda: sight(driver).offers, "pictures are on offer")
    assert [card.level for card in offered(driver.shell.screens[-1].session)] == [1] * 6
    driver.shell.home()
    driver.press("probe", "guesses-typed", "play")
    driver.shell.home()
    driver.press("probe")
    assert driver.find("guesses-typed").isChecked()


def test_a_little_one_gets_six_pictures_the_voice_and_a_hand_until_the_first_probe(launch):
    driver = launch()
    driver.press("probe", "seat-0", "age-0", "play")
    driver.find("square-0")
    pointer = driver.shell.layer.board.pointer
    assert len(sight(driver).offers) == 6 and driver.shell.household.settings.read_aloud
    assert pointer.isVisible()
    driver.press("square-0")
    assert not pointer.isVisible()


@pytest.mark.parametrize("size", [(1080, 1920), (1024, 1366)])
def test_upright_the_pictures_and_the_question_lie_below_the_grid(launch, size):
    driver = launch()
    driver.shell.resize(*size)
    board = start(driver, typed=False).shell.layer.board
    driver.look("upright")
    assert board.grid_area().bottom() < driver.centre("offer-0").y()
    choose(driver, right=False)
    driver.press(driver.pressable("offer-")[0])
    assert board.grid_area().bottom() < driver.centre("yes").y() < driver.shell.height()
