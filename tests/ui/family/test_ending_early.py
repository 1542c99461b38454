import pytest
from msgspec.structs import replace

from macroscope_desktop.family.history import outcomes_now
from macroscope_desktop.rules import record as records
from macroscope_desktop.sessions.session import Session, save_of
from macroscope_desktop.storage.saves import states_of, stopped_early
from macroscope_desktop.ui.shared.table.results import Results
from tests.ui.audit import accessible_text
from tests.ui.family.games import DECK, FAMILY, junior_game, random_game

ADA, BEN = FAMILY[:2]


def cut(save, moves):
    return replace(save, moves=save.moves[:moves])


@pytest.mark.parametrize("game", records.GAMES)
def test_any_game_can_be_ended_from_the_list_and_its_record_still_replays(launch, game):
    games = (g for n in range(40) if len((g := random_game(game, n)).players) <= len(FAMILY))
    left = next(s for each in games if stopped_early(s := cut(each, len(each.moves) * 3 // 4)))
    driver = launch()
    driver.shell.household.saves.keep(left)
    driver.shell.home()
    driver.press("unfinished", "end-0", "yes")
    driver.screen(Results)
    household = driver.shell.household
    [filed] = household.saves.finished()
    assert not household.saves.unfinished() and len(outcomes_now(household)) == 1
    assert records.replay(filed) == records.replay(left)
    driver.press("review")
    driver.settle()
    driver.shell.back()
    driver.press("rematch")
    again = states_of(save_of(driver.shell.screens[-1].findChild(Session)))[0].table
    assert getattr(again, "options", None) == getattr(states_of(left)[0].table, "options", None)


@pytest.mark.parametrize("game", records.GAMES)
def test_a_game_stopped_after_any_move_is_over_with_no_card_in_play(game):
    saves = [random_game(game, number) for number in range(4)]
    ended = [stopped_early(cut(save, n)) for save in saves for n in range(0, len(save.moves), 7)]
    assert ended[0] is None and any(ended)
    for each in filter(None, ended):
        end = states_of(each)[-1]
        assert end.over and getattr(end, "card", None) is None


def test_the_rounds_played_decide_and_the_list_tells_two_games_apart(launch):
    won = [(1, DECK[0], 2), (0, DECK[1], 9), (0, DECK[2], 3)]
    far, fresh = (
        cut(junior_game([ADA, BEN], won), -1),
        cut(junior_game([ADA, BEN], won, number=1), 2),
    )
    driver = launch()
    for save in (far, fresh):
        driver.shell.household.saves.keep(save)
    driver.shell.home()
    driver.press("unfinished")
    driver.settle()
    assert driver.find("game-0").grab().toImage() != driver.find("game-1").grab().toImage()
    assert driver.pressable("end-") == ["end-1"]
    driver.press("end-1", "yes")
    assert "Ben wins!" in accessible_text(driver.shell)
    [outcome] = outcomes_now(driver.shell.household)
    assert outcome.winners == (1,) and outcome.feats[1].length == 2
    assert [naming.card for naming in outcome.namings] == DECK[:2]
