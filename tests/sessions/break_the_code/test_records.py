"""A player's records count the help that they used, and the level of their opponents."""

import msgspec
from msgspec.structs import replace

from macroscope_desktop.family.career import career
from macroscope_desktop.family.measure import Feat
from macroscope_desktop.family.outcomes import Outcome
from macroscope_desktop.sessions.break_the_code.measure import MEASURE
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, Extras
from macroscope_desktop.storage.profiles import GENTLE, Player
from tests.ui.family.games import FAMILY, random_game

ADA = FAMILY[0]


def won(questions, levels, assistant=Assistant.OFF, **more):
    others = (Player(f"other-{at}", "Bo", 1, 1, level=level) for at, level in enumerate(levels))
    extras = msgspec.to_builtins(Extras({0: assistant}, **more), str_keys=True)
    save = replace(random_game("break-the-code", 0), seats=(ADA, *others), extras=extras)
    terms = (MEASURE.conditions(save, 0),)
    return Outcome(
        save.id, save.game, 0, save.seats, (0,), (Feat(questions), *(None for _ in levels)), terms
    )


def best(*outcomes):
    so_far = career(outcomes, ADA, "break-the-code")
    return [(feat.total, feat.conditions.text) for feat in so_far.best], so_far.best_win.text


def test_a_record_with_less_help_ranks_above_a_quicker_one_with_more():
    scores, _ = best(
        won(2, [3], Assistant.COACH),
        won(3, [3], Assistant.NOTES),
        won(4, [0], hints={0: 2, 1: 9}, checks={0: 1}),
        won(9, [1], Assistant.OUTRIGHT),
    )
    assert scores == [
        (9, "no hints · against “Easy”"),
        (4, "2 hints · against people"),
        (3, "with auto notes · against “Hard”"),
    ]


def test_the_strongest_computer_at_the_table_counts():
    scores, win = best(won(5, [GENTLE]), won(5, [GENTLE, 2, 0]), won(5, [3], checks={0: 1}))
    assert [text for _, text in scores] == [
        "no help · against “Medium”",
        "no help · against “Gentle”",
        "1 check · against “Hard”",
    ]
    assert win == "no help · against “Medium”"
