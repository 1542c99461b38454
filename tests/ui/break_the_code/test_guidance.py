"""What the table says, and where it puts the keyboard."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from macroscope_desktop.rules.break_the_code import Ask, Guess
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.set_up import LESSON_CARDS, Assistant
from macroscope_desktop.sessions.break_the_code.tutor import Hint, HintKind
from macroscope_desktop.ui.screens.break_the_code.racks import RackView
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, desk, press, table, touch
from macroscope_desktop.ui.shared.table.results import Results
from macroscope_desktop.words import LANGUAGES
from tests.bots.codes.hinted import hints_in_game
from tests.ui.audit import accessible_text
from tests.ui.break_the_code.tables import asks, code, dealt, guess, open_desk, sit_down
from tests.ui.break_the_code.test_desk import cell

ADAS, BENS = ("R1", "R2", "R3", "R4", "R6"), ("R0", "B0", "G5", "G5", "B9")
PUBLIC = "Everybody may look."


def said(driver):
    return " ".join(accessible_text(driver.shell))


def tap(driver, sign, *positions):
    for position in positions:
        touch(driver, "positions", cell(position, sign))


def test_a_computers_turn_is_announced_and_the_focus_follows_the_play(launch):
    driver = launch(keyboard=True)
    session = sit_down(driver, (0, 0, 1), first=1)
    focused = table(driver).focused_name
    open_desk(driver, 1)
    ask(driver)
    driver.wait_for(lambda: session.sight().can_go_on, "Ben has asked")
    assert focused() == "hide"
    press(driver, "hide")
    assert driver.find("go-on").label == "Let Cleo play"
    driver.key(Qt.Key.Key_Shift, Qt.Key.Key_Space)
    assert focused() in ("wait", "open")
    driver.wait_for(lambda: session.sight().awaited == 0, "the computer has asked")
    assert focused() == "open"
    assert table(driver).prompt.text().startswith("Cleo asked: ")


def test_a_call_warns_of_the_one_guess_and_says_who_may_look(launch):
    driver = launch()
    sit_down(driver, (0, 0, 0))
    press(driver, "call-1")
    for words in (PUBLIC, "may guess only once", "nobody holds", "Nobody else"):
        assert words in said(driver)
    press(driver, "call-2")
    assert driver.find("nobody-else").label == "Go on"
    press(driver, "nobody-else")
    assert PUBLIC in said(driver)
    press(driver, "open")
    assert PUBLIC not in said(driver)


def test_the_reply_says_what_is_at_stake_and_the_end_who_won(launch):
    driver = launch()
    sit_down(driver, (0, 0), moves=[Guess(0, dealt(2).racks[1])])
    assert "Ben, get it right to share the win." in said(driver) and PUBLIC in said(driver)
    press(driver, "open", "show")
    assert "Get it right to share the win." in said(driver)
    press(driver, "pass", "yes")
    assert table(driver).prompt.text().startswith("Ada wins! Ben passed.")


def test_the_lesson_waits_while_the_learners_answer_is_the_latest(launch):
    driver = launch()
    driver.press("break-the-code", "learn")
    assert "both 5s are green" in said(driver)
    ask(driver, "where-0")
    driver.settle()
    assert table(driver).session.sight().can_go_on
    assert "to cross it out" in said(driver)
    tap(driver, "0", 2, 3, 4)
    assert "Right! Now press the ring" in said(driver)
    press(driver, "pen-ring")
    tap(driver, "0", 0, 1)
    assert desk(driver).pad.code.settled[:2] == ["R0", "B0"]
    assert "so a is the red 0" in said(driver)


@pytest.mark.parametrize(
    ("mark", "correction"),
    [
        (do.Circle(1, 0, "B"), "The red 0 is at a"),
        (do.Cross(1, 0, "R0"), "The red 0 is at a"),
        (do.Circle(1, 1, "R"), "The red 0 is at a"),
        (do.Circle(1, 4, "7"), "The answers do not say that"),
        (do.CrossOnMap(1, 0), "The answers do not say that"),
    ],
)
def test_the_lesson_corrects_a_wrong_mark_until_it_is_undone(launch, mark, correction):
    driver = launch()
    driver.press("break-the-code", "learn")
    ask(driver, "where-0")
    driver.settle()
    table(driver).session.act(0, mark)
    assert correction in said(driver)
    press(driver, "undo")
    assert "to cross it out" in said(driver)


def test_the_podium_counts_each_players_own_questions_above_their_own_rack(launch):
    driver = launch()
    cards = ("count-red", "sum-all", "count-odd", "sum-red", "count-even", "sum-blue")
    deal = replace(dealt(2), questions=(*cards, *sorted({*dealt(2).questions} - {*cards})))
    guesses = [Guess(0, deal.racks[1]), Guess(1, deal.racks[0])]
    sit_down(driver, (0, 0), deal=deal, moves=[*map(Ask, cards), *guesses])
    press(driver, *driver.pressable("finish"))
    results = driver.screen(Results)
    assert [each.praise for each in results.standings] == [
        f"{name} broke the code after 3 questions." for name in ("Ada", "Ben")
    ]
    racks = sorted(results.findChildren(RackView), key=lambda rack: rack.parent().x())
    assert [rack.accessibleName()[:3] for rack in racks] == ["Ben", "Ada"]  # the first is right


@pytest.mark.parametrize("players", [3, 4])
def test_a_persons_right_guess_is_told_when_a_computer_joins_in(launch, players):
    driver, heard = launch(), []
    session = sit_down(driver, (0, 2, *[0] * (players - 2)), moves=asks(players, 12))
    driver.shell.announced.connect(lambda each: heard.append(each.aloud))
    open_desk(driver, 0)
    guess(driver, code(session, 0))
    press(driver, "nobody-else")
    driver.wait_for(lambda: len(session.record.view().declared) == 2, "both guesses are opened")
    assert "Ada guessed right!" in heard
    told = (
        "Ada and Ben share the win!"
        if session.record.over
        else "Ada guessed right! Ben guessed right!"
    )
    assert table(driver).prompt.text().startswith(told)


def test_the_voice_reads_a_picked_card_and_its_answers(launch):
    driver, heard = launch(), []
    sit_down(driver, (0, 0), deal=replace(dealt(2), racks=(ADAS, BENS)))
    driver.shell.announced.connect(lambda each: heard.append(each.aloud))
    ask(driver, "where-0")
    assert heard == [
        "Where is the number 0?",
        "Ada asked: Where is the number 0? Ben: The number 0 is at a and b.",
        "It is Ben's turn.",
    ]


def test_the_lessons_own_steps_lead_to_the_code(launch):
    driver = launch()
    driver.press("break-the-code", "learn")
    for card in LESSON_CARDS:
        driver.wait_for(lambda: table(driver).sight.awaited == 0, "it is the learner's turn")
        ask(driver, card)
        press(driver, "go-on")
    driver.wait_for(lambda: table(driver).sight.awaited == 0, "it is the learner's turn")
    assert "to cross it out" in said(driver)
    press(driver, "pen-ring")
    tap(driver, "0", 0, 1)
    assert "press the 5 in those rows" in said(driver)
    tap(driver, "5", 2, 3)
    assert "press that number in row e" in said(driver)
    tap(driver, "7", 4)
    assert "must make 18" in said(driver)
    tap(driver, "8", 4)
    assert "Press Guess!" in said(driver)
    press(driver, "guess", "done", "yes")
    assert table(driver).sight.public.declared == (0,)


def test_a_guess_can_start_from_the_coachs_last_few_codes(launch):
    driver = launch()
    session = sit_down(driver, (0, 1), moves=asks(2, 12), assistant=Assistant.COACH)
    press(driver, "guess")
    offered, built = driver.pressable("code-"), set()
    for name in offered:
        press(driver, name)
        built.add(table(driver).sight.draft.guess)
    assert len(built) == desk(driver).codes_left > 1
    assert code(session, 0) in built


def test_the_coach_speaks_of_a_card_only_while_one_has_the_star(launch):
    driver = launch()
    session = sit_down(driver, (0, 0, 0), moves=asks(3, 3), assistant=Assistant.COACH)
    open_desk(driver, 0)
    for seat, command, starred in (
        (0, do.CheckMarks(None), False),
        (0, do.CloseHint(), True),
        (0, do.StartGuess(), False),
        (0, do.CancelGuess(), True),
        (1, do.RaiseHand(True), False),
    ):
        session.act(seat, command)
        driver.settle()
        seen = session.sight(0).desk
        assert (bool(seen.suggestion), "card" in seen.reason) == (starred, starred)
        assert seen.codes_left > 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_hints_fit_their_panel(launch, language):
    driver = launch(language=language, text_size=130)
    sit_down(driver, (0, 1, 1), moves=asks(3, 3))
    tutor = table(driver)._desk._help
    press(driver, "check")
    driver.settle()
    steps = [hint.step for hint in hints_in_game(3, 0)]
    assert max(len(step.text) for step in steps) > 320
    for step in sorted(steps, key=lambda step: -len(step.text))[:3]:
        tutor.show_hint(Hint(HintKind.STEP, step.text, step.owner))
        driver.look("longest-hint")
    assert tutor.text.height() > 0.75 * tutor.text.parentWidget().height()


def test_a_hint_makes_way_for_a_guess(launch):
    driver = launch()
    sit_down(driver, (0, 1), moves=asks(2, 12))
    press(driver, "hint")
    driver.wait_for(lambda: desk(driver).hint, "the hint is found")
    press(driver, "guess")
    assert "builder" in driver.controls()
