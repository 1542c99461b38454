"""`macroscope puzzle`, which prints a code puzzle without loading Qt."""

import argparse
import json
import re
from contextlib import suppress
from datetime import date
from typing import Any

from macroscope_desktop.bots.codes import puzzles
from macroscope_desktop.bots.codes.hints import Step
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.puzzle import LEVELS, Clue, Puzzle


def main(words: list[str]) -> int:
    """Print the puzzle that the arguments name, as text or as JSON, and return the exit code."""
    arguments = _parse(words[1:])

    if arguments.date is None:
        puzzle = puzzles.from_seed(arguments.level, arguments.seed)
    else:
        puzzle = puzzles.for_date(arguments.level, arguments.date)
    steps = list(puzzles.solution(puzzle))
    print(json.dumps(_as_json(puzzle, steps)) if arguments.json else _as_text(puzzle, steps))
    return 0


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="macroscope puzzle", description="Print a code puzzle and its worked solution."
    )
    parser.add_argument("--level", type=int, choices=LEVELS, required=True, help="1 is the easiest")
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("--seed", metavar="N", type=int, help="any whole number")
    which.add_argument("--date", metavar="YYYY-MM-DD", type=_date, help="that day's puzzle")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    return parser.parse_args(words)


def _date(text: str) -> date:
    """Read a date as YYYY-MM-DD, and in none of the other forms that ISO 8601 allows."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a date such as 2030-01-31")


def _as_json(puzzle: Puzzle, steps: list[Step]) -> dict[str, Any]:
    """Return what `puzzle --json` prints."""
    return {
        "code": puzzle.code,
        "clues": [_clue_as_json(clue) for clue in puzzle.clues],
        "steps": [
            {
                "clues": step.clues,
                "removes": [(at + 1, tile) for at, tile in step.removes],
                "text": step.text,
            }
            for step in steps
        ],
    }


def _clue_as_json(clue: Clue) -> dict[str, Any]:
    number = {} if clue.ask.number is None else {"number": clue.ask.number}
    return {"card": clue.ask.card, **number, "answer": clue.answer}


def _as_text(puzzle: Puzzle, steps: list[Step]) -> str:
    """Lay out the clues, the steps and last the code, in ASCII for any terminal."""
    lines = [
        "Five tiles, a to e, stand from low to high, red before blue. Which are they?",
        "",
        *(f"- {clue.text}" for clue in puzzle.clues),
        "",
        "Solution",
        *(f"{n:2}. {step.text}" for n, step in enumerate(steps, start=1)),
        "",
        f"The code: {tile_names(puzzle.code)}",
    ]
    return "\n".join(lines).replace("−", "-")
