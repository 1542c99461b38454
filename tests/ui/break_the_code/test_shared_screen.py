"""Who may look, and what they are given, with no window."""

from random import Random

import pytest

from macroscope_desktop.rules.break_the_code import Guess, Pass
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.ui.screens.break_the_code import shared_screen
from macroscope_desktop.ui.screens.break_the_code.shared_screen import Privacy, SharedScreen
from macroscope_desktop.words import Refusal
from tests.sessions.break_the_code import conftest
from tests.sessions.break_the_code.test_session import ask
from tests.ui.break_the_code.tables import asks, code, dealt, game

sit = conftest.sit


def screen_of(session):
    return SharedScreen(session, session.people)


def racks_shown(screen):
    return [seat for seat, rack in enumerate(screen.sight().table.racks) if rack]


def open_desk(screen, seat):
    screen.draw_curtain(seat)
    screen.pass_curtain()
    return screen.sight().desk


def guess(screen, tiles):
    screen.act(do.LayOut(tiles))
    screen.act(do.Propose())
    screen.confirm()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_rack_shows_only_straight_after_its_own_warning_and_is_counted(sit, players):
    screen, chance = screen_of(sit(game((0,) * players, assistant=Assistant.OFF))), Random(players)
    warnings = {Privacy.DESK: Privacy.CURTAIN, Privacy.PEEK: Privacy.COUNTDOWN}
    with_seat, reached, looks = (screen.draw_curtain, screen.count_down), set(), [0] * players
    for _ in range(400):
        privacy, seat = screen.privacy, screen.seat
        steps = (*with_seat, screen.pass_curtain, screen.peek, screen.let_go, screen.hide)
        step = chance.choice(steps)
        step(*[chance.randrange(players)] * (step in with_seat))
        sight = screen.sight()
        reached.add(screen.privacy)
        if screen.privacy in warnings:
            assert seat == screen.seat
            assert privacy in (screen.privacy, warnings[screen.privacy])
            looks[seat] += privacy is not screen.privacy
        assert racks_shown(screen) == [screen.seat] * (screen.privacy in warnings)
        assert (sight.desk is not None) == (screen.privacy is Privacy.DESK)
        assert not any(sight.public.racks) and not sight.table.centre
        assert list(sight.looks) == looks
    assert reached == set(Privacy)


def test_a_look_is_news_until_something_happens_at_the_table(sit):
    screen = screen_of(sit(game((0, 0, 0))))
    open_desk(screen, 1)
    screen.hide()
    assert screen.just_looked == 1
    screen.call(0, True)
    assert screen.just_looked is None


def test_only_a_players_own_move_wipes_the_count_of_looks_at_their_rack(sit):
    screen = screen_of(sit(game((0, 0))))
    for seat in (1, 1, 0):
        screen.hide()
        open_desk(screen, seat)
    screen.ask(asks(2)[0])
    assert screen.sight().looks == (0, 2)


@pytest.mark.parametrize(
    "steps", [["draw_curtain"], ["draw_curtain", "pass_curtain"], ["count_down", "peek"]]
)
def test_an_idle_screen_becomes_public(sit, qtbot, monkeypatch, steps):
    monkeypatch.setattr(shared_screen, "IDLE", 1)
    alone, screen = screen_of(sit(game((0, 1)))), screen_of(sit(game((0, 0))))
    alone.note_input()
    getattr(screen, steps[0])(1)
    for step in steps[1:]:
        getattr(screen, step)()
    assert screen.only_for == 1
    qtbot.waitUntil(lambda: screen.privacy is Privacy.PUBLIC)
    assert alone.privacy is Privacy.DESK


@pytest.mark.parametrize("levels", [(0, 0, 1), (0, 0, 0)])
def test_nobody_opens_the_screen_of_a_computer_or_of_a_person_who_sits_elsewhere(sit, levels):
    screen = SharedScreen(sit(game(levels, first=2)), (0, 1))
    with pytest.raises(Refusal, match="Only Cleo"):
        screen.draw_curtain(2)
    screen.count_down(2)
    screen.peek()
    assert (screen.privacy, racks_shown(screen)) == (Privacy.PUBLIC, [])
    for move in (lambda: screen.ask(asks(3)[0]), lambda: screen.call(2, True)):
        with pytest.raises(Refusal, match="Cleo"):
            move()


def test_the_one_person_at_the_screen_needs_the_curtain_if_another_sits_elsewhere(sit):
    session = sit(game((0, 0)))
    screen = SharedScreen(session, (0,))
    assert racks_shown(screen) == []
    open_desk(screen, 0)
    screen.set_seats(())
    assert (screen.privacy, racks_shown(screen)) == (Privacy.PUBLIC, [])


def test_the_screen_neither_shows_nor_answers_for_a_seat_elsewhere(sit):
    session = sit(game((0, 0, 0, 0)))
    screen = SharedScreen(session, (0, 1))
    open_desk(screen, 1)
    before = screen.sight()
    for command in (do.Cross(None, 0, "3"), do.StartGuess()):
        session.act(2, command)
    assert screen.sight() == before
    ask(session, 0, asks(4)[0])
    session.act(3, do.RaiseHand())
    screen.decline()
    assert (screen.privacy, screen.sight().undecided) == (Privacy.DESK, (2,))


def test_a_guess_in_the_making_goes_with_its_desk(sit):
    screen = screen_of(sit(game((0, 0, 0))))
    open_desk(screen, 1)
    screen.start_guess(1)
    assert screen.sight().draft.seat == 1
    screen.draw_curtain(2)
    assert screen.sight().draft is None
    screen.pass_curtain()
    assert screen.sight().draft is None


def test_a_guess_made_in_public_does_not_betray_the_guessers_own_tiles(sit):
    screen = screen_of(sit(game((0, 0), paper=True, moves=asks(2, 2))))
    screen.call(0, True)
    screen.act(do.LayOut(dealt(2).racks[0]))
    sight = screen.sight()
    assert (sight.draft.guess, sight.draft.warning, racks_shown(screen)) == (
        dealt(2).racks[0],
        "",
        [],
    )


def test_paper_play_waits_for_each_first_look_even_when_resumed(sit):
    screen = screen_of(session := sit(game((0, 1, 0), paper=True, first=1)))
    assert screen.sight().awaited == 0 and screen.sight().why_not_guess[2]
    assert open_desk(screen, 0).assistant is Assistant.OFF
    screen.hide()
    screen = screen_of(sit(save_of(session)))
    assert screen.sight().awaited == 2 and screen.sight().yet_to_look
    screen.count_down(2)
    screen.let_go()
    assert screen.sight().yet_to_look
    open_desk(screen, 2)
    screen.hide()
    assert not screen.sight().yet_to_look


def test_a_loser_plays_on_without_seeing_the_code_or_changing_the_record(sit):
    screen = screen_of(session := sit(game((0, 0), moves=[Guess(0, dealt(2).racks[1]), Pass(1)])))
    record = save_of(session).moves
    assert (screen.sight().solvers, racks_shown(screen)) == ((1,), [])
    with pytest.raises(Refusal, match="over"):
        screen.draw_curtain(0)
    open_desk(screen, 1)
    for question in asks(2):
        screen.ask(question)
    assert len(screen.sight().table.asked) == 21 and not screen.sight().public.asked
    screen.start_guess(1)
    with pytest.raises(Refusal, match="not the code yet"):
        guess(screen, dealt(2).racks[1])
    assert racks_shown(screen) == [1]
    guess(screen, code(session, 1))
    assert (screen.sight().solvers, racks_shown(screen)) == ((), [0, 1])
    assert (save_of(session).moves, session.record.state.winners) == (record, (0,))


def test_the_winners_guesses_do_not_show_a_loser_the_centre(sit):
    centre = dealt(3).centre
    screen = screen_of(sit(game((0, 0, 0), moves=[Guess(0, centre), Guess(1, centre)])))
    for _ in ("at the table", "at the desk"):
        sight = screen.sight()
        for table in (sight.table, sight.public):
            assert not table.centre and not any(made.tiles for made in table.guesses)
        open_desk(screen, 2)


def test_a_player_who_is_out_sees_the_centre_only_by_choice(sit):
    screen = screen_of(sit(game((0, 0, 0), moves=[Guess(1, dealt(3).racks[0])])))
    open_desk(screen, 0)
    with pytest.raises(Refusal):
        screen.act(do.ShowCentre())
    assert screen.sight().table.centre is None
    open_desk(screen, 1)
    assert screen.sight().table.centre is None
    screen.act(do.ShowCentre())
    assert screen.sight().table.centre == dealt(3).centre
    screen.hide()
    assert screen.sight().table.centre is None
