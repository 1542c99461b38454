"""What the set-ups and the junior game do for a little one."""

from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.rules import record
from macroscope_desktop.sessions.macroscope import ways
from macroscope_desktop.sessions.macroscope.set_up import Choices, new_game
from macroscope_desktop.sessions.probe import set_up as probe
from macroscope_desktop.storage.profiles import GENTLE, Player

MIA, DAD = Player("mia", "Mia", age="little"), Player("dad", "Dad")
ROBOT = Player("robot", "Robo", level=GENTLE)


def test_probe_follows_who_is_seated():
    for_mia = probe.proposed(probe.Choices(typed=True), [DAD], [MIA])
    assert (for_mia.typed, for_mia.offer_size, for_mia.selection.levels) == (False, 6, (1,))
    assert probe.proposed(for_mia, [MIA], [DAD]) == probe.Choices()
    helped = probe.Choices(typed=True)
    assert probe.proposed(helped, [MIA], [MIA, DAD]) == helped


def test_macroscope_follows_who_is_seated():
    typed = ways.SetUpChoices(typed=True, way_chosen=True)
    for_mia = ways.proposed(typed, [MIA, DAD], [MIA, ROBOT])
    assert ways.WAYS["little"].matches(for_mia)
    assert ways.proposed(for_mia, [MIA, ROBOT], [MIA, DAD]).at_once
    assert ways.proposed(for_mia, [MIA, ROBOT], [DAD, ROBOT]) == ways.SetUpChoices()


def test_a_little_one_starts_her_share_of_the_cards_though_she_wins_them_all():
    state = record.replay(new_game([ROBOT, MIA], Choices("junior", dice=False, rounds=5)))
    starters = []
    while not state.over:
        state = rules.GAME.apply(state, rules.Card(f"card {len(starters)}", rules.TOKENS))
        starters.append(state.table.turn)
        robots_turn = [rules.Open(0), rules.Pass()] * (state.table.turn == 0)
        for move in (*robots_turn, rules.Open(1), rules.Guess(1, "cat", True)):
            state = rules.GAME.apply(state, move)
    assert starters == [1, 0, 1, 0, 1]
