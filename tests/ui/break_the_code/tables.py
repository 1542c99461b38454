"""Seats, deals and whole games for the tests."""

from random import Random

import msgspec
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import Ask, questions
from macroscope_desktop.sessions.break_the_code.set_up import (
    Assistant,
    Choices,
    new_game,
    shuffled,
)
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, build, desk, press, table

NAMES = ("Ada", "Ben", "Cleo", "Dan")


def game(
    levels, *, assistant=Assistant.NOTES, deal=None, moves=(), names=NAMES, first=0, paper=False
):
    """`levels` has a 0 for each person."""
    seats = [Player(f"p{at}", names[at], at, at, level) for at, level in enumerate(levels)]
    choices = Choices({seat.id: assistant for seat in seats}, first, paper)
    deal = deal or dealt(len(levels))
    return replace(new_game(seats, choices, seed=3), moves=msgspec.to_builtins((deal, *moves)))


def dealt(players, seed=5):
    return shuffled(players, Random(seed))


def asks(players, count=None):
    """The first cards of `dealt`, or all of them."""
    return [questions.ways_to_ask(card)[0] for card in dealt(players).questions[:count]]


def sit_down(driver, *args, **keywords):
    save = game(*args, **keywords)
    driver.shell.household.saves.keep(save)
    driver.shell.router.play(save)
    driver.settle()
    return table(driver).session


def code(session, seat):
    deal = save_of(session).moves[0]
    return tuple(deal["centre"] or deal["racks"][1 - seat])


def open_desk(driver, seat):
    if table(driver).sight.desk is None:
        press(driver, f"screen-{seat}", *["show"] * (table(driver).shared.solo is None))
    driver.settle()


def guess(driver, tiles):
    if "builder" not in driver.controls():
        press(driver, "guess")
    build(driver, tiles)
    press(driver, "done", "yes")


def play_out(driver):
    """People ask what their coach suggests, and guess once it says so. Counts the hand-overs."""
    session, opened = table(driver).session, 0
    while not session.record.over:
        if (seat := session.sight().awaited) is not None:
            opened += table(driver).sight.desk is None
            open_desk(driver, seat)
            if session.sight().awaited == seat:  # a card waits while the computers have their say
                _follow_the_coach(driver)
            if table(driver).sight.desk and table(driver).shared.solo is None:
                press(driver, "hide")
        elif session.sight().can_go_on or session.sight().undecided:
            press(driver, "nobody-else" if session.sight().undecided else "go-on")
        else:
            driver.wait_for(lambda: _is_up_to_people(session.sight()), "the computers move")
    return opened


def _is_up_to_people(sight):
    return sight.over or sight.can_go_on or sight.undecided or sight.awaited is not None


def _follow_the_coach(driver):
    move = desk(driver).advice
    if not isinstance(move, Ask):
        guess(driver, move.tiles)
    else:
        ask(driver, move.card, move.number)
    driver.settle()
