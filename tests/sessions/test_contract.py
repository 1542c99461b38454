"""What every game's session promises: one way in, one way out, and plain data through both."""

from contextlib import suppress
from random import Random
from typing import NamedTuple, get_args

import msgspec
import pytest
from msgspec import inspect

from benchmarks.offers import family_deck, settle
from macroscope_desktop.rules.break_the_code.questions import CARDS
from macroscope_desktop.sessions import macroscope, probe
from macroscope_desktop.sessions.all_at_once import commands as all_at_once_commands
from macroscope_desktop.sessions.all_at_once import set_up as all_at_once
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.break_the_code import commands as code_commands
from macroscope_desktop.sessions.break_the_code import set_up as code_set_up
from macroscope_desktop.sessions.break_the_code.puzzles.solving import Solving
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.draw_and_guess import set_up as draw
from macroscope_desktop.sessions.draw_and_guess.commands import Pick
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import Session, save_of
from macroscope_desktop.sessions.table_talk import commands as talk_commands
from macroscope_desktop.sessions.table_talk.talk import Talk
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import Refusal

SEATS = tuple(Player(name, name, n, n) for n, name in enumerate(("Ada", "Ben", "Cleo")))
EVERYBODY = (None, 0, 1, 2)
NOBODY = (-1, 3)


class Case(NamedTuple):
    start: object  # makes the session from the household and the chosen decks
    actors: object  # the seats that may give a command, given the table's sight
    has_typed_sight: bool = True  # or msgspec cannot tell the kinds of an answer apart


def macroscope_case(**choices):
    def start(household, selection):
        chosen = macroscope.Choices(rounds=2, selection=selection, **choices)
        return macroscope.Macroscope(household, macroscope.new_game(SEATS, chosen, seed=1))

    def actors(sight, command):
        if isinstance(command, macroscope.commands.Hand):
            return {0, 1, 2}
        return {None if isinstance(command, macroscope.commands.TableCommand) else sight.speaker}

    return Case(start, actors)


def probe_case(typed):
    def start(household, selection):
        choices = probe.Choices(2, typed, selection, offer_size=6)
        return probe.Probe(household, probe.new_game(SEATS, choices, seed=1))

    def actors(sight, command):
        return {None if isinstance(command, probe.commands.TableCommand) else sight.table.turn}

    return Case(start, actors)


def all_at_once_case():
    def start(household, selection):
        save = all_at_once.new_game(SEATS, all_at_once.Choices(20, selection), seed=1)
        return AllAtOnce(household, save)

    def actors(sight, command):
        if isinstance(command, all_at_once_commands.Open):
            return {sight.table.turn}
        return {None} if isinstance(command, all_at_once_commands.TableCommand) else {0, 1, 2}

    return Case(start, actors)


def draw_case():
    def start(household, _):
        game = DrawAndGuess(household, draw.new_game(SEATS, draw.Choices(), seed=1))
        for seat in range(len(SEATS)):  # or chance would seldom get as far as the paper
            game.act(seat, Pick(0))
        return game

    return Case(start, all_at_once_case().actors)


def code_case():
    def start(household, _):
        no_help = {seat.id: code_set_up.Assistant.OFF for seat in SEATS}
        save = code_set_up.new_game(SEATS, code_set_up.Choices(no_help), seed=1)
        return BreakTheCode(household, save, Mode.PLAY)

    def actors(sight, command):
        if isinstance(command, code_commands.AskCard) and not sight.table.over:
            return {sight.table.turn}
        return set(EVERYBODY) if isinstance(command, code_commands.GoOn) else {0, 1, 2}

    return Case(start, actors, has_typed_sight=False)


CASES = {
    "all-at-once": all_at_once_case(),
    "break-the-code": code_case(),
    "draw-and-guess": draw_case(),
    "macroscope spoken": macroscope_case(roll_by_hand=True),
    "macroscope typed": macroscope_case(typed=True, dice=False),
    "macroscope junior": macroscope_case(variant="junior", offers=6),
    "probe typed": probe_case(True),
    "probe by picture": probe_case(False),
    "table-talk": Case(
        lambda household, _: Talk(household, SEATS, ["silly"], Random(1)),
        lambda sight, c: {None if isinstance(c, talk_commands.TableCommand) else sight.speaker},
    ),
}


def made_up(kind, chance):
    """A random value of a type that msgspec has inspected."""
    match kind:
        case inspect.UnionType():
            return made_up(chance.choice(kind.types), chance)
        case inspect.StructType() | inspect.NamedTupleType():
            return kind.cls(**{field.name: made_up(field.type, chance) for field in kind.fields})
        case inspect.IntType():
            return max(
                chance.randrange(-1, chance.choice((3, 13))), -1 if kind.ge is None else kind.ge
            )
        case inspect.VarTupleType():
            return tuple(made_up(kind.item_type, chance) for _ in range(chance.randrange(4, 7)))
        case inspect.EnumType():
            return chance.choice(list(kind.cls))
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.StrType(pattern=str()):
            return "#102030"
        case inspect.StrType():
            return chance.choice(
                ("", "xylograph", "quodlibet", "zeugma", "oxymoron", *list(CARDS)[:5])
            )
    assert isinstance(kind, inspect.NoneType)
    return None


def everything(session):
    """All that a command could change."""
    sights = [session.sight(seat) for seat in EVERYBODY]
    return sights, save_of(session) if isinstance(session, Session) else None


def is_accepted(session, seat, command):
    before = everything(session)
    with suppress(Refusal):
        session.act(seat, command)
        return True
    assert everything(session) == before
    return False


@pytest.mark.parametrize("name", CASES)
def test_random_commands_from_every_seat_keep_the_contract(household, data, name):
    case, chance, accepted = CASES[name], Random(1), set()
    deck = family_deck(household.library, 8, 1)
    session = case.start(household, Selection((deck.id,)))
    kinds = inspect.type_info(session.commands)
    for _ in range(400):
        settle()
        command = made_up(kinds, chance)
        assert msgspec.json.decode(msgspec.json.encode(command), type=session.commands) == command
        actors = case.actors(session.sight(), command)
        wrong = chance.choice([seat for seat in (*EVERYBODY, *NOBODY) if seat not in actors])
        assert not is_accepted(session, wrong, command)
        if is_accepted(session, chance.choice([s for s in EVERYBODY if s in actors]), command):
            accepted.add(type(command))
            for sight in everything(session)[0]:
                sent = msgspec.json.encode(sight)
                assert sight.__struct_config__.frozen
                assert tuple(msgspec.json.decode(sent)) == sight.__struct_fields__
                if case.has_typed_sight:
                    assert msgspec.json.decode(sent, type=type(sight)) == sight
                assert not any(word.encode() in sent for word in (data.name, ".jpg"))
    assert len(accepted) > 3


@pytest.mark.parametrize(
    "kind",
    [macroscope.Macroscope, probe.Probe, AllAtOnce, DrawAndGuess, Talk, BreakTheCode, Solving],
)
def test_commands_are_frozen_and_tagged(kind):
    for config in (command.__struct_config__ for command in get_args(kind.commands)):
        assert config.frozen and config.tag_field == "do" and config.tag.islower()


@pytest.mark.parametrize(
    "name", ["all-at-once", "draw-and-guess", "macroscope typed", "probe typed"]
)
def test_a_review_takes_no_command(household, name):
    game, chance = CASES[name].start(household, Selection()), Random(1)
    review = type(game)(household, save_of(game), Mode.REVIEW)
    for _ in range(100):
        command = made_up(inspect.type_info(game.commands), chance)
        assert not is_accepted(review, chance.choice(EVERYBODY), command)


def test_nobody_acts_for_a_computer(household):
    seats = (Player("robo", "Robo", level=2), SEATS[0])
    save = macroscope.new_game(seats, macroscope.Choices(dice=False), first=0)
    game = macroscope.Macroscope(household, save)
    game.act(None, macroscope.commands.Deal())
    assert not any(is_accepted(game, seat, macroscope.commands.Open(0)) for seat in (None, 0, 1))
