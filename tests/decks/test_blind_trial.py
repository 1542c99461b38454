import pytest

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.lid import CENTRES
from macroscope_desktop.ui import theme
from tools.blind_trial.__main__ import main
from tools.blind_trial.rounds import open_windows, read_trial
from tools.card_sheets import through_lid

pytestmark = pytest.mark.usefixtures("qapp")

CANDIDATES = (
    "id\temoji\tlevel\tlines\tneeds_colour\tscale\tx\ty\tturn\ten\ttheme\n"
    "owl\t1F989\t1\t\t\t\t\t\t\towl\tanimals\n"
    "lemon\t1F34B\t1\t\tyes\t\t\t\t\tlemon\tfood\n"
    "sofa\t1F6CB\t1\t\t\t\t\t\t\tsofa|couch\thome\n"
    "hot-dog\t1F32D\t1\t\t\t\t\t\t\thot dog\tfood\n"
)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "trial"


@pytest.fixture
def run(folder, tmp_path, capsys):
    (tmp_path / "cards.tsv").write_text(CANDIDATES)

    def run(command, *options):
        cards = ["--cards", str(tmp_path / "cards.tsv")] if command == "start" else []
        main([command, str(folder), *cards, *map(str, options)])
        return capsys.readouterr().out.splitlines()

    return run


def answer(folder, windows, guesses):
    cards = enumerate(read_trial(folder).rounds[windows], 1)
    text = ", ".join(f"{number} {guesses.get(card.id, '?')}" for number, card in cards)
    (folder / f"answers-{windows}.txt").write_text(text)


def test_only_open_windows_show_the_card_and_they_stay_open():
    owl = builtin_card("owl")
    three, six = (open_windows(owl, 1, count) for count in (3, 6))
    image = through_lid(owl, 200, Look.COLOUR, six)
    centres = [image.pixelColor(int(x * 200), int(y * 200)) for x, y in CENTRES]
    assert [at for at, colour in enumerate(centres) if colour != theme.LID] == sorted(six)
    assert three == six[:3] != open_windows(builtin_card("cat"), 1, 3)


def test_a_plain_trial_scores_each_round_by_itself(run, folder, tmp_path):
    assert run("start", "--first", 9) == [str(folder / f"w{n}-01.png") for n in (9, 12)]
    assert {path.suffix for path in folder.iterdir()} == {".png"}
    answer(folder, 9, {"owl": "an owl", "hot-dog": "hotdog", "sofa": "divan"})
    answer(folder, 12, {"owl": "cat", "lemon": "lemon"})
    assert "sofa: divan|?" in run("score")
    assert run("score")[-2:] == [
        "Named at 9 windows: 50.0% of 4",
        "Named at 12 windows: 25.0% of 4",
    ]
    (tmp_path / "fair.txt").write_text("sofa: settee|divan\nlemon: cat\n")
    table = run("score", "--each", "--fair", tmp_path / "fair.txt")
    assert table[-2:] == ["owl\t9\t\t\t+an owl\tcat", "sofa\t9\t\t\t+divan\t?"]


def test_a_selection_trial_goes_on_with_the_cards_not_yet_named(run, folder):
    run("start", "--selection", "--first", 9, "--look", "lines")
    answer(folder, 9, {"owl": "owl"})
    assert run("next") == [str(folder / "w12-01.png")]
    assert {card.id for card in read_trial(folder).rounds[12]} == {"sofa", "hot-dog"}
    answer(folder, 12, {"sofa": "couch"})
    assert run("next") == []
    assert run("score")[-1] == "Named at 12 windows: 66.7% of 3"


def test_missing_answers_and_a_second_start_are_refused(run, folder):
    run("start", "--selection", "--sample", 3)
    (folder / "answers-3.txt").write_text("1 cat\n3 dog")
    with pytest.raises(SystemExit, match="no answer for 2"):
        run("next")
    with pytest.raises(SystemExit, match="already holds a trial"):
        run("start")
