"""Today's pictures, and the calendar that they share with the code puzzles."""

from datetime import date, timedelta

import msgspec

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.sessions.all_at_once import daily
from macroscope_desktop.sessions.seating import newcomer
from macroscope_desktop.storage.puzzles import Progress, PuzzleBook, Solved, merge
from macroscope_desktop.ui.screens.break_the_code.self_test import name_a_picture
from macroscope_desktop.ui.screens.family.self_test import enter as enter_family
from macroscope_desktop.ui.screens.home.page import Home
from macroscope_desktop.ui.shared.all_at_once.screen import AllAtOnceTable
from macroscope_desktop.ui.shared.table.won_sticker import WonSticker
from tests.ui.audit import accessible_text
from tests.ui.puzzles.test_solving import DAY, begin, clock, guess, shows  # noqa: F401


def names(day):
    return [daily.card_of(day, place).name for place in range(5)]


def play(driver, guesses, windows=3):
    for text in guesses:
        name_a_picture(driver, text, windows)
    driver.press("finish", "calendar")


def test_a_date_keeps_its_cards():
    days = (date(2027, 1, 1), date(2040, 2, 29))
    assert [" ".join(daily.card_of(day, n).id for n in range(5)) for day in days] == [
        "prince worm masks swords painter",
        "lobster vest hockey-stick mirror russian-doll",
    ]


def test_the_cards_exist_differ_and_get_harder():
    pools = [[builtin_card(card, "en") for card in daily.ids_for(place)] for place in range(5)]
    ids = [card.id for pool in pools for card in pool]
    assert len(ids) == len(set(ids))
    assert [{card.level for card in pool} for pool in pools] == [{1}, {2}, {2}, {2}, {3}]


def test_five_cards_earn_stars_once_and_begin_a_streak(launch):
    driver = launch()
    driver.press("puzzles", "daily-0")
    dealing, looks = driver.screen(AllAtOnceTable).session.dealing, []
    dealing.dealt.connect(lambda: looks.append(dealing.look))
    play(driver, [*names(DAY)[:3], "nothing", "nothing"])
    assert looks == [Look.COLOUR, Look.COLOUR, Look.SHADED, Look.CLOSE_UP, Look.CLOSE_UP]
    assert shows(driver, "1 day in a row") and shows(driver, "2 stars")
    assert driver.find("day-30").accessibleName().endswith("Solved: Pictures")
    driver.press("daily-0")
    play(driver, names(DAY), windows=1)
    assert shows(driver, "2 stars")


def test_the_way_back_from_the_calendar_leads_home_and_not_to_the_podium(launch):
    driver = launch()
    driver.press("puzzles", "daily-0")
    play(driver, names(DAY))
    driver.press("back")
    assert isinstance(driver.shell.layer, Home)


def test_the_day_s_prize_is_handed_out_on_the_podium(launch):
    driver = launch()
    driver.press("puzzles", "daily-0")
    for text in names(DAY):
        name_a_picture(driver, text, 1)
    driver.press("finish")
    [flying] = driver.shell.layer.findChildren(WonSticker)
    assert flying.isVisible() and shows(driver, f"Fox's prize sticker: {flying.sticker.card.name}!")


def test_the_one_guess_and_the_grey_card_are_explained(launch):
    driver = launch()
    driver.press("puzzles", "daily-0")
    assert "One guess for each card" in driver.screen(AllAtOnceTable).prompt.text()
    for text in names(DAY)[:2]:
        name_a_picture(driver, text, 1)
    driver.press("deal")
    assert shows(driver, "This card is harder: the windows show it in grey.")
    driver.press("window-5", "window-6")
    driver = launch()
    driver.press("continue")
    assert shows(driver, "This card is harder: the windows show it in grey.")


def test_a_lone_player_goes_on_beside_the_last_window_and_then_types(launch):
    driver = launch(keyboard=True, language="de", text_size=130)
    driver.press("puzzles", "daily-0", "deal", "window-11")
    assert driver.shell.focusWidget().objectName() in ("window-8", "window-10")
    driver.press("hand-0")
    driver.look("lone-answer")
    field, aloud = driver.find("text"), driver.find("aloud")
    assert field.hasFocus() and field.width() > 2 * aloud.width()


def test_pictures_begun_before_midnight_go_on_and_count_for_their_day(launch, clock):  # noqa: F811
    driver = launch()
    driver.press("puzzles", "daily-0")
    name_a_picture(driver, names(DAY)[0], 1)
    clock[0] += timedelta(1)
    driver = launch()
    driver.press("puzzles", "day-30")
    assert driver.find("daily-0").accessibleName() == "Pictures: Continue"
    driver.press("daily-0")
    play(driver, names(DAY)[1:], windows=1)
    assert shows(driver, "1 day in a row") and shows(driver, "3 stars")


def test_a_puzzle_begun_before_midnight_counts_for_its_day(launch, clock):  # noqa: F811
    driver = launch()
    solving = begin(driver, "puzzles", "daily-1")
    clock[0] += timedelta(1)
    guess(driver, solving.name.generate().code)
    driver.press("calendar")
    assert shows(driver, "1 day in a row")


def test_today_is_the_new_day_on_a_screen_left_open_overnight(launch, clock):  # noqa: F811
    driver = launch()
    driver.press("puzzles")
    clock[0] += timedelta(1)
    assert begin(driver, "daily-1").name.name == DAY + timedelta(1)


def test_a_little_one_is_offered_the_days_card_among_others(launch):
    driver = launch()
    driver.shell.household.enrol([msgspec.structs.replace(newcomer([]), age="little")])
    driver.press("puzzles", "daily-0", "deal", *(f"window-{n}" for n in range(4)))
    offers = driver.screen(AllAtOnceTable).session.sight(0).offers
    assert len({offer.name for offer in offers}) == 6
    assert names(DAY)[0] in {offer.name for offer in offers}


def test_playing_again_is_in_colour_and_not_in_the_last_cards_look(launch):
    driver = launch()
    driver.press("puzzles", "daily-0")
    game = driver.screen(AllAtOnceTable).session
    game.record.update_extras(looks=(Look.CLOSE_UP,))
    driver.press("deal")
    assert game.rematch().extras["look"] == Look.COLOUR.value


def test_a_restore_keeps_the_best_of_each_days_pictures():
    ours, theirs = (
        PuzzleBook({"a": Progress(pictures={DAY: Solved(stars, DAY + timedelta(stars))})})
        for stars in (1, 3)
    )
    assert merge(ours, theirs).players["a"].pictures == {DAY: Solved(3, DAY + timedelta(1))}


def test_they_keep_their_own_name_at_home_and_in_the_history(launch):
    driver = launch()
    driver.press("puzzles", "daily-0")
    name_a_picture(driver, "nothing", 1)
    driver.shell.home()
    assert driver.find("continue").accessibleName().startswith("Continue: Today's pictures with")
    driver.press("continue")
    play(driver, ["nothing"] * 4, windows=1)
    driver.shell.home()
    enter_family(driver)
    assert shows(driver, "All at once: 0 games")
    driver.press("tab-history")
    assert any(text.startswith("Today's pictures with") for text in accessible_text(driver.shell))
