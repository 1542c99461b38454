"""Two games that differ only in what a viewer may not know look and sound the same to them."""

from itertools import combinations, count, product

import msgspec
import pypdfium2
import pytest
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import Ask, Guess, questions, tiles
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.system.audio.speech import Speech
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.screens.break_the_code import cell_grid, tutor_panel
from macroscope_desktop.ui.screens.break_the_code.narrator import Narrator
from macroscope_desktop.ui.screens.break_the_code.self_test import (
    ask,
    build,
    desk,
    press,
    table,
    touch,
)
from tests.ui.audit import accessible_text, forget_sprites, pixels
from tests.ui.break_the_code.tables import dealt, guess, open_desk, sit_down
from tests.ui.break_the_code.test_paper import save_pdf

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


@pytest.fixture
def observe(launch, tmp_path, monkeypatch):
    """Plays `screens` on both deals. Each gives, by step, all that could be seen or heard."""
    spoken, folders = [], count()
    forget_sprites()  # an earlier test's may differ by a fraction of a pixel
    monkeypatch.setattr(cell_grid, "screen_reader_is_active", lambda: True)
    monkeypatch.setattr(Speech, "configure", lambda self, configuration: None)
    monkeypatch.setattr(Speech, "say", lambda self, text: spoken.append(text))

    def play(screens, players, deal, variant):
        driver = launch(folder=tmp_path / str(next(folders)), sound=True, read_aloud=True)
        shell, sounds, announced = driver.shell, [], []
        monkeypatch.setattr(shell.sound.speaker, "play", sounds.append)
        shell.announced.connect(announced.append)
        spoken.clear()
        for step in screens(driver, players, deal, variant):
            driver.settle()
            own = table(driver).sight.seat == 0 and screens is own_screens
            heard = [each for each in announced if own or each.audience is Audience.PUBLIC]
            for seat in (None, 0) if screens is own_screens else (None,):
                yield (
                    f"{step}: sight of {seat}",
                    msgspec.json.encode(table(driver).session.sight(seat)),
                )
            yield f"{step}: pixels", pixels(shell)
            yield f"{step}: text", accessible_text(shell)
            yield f"{step}: announcements", heard
            yield f"{step}: speech", " ".join(filter(None, spoken))
            yield f"{step}: sounds", sounds[:]
            for record in (announced, spoken, sounds):
                record.clear()

    def differences(screens, players):
        pair = enumerate(deals(players, 0 if screens is own_screens else None))
        one, other = (list(play(screens, players, deal, variant)) for variant, deal in pair)
        assert any(what.endswith("speech") and heard for what, heard in one)
        return [mine[0] for mine, theirs in zip(one, other, strict=True) if mine != theirs]

    return differences


def leave_traces(driver, seat, variant):
    """What a player does behind their screen is a secret too."""
    open_desk(driver, seat)
    touch(driver, "positions", 12 + variant)
    driver.settle()
    press(driver, *("hint", "close-hint") if variant else ("undo", "check", "close-hint"))
    press(driver, *driver.pressable("card-")[variant : variant + 1])
    driver.pick("answers", variant)
    press(driver, "tab-notes")
    driver.type("notes", f"secret {variant}")
    press(driver, "hide")


def public_screens(driver, players, deal, variant):
    session = sit_down(driver, (0,) * players, deal=deal, assistant=Assistant.COACH)
    yield "dealt"
    for card in ASKED:
        ask(driver, card)
    yield "answered"
    leave_traces(driver, session.sight().awaited, variant)
    yield "after a hand-over"
    press(driver, "open")
    yield "curtain"
    press(driver, "show", "rules")
    yield "help"
    driver.shell.layer.escape()
    seat = session.sight().awaited
    open_desk(driver, seat)
    guess(driver, session.record.view(seat).rack if players > 2 else tiles.TILES[:5])
    if players == 2:
        press(driver, "hide")
    else:
        yield "who else"
        press(driver, "nobody-else")
        driver.wait_for(lambda: not session.sight().hands, "the guess is opened")
    yield "after a wrong guess"
    press(driver, "leave", "continue")
    yield "resumed"


def own_screens(driver, players, deal, variant):
    moves = [Ask(card) for card in ASKED]
    first = players - 2  # so that the turn has come round to Ada
    keywords = {"deal": deal, "moves": moves, "first": first, "assistant": Assistant.COACH}
    sit_down(driver, (0,) * players, **keywords)
    leave_traces(driver, 1, variant)
    yield "after Ben"
    open_desk(driver, 0)
    assert desk(driver).suggestion
    for name in ("hint", "hint", *driver.pressable("page-")):
        press(driver, name)
        yield name
    touch(driver, "positions", 25)
    press(driver, "check")
    yield "check"
    press(driver, "close-hint", "tab-notes", "guess")
    build(driver, dealt(players).racks[1])
    press(driver, "done")
    yield "guess"


def paper_screens(driver, players, deal, variant):
    sit_down(driver, (0,) * players, deal=deal, paper=True)
    press(driver, "print")
    yield "preview"
    press(driver, "close", *["open", "show", "hide"] * players)
    ask(driver, ASKED[0])
    yield "answered"


def ending_screens(driver, players, deal, variant):
    """All but the last player have the code. That one may still be solving."""
    moves = [Guess(seat, deal.centre) for seat in range(players - 1)]
    sit_down(driver, (0,) * players, deal=deal, moves=moves)
    yield "over"


@pytest.mark.parametrize(
    ("screens", "players"),
    [*product((public_screens, own_screens), (2, 3, 4)), (paper_screens, 3), (ending_screens, 3)],
)
def test_swapped_secrets_change_nothing(observe, screens, players):
    assert observe(screens, players) == []


def test_a_leak_planted_in_an_announcement_is_found(observe, monkeypatch):
    def leak(self, sight):
        rack = self._table.session.record.view(0).rack
        announce(self._table, tile_names(rack), Audience.PUBLIC)

    monkeypatch.setattr(Narrator, "follow", leak)
    assert {"answered: announcements", "answered: speech"} <= set(observe(paper_screens, 2))


def test_a_hint_planted_with_the_wrong_audience_is_found(observe, monkeypatch):
    def shout(widget, text, _audience, **wording):
        announce(widget, text, Audience.PUBLIC, **wording)

    monkeypatch.setattr(tutor_panel, "announce", shout)
    assert "after a hand-over: speech" in observe(public_screens, 2)


def test_the_printed_pages_hold_no_secret(launch, monkeypatch, tmp_path):
    printed = []
    for deal in deals(3, None):
        driver = launch()
        sit_down(driver, (0, 0, 0), deal=deal, paper=True)
        save_pdf(driver, monkeypatch, tmp_path / "sheets.pdf")
        pages = pypdfium2.PdfDocument((tmp_path / "sheets.pdf").read_bytes())
        printed.append([page.render().to_pil().tobytes() for page in pages])
    assert printed[0] == printed[1] and len(set(printed[0])) == 3


def test_the_comparison_sees_a_rack_that_differs(launch):
    views = []
    for deal in deals(3, None):
        driver = launch()
        sit_down(driver, (0, 0, 0), deal=deal, assistant=Assistant.OFF)
        open_desk(driver, 0)
        views.append((pixels(driver.shell), accessible_text(driver.shell)))
    assert views[0][0] != views[1][0]
    assert views[0][1] != views[1][1]
