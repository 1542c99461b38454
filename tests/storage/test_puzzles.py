"""The file of puzzles: its sample opens, and two of them merge without loss."""

import json
from datetime import date
from pathlib import Path

from macroscope_desktop.storage import files
from macroscope_desktop.storage.puzzles import Begun, Progress, PuzzleBook, Solved, merge

SAMPLE = Path(__file__).parents[1] / "samples" / "puzzles-1.json"


def test_the_first_format_opens_whole():
    book = files.read(SAMPLE, PuzzleBook, 1)
    assert book.players["ada"].solved["1/2026-12-24"] == Solved(3, date(2026, 12, 24))
    assert json.loads(files.encode(book)) == json.loads(SAMPLE.read_bytes())


def test_a_merge_keeps_the_best_of_both_and_a_second_changes_nothing():
    theirs = files.read(SAMPLE, PuzzleBook, 1)
    solved = {"1/2026-12-24": Solved(2, date(2026, 12, 30)), "2/7": Solved(2, date(2026, 12, 1))}
    begun = {"2/2026-12-25": Begun(hints=5), "3/1": Begun()}
    ours = PuzzleBook(players={"ada": Progress(solved, begun), "ben": Progress()})
    merged = merge(ours, theirs)
    best = {"1/2026-12-24": Solved(3, date(2026, 12, 24)), "2/7": solved["2/7"]}
    assert merged.players == {"ada": Progress(best, begun), "ben": Progress()}
    assert merge(merged, theirs) == merged
    assert merge(PuzzleBook(), theirs) == theirs


def test_a_merge_keeps_the_most_first_steps():
    ours = PuzzleBook(players={"ada": Progress(steps=3), "ben": Progress(steps=9)})
    theirs = PuzzleBook(players={"ada": Progress(steps=7), "ben": Progress()})
    assert [each.steps for each in merge(ours, theirs).players.values()] == [7, 9]
