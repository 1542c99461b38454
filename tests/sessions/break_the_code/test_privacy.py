"""Who may look, and what they are given, with no window."""

from random import Random

import pytest

from macroscope_desktop.rules.break_the_code import Guess, Pass
from macroscope_desktop.sessions.break_the_code.privacy import Stage
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, help_used
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.words import Refusal
from tests.sessions.break_the_code.test_session import open_desk
from tests.ui.break_the_code.tables import asks, code, dealt, game


def racks_shown(session):
    return [seat for seat, rack in enumerate(session.sight().table.racks) if rack]


def guess(session, tiles):
    """Confirms the guess that is being drafted."""
    draft = session.sight().draft
    draft.propose(Guess(draft.seat, tiles))
    session.confirm_guess()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_rack_shows_only_straight_after_its_own_warning(sit, players):
    session, chance = sit(game((0,) * players, assistant=Assistant.OFF)), Random(players)
    warnings = {Stage.DESK: Stage.CURTAIN, Stage.PEEK: Stage.COUNTDOWN}
    with_seat, reached = (session.approach, session.count_down), set()
    for _ in range(400):
        before = session.sight()
        steps = (*with_seat, session.open_desk, session.peek, session.let_go, session.hide)
        step = chance.choice(steps)
        step(*[chance.randrange(players)] * (step in with_seat))
        sight = session.sight()
        reached.add(sight.stage)
        if sight.stage in warnings:
            assert before.seat == sight.seat
            assert before.stage in (sight.stage, warnings[sight.stage])
        assert racks_shown(session) == [sight.seat] * (sight.stage in warnings)
        assert (sight.desk is not None) == (sight.stage is Stage.DESK)
        assert not any(sight.public.racks) and not sight.table.centre
    assert reached == set(Stage)


def test_nobody_opens_a_computers_screen(sit):
    session = sit(game((0, 0, 1)))
    with pytest.raises(Refusal, match="Only Cleo"):
        session.approach(2)
    session.count_down(2)
    session.peek()
    assert (session.sight().stage, racks_shown(session)) == (Stage.PUBLIC, [])


def test_a_guess_in_the_making_goes_with_its_desk(sit):
    session = sit(game((0, 0, 0)))
    open_desk(session, 1)
    session.start_guess(1)
    assert session.sight().draft.seat == 1
    session.approach(2)
    assert session.sight().draft is None
    session.open_desk()
    assert session.sight().draft is None


def test_only_a_review_has_a_final_table(sit):
    with pytest.raises(LookupError):
        sit(game((0, 0))).final_table()


def test_paper_play_waits_for_each_first_look_even_when_resumed(sit):
    session = sit(game((0, 1, 0), paper=True, first=1))
    assert session.awaited == 0 and session.why_not_guess(2)
    assert open_desk(session, 0).assistant is Assistant.OFF
    session.hide()
    session = sit(save_of(session))
    assert session.awaited == 2 and session.sight().first_look
    session.count_down(2)
    session.let_go()
    assert session.sight().first_look
    open_desk(session, 2)
    session.hide()
    assert not session.sight().first_look


def test_a_loser_plays_on_without_seeing_the_code_or_changing_the_record(sit):
    session = sit(game((0, 0), moves=[Guess(0, dealt(2).racks[1]), Pass(1)]))
    record = save_of(session).moves
    assert (session.sight().solvers, racks_shown(session)) == ((1,), [])
    with pytest.raises(Refusal, match="over"):
        session.approach(0)
    open_desk(session, 1)
    for ask in asks(2):
        session.ask_card(ask)
    assert len(session.sight().table.asked) == 21 and not session.sight().public.asked
    session.start_guess(1)
    with pytest.raises(Refusal, match="not the code yet"):
        guess(session, dealt(2).racks[1])
    assert racks_shown(session) == [1]
    guess(session, code(session, 1))
    assert (session.sight().solvers, racks_shown(session)) == ((), [0, 1])
    assert (save_of(session).moves, session.record.state.winners) == (record, (0,))


def test_the_winners_guesses_do_not_show_a_loser_the_centre(sit):
    centre = dealt(3).centre
    session = sit(game((0, 0, 0), moves=[Guess(0, centre), Guess(1, centre)]))
    for _ in ("at the table", "at the desk"):
        sight = session.sight()
        for table in (sight.table, sight.public):
            assert not table.centre and not any(made.tiles for made in table.guesses)
        open_desk(session, 2)


def test_a_player_who_is_out_sees_the_centre_only_by_choice(sit):
    session = sit(game((0, 0, 0), moves=[Guess(1, dealt(3).racks[0])]))
    open_desk(session, 0)
    session.show_centre()
    assert session.sight().table.centre is None
    open_desk(session, 1)
    assert session.sight().table.centre is None
    session.show_centre()
    assert session.sight().table.centre == dealt(3).centre
    session.hide()
    assert session.sight().table.centre is None


def test_the_save_counts_each_persons_hints(sit, qtbot):
    session = sit(game((0, 0), moves=asks(2, 4), assistant=Assistant.OFF))
    desk = open_desk(session, 1)
    with qtbot.waitSignal(desk.tutor.hinted):
        desk.tutor.hint(desk.pad.code)
    desk.tutor.hint(desk.pad.code)  # the same step, in full
    assert {seat: used.hints for seat, used in help_used(save_of(session)).items()} == {0: 0, 1: 1}
