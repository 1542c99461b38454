import json
import shutil
from random import Random

import pytest

from macroscope_desktop.decks.drawings import drawing_svg
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.table_talk import commands as do
from macroscope_desktop.sessions.table_talk import editions
from macroscope_desktop.sessions.table_talk.editor import PICTURES, PLAIN_PICTURE, Editor
from macroscope_desktop.sessions.table_talk.talk import Talk
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import LANGUAGES, Refusal
from tests.decks.family import SAMPLES

OURS = [edition for edition in editions.EDITIONS if edition != editions.OWN]
SEATS = [Player(name, name) for name in ("Ada", "Ben", "Cleo")]


@pytest.fixture
def run(qapp, data):
    """Each call is another run of the app."""
    households = []

    def start():
        for earlier in households:
            earlier.writer.flush()
        households.append(Household(data))
        return households[-1]

    data.mkdir()
    yield start
    start()


@pytest.mark.parametrize("edition", OURS)
def test_an_edition_is_complete_in_every_language(edition):
    for versions in zip(*(editions.builtin(edition, code) for code in LANGUAGES), strict=True):
        assert len({question.text for question in versions}) == len(LANGUAGES)
        assert all(question.text.endswith("?") for question in versions)
        assert "¿" in versions[LANGUAGES.index("es")].text
        assert drawing_svg(versions[0].emoji)
    english = editions.builtin(edition, "en")
    assert len({q.id for q in english}) == len({q.emoji for q in english}) == len(english) >= 40


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_question_is_asked_twice(language):
    texts = [q.text for edition in OURS for q in editions.builtin(edition, language)]
    assert len(set(texts)) == len(texts)


def test_every_picture_on_offer_exists():
    codes = (*PICTURES, *(code for _, code in editions.EDITIONS.values()))
    assert all(drawing_svg(code) for code in codes)


def test_everybody_else_answers_and_then_the_next_player_picks(run):
    talk, speakers = Talk(run(), SEATS, ["silly"], Random(0)), []
    for place in range(6):
        speakers.append(talk.sight().speaker)
        talk.act(speakers[-1], do.Pick(place))
        while talk.sight().question:
            speakers.append(talk.sight().speaker)
            talk.act(speakers[-1], do.Answered())
    assert speakers == [0, 1, 2, 1, 2, 0, 2, 0, 1] * 2
    assert talk.sight().cards_left == 0


def test_no_question_returns_until_its_edition_has_been_seen_across_runs(run):
    seen = []
    for seed in range(7):
        seen += Talk(run(), SEATS, ["family"], Random(seed)).sight().cards
        Talk(run(), SEATS, ["silly"], Random(seed))
    assert len(set(seen)) == len(editions.builtin("family", "en")) == 42


@pytest.mark.parametrize("count", [1, 2, 5, 6, 7, 11])
def test_a_small_edition_never_lays_a_question_twice(run, count):
    household = run()
    for number in range(count):
        Editor(household).add(f"Why {number}?", PLAIN_PICTURE)
    talk, seen = Talk(household, SEATS, [editions.OWN], Random(0)), []
    for _ in range(8):
        assert len(set(talk.sight().cards)) == len(talk.sight().cards) == min(6, count)
        seen += talk.sight().cards
        talk.act(None, do.Deal())
    assert len(set(seen[:count])) == count


def test_changes_last_and_are_undone_one_by_one(run):
    editor, stages = Editor(run()), []
    for change in (
        lambda: editor.add("Who?", "2764"),
        lambda: editor.add("Where?", "26BD"),
        lambda: editor.change(editor.questions[0], "Who else?", "1F381"),
        lambda: editor.delete(editor.questions[0]),
    ):
        stages.append(editor.questions)
        change()
    assert stages[2][0].id == stages[3][0].id
    assert [q.text for q in Editor(run()).questions] == ["Where?"]
    while editor.can_undo:
        editor.undo()
        assert Editor(run()).questions == stages.pop()
    assert not stages


@pytest.mark.parametrize("text", ["", "  ", "who  ARE you?"])
def test_an_empty_or_repeated_question_is_refused(run, text):
    editor = Editor(run())
    editor.add("Who are you?", PLAIN_PICTURE)
    with pytest.raises(Refusal):
        editor.add(text, PLAIN_PICTURE)
    assert len(editor.questions) == 1


def test_the_sample_opens(run, data):
    shutil.copy(SAMPLES / "own-edition-1.json", data / "own-edition.json")
    assert [(q.text, q.emoji) for q in Editor(run()).questions] == [
        ("What does Grandma cook best?", "1F355"),
        ("Wohin fahren wir nächstes Jahr?", "1F697"),
    ]


def test_a_file_edited_by_hand_is_made_fit_to_show(run, data):
    questions = [{"id": "a", "text": text, "emoji": "../x"} for text in ("A\nB?", " ", "C?")]
    (data / "own-edition.json").write_text(json.dumps({"format": 1, "questions": questions}))
    editor = Editor(run())
    editor.delete(editor.questions[1])
    assert [(q.text, q.emoji) for q in editor.questions] == [("A B?", PLAIN_PICTURE)]


def test_a_newer_file_is_left_alone_and_nothing_is_written_in_vain(run, data):
    (data / "own-edition.json").write_text('{"format": 2}')
    with pytest.raises(Refusal):
        Editor(run()).add("Who?", PLAIN_PICTURE)
    run()
    assert (data / "own-edition.json").read_text() == '{"format": 2}'


def test_in_a_mix_no_question_returns_until_its_own_edition_has_been_seen(run):
    household = run()
    for text in ("Who?", "Where?", "Why?"):
        Editor(household).add(text, PLAIN_PICTURE)
    mix = ["silly", "family", editions.OWN]
    talk, seen = Talk(household, SEATS, mix, Random(3)), []
    for _ in range(30):
        assert len(set(talk.sight().cards)) == 6
        seen += talk.sight().cards
        talk.act(None, do.Deal())
    for edition in mix:
        whole = editions.questions(household, edition)
        dealt = [question for question in seen if question in whole]
        assert set(dealt[: len(whole)]) == set(whole)


def test_the_single_edition_that_version_1_0_remembered_is_still_chosen():
    assert editions.Choices(edition="silly").chosen == ("silly",)
    assert editions.Choices("silly", ("own", "gone", "family")).chosen == ("family", "own")
