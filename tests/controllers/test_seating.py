import pytest
from msgspec import Struct

from macroscope_desktop.controllers.seating import Seating


def play_as(household, *names):
    seating = Seating(household, "macroscope", range(2, 7), computers=True)
    for seat, name in enumerate(names):
        seating.edit(seat, name=name)
    seats = seating.settled()
    household.remember_set_up("macroscope", seats, Struct())
    return [seat.id for seat in seats]


def test_naming_a_nickname_keeps_the_profile(household):
    assert play_as(household) == play_as(household, "Ada", "Ben")
    assert [person.name for person in household.family] == ["Ada", "Ben"]


def test_a_name_typed_over_another_is_a_newcomer(household):
    ada, ben = play_as(household, "Ada", "Ben")
    cleo, same = play_as(household, "Cleo")
    assert cleo not in (ada, ben) and same == ben
    assert play_as(household, "ben", "ADA") == [ben, ada]
    assert len(household.family) == 3


@pytest.mark.parametrize(("name", "cause"), [("", "needs a name"), ("panda", "same name")])
def test_players_must_be_told_apart(household, name, cause):
    seating = Seating(household, "macroscope", range(2, 7), computers=True)
    seating.edit(0, name=name)
    assert cause in seating.objection()


def test_a_newcomer_gets_an_animal_that_nobody_has(household):
    play_as(household, "Ada", "Ben")
    seating = Seating(household, "macroscope", range(2, 7), computers=True)
    for _ in range(4):
        seating.add(computer=False)
    assert len({seat.animal for seat in seating.seats}) == 6


def test_computers_alone_cannot_play(household):
    seating = Seating(household, "macroscope", range(2, 7), computers=True)
    for _ in range(2):
        seating.add(computer=True)
        seating.remove(0)
    assert "must be a person" in seating.objection()
