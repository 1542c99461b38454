"""Two games that differ only in what a viewer may not know look and sound the same to them."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace

from macroscope_desktop.controllers.break_the_code.set_up import Assistant
from macroscope_desktop.rules.break_the_code import Ask, questions, tiles
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, build, press, table, touch
from tests.ui.audit import accessible_text, pixels
from tests.ui.break_the_code.tables import dealt, guess, open_desk, sit_down

ASKED = ("count-red", "count-odd")


def deals(players, kept):
    """Tiles of one colour and parity change places, so that the answers stay the same."""
    deal = dealt(players)
    deal = replace(
        deal, questions=tuple(sorted(deal.questions, key=lambda card: card not in ASKED))
    )
    hands = [list(hand) for hand in (*deal.racks, deal.centre)]
    if players == 2:
        hands[-1] = list(tiles.TILES)
        for tile in (*hands[0], *hands[1]):
            hands[-1].remove(tile)
    before, moved = [tiles.in_order(hand) for hand in hands], set()
    for one, other in combinations([hand for at, hand in enumerate(hands) if at != kept], 2):
        for (i, a), (j, b) in product(enumerate(list(one)), enumerate(list(other))):
            alike = a != b and a[0] == b[0] and int(a[1]) % 2 == int(b[1]) % 2
            if alike and not moved & {a, b}:
                one[i], other[j] = b, a
                moved |= {a, b}
    *racks, centre = after = [tiles.in_order(hand) for hand in hands]
    assert [at for at, hand in enumerate(after) if hand == before[at]] in ([kept], [])
    swapped = replace(deal, racks=tuple(racks), centre=centre if players > 2 else ())
    for card, (a, b) in product(ASKED, zip(deal.racks, swapped.racks, strict=True)):
        assert questions.answer(Ask(card), a) == questions.answer(Ask(card), b)
    return deal, swapped


def seen(driver):
    driver.settle()
    return pixels(driver.shell), accessible_text(driver.shell)


def leave_traces(driver, seat, variant):
    """What a player does behind their screen is a secret too."""
    open_desk(driver, seat)
    touch(driver, "positions", variant)
    press(driver, f"answers-{variant}", "tab-notes")
    driver.type("notes", f"secret {variant}")
    press(driver, "hide")


def public_screens(driver, players, deal, variant):
    session = sit_down(driver, (0,) * players, deal=deal, assistant=Assistant.COACH)
    yield "dealt", seen(driver)
    for card in ASKED:
        ask(driver, card)
    leave_traces(driver, session.awaited, variant)
    yield "after a hand-over", seen(driver)
    press(driver, "open")
    yield "curtain", seen(driver)
    press(driver, "show", "rules")
    yield "help", seen(driver)
    driver.shell.layer.escape()
    seat = session.awaited
    open_desk(driver, seat)
    guess(driver, session.view(seat).rack if players > 2 else tiles.TILES[:5])
    if players == 2:
        press(driver, "hide")
    else:
        yield "who else", seen(driver)
        press(driver, "go-on")
        driver.wait_for(lambda: not session.hands, "the guess is opened")
    yield "after a wrong guess", seen(driver)
    press(driver, "leave", "continue")
    yield "resumed", seen(driver)


def own_screens(driver, players, deal, variant):
    moves = [Ask(card) for card in ASKED]
    first = players - 2  # so that the turn has come round to Ada
    keywords = {"deal": deal, "moves": moves, "first": first, "assistant": Assistant.COACH}
    sit_down(driver, (0,) * players, **keywords)
    leave_traces(driver, 1, variant)
    open_desk(driver, 0)
    assert table(driver).desk.suggestion
    for tab in (*driver.pressable("page-"), *driver.pressable("tab-")):
        press(driver, tab)
        yield tab, seen(driver)
    press(driver, "guess")
    build(driver, dealt(players).racks[1])
    press(driver, "done")
    yield "guess", seen(driver)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("screens", "kept"), [(public_screens, None), (own_screens, 0)])
def test_swapped_secrets_change_nothing(launch, tmp_path, players, screens, kept):
    one, other = (
        dict(screens(launch(folder=tmp_path / str(variant)), players, deal, variant))
        for variant, deal in enumerate(deals(players, kept))
    )
    assert len(one) >= 4
    for name, (picture, text) in one.items():
        assert text == other[name][1], name
        assert picture == other[name][0], name


def test_the_comparison_sees_a_rack_that_differs(launch):
    views = []
    for deal in deals(3, None):
        driver = launch()
        sit_down(driver, (0, 0, 0), deal=deal, assistant=Assistant.OFF)
        open_desk(driver, 0)
        views.append(seen(driver))
    assert views[0][0] != views[1][0]
    assert views[0][1] != views[1][1]
