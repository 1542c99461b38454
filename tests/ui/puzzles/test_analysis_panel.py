"""The analysis that stepping through a game shows."""

from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.sessions.break_the_code.analysis import first_certainty
from macroscope_desktop.sessions.break_the_code.questions import asked
from tests.ui.audit import accessible_text, pixels
from tests.ui.puzzles.tour import review


def test_each_step_shows_the_ranked_cards_and_every_players_codes(launch):
    driver = launch(keyboard=True)
    moments = review(driver, 2).moments
    for moment in moments[1:10]:
        driver.press("next")
        text = "\n".join(accessible_text(driver.shell))
        for seat, name in enumerate(("Ada", "Ben")):
            assert f"{name}: {moment.codes_left[seat]} code" in text
            assert f"known after question {first_certainty(moments, seat)}." in text
            assert all(tile_names(code) in text for code in moment.few_codes[seat])
        for rank, offer in enumerate(moment.offers, start=1):
            assert f"{rank}. {asked(offer.promise.ask)}" in text


def test_a_pad_opens_only_where_one_was_kept_and_follows_the_steps(launch):
    driver = launch(keyboard=True)
    review(driver, 2)
    assert driver.pressable("pad-of-") == ["pad-of-0"]
    driver.press("pad-of-0")
    grid = driver.find("positions")
    before = pixels(grid)
    driver.press("last")
    assert pixels(grid) != before
    driver.press("close-pad")
    assert "positions" not in driver.controls()
