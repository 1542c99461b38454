"""The analysis that stepping through a game shows."""

from macroscope_desktop.sessions.break_the_code.questions import asked
from tests.ui.audit import accessible_text
from tests.ui.puzzles.tour import review


def test_each_step_shows_every_players_codes_and_any_better_question(launch):
    driver = launch(keyboard=True)
    analysis = review(driver, 2).analysis
    for moves in range(1, min(analysis.better) + 2):
        driver.press("next")
        text = "\n".join(accessible_text(driver.shell))
        for seat, name in enumerate(("Ada", "Ben")):
            assert f"{name}: {analysis.codes_left[seat][moves]} code" in text
            assert f"known after question {analysis.questions_to_know(seat)}." in text
        assert ("A better question for" in text) == (moves - 1 in analysis.better)
    assert asked(analysis.better[moves - 1].ask) in accessible_text(driver.shell)
