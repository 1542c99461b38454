"""From starting the process to a painted home screen, beside a bare window of the same size."""

import argparse
import statistics
import tempfile
from pathlib import Path
from random import Random

from benchmarks.window import APP, FLOOR, LEAST_APP, launch
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.macroscope import Choices, Macroscope, new_game
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.ui.shell import app
from tests.sessions.playing import give
from tests.sturdiness.pictures import picture_folder


def play_games(household: Household, finished: int) -> None:
    """Ten rounds each, and one more game that is left unfinished."""
    seats = [stand_in(0), stand_in(1)]
    household.remember_set_up("macroscope", seats, choices := Choices(dice=False))
    household.change_settings(volume=60)
    for number in range(finished + 1):
        game = Macroscope(household, new_game(seats, choices))
        for _ in range(choices.rounds if number < finished else 4):
            game.act(None, do.Deal())
            give(game, do.Open(0))
            give(game, do.Guess())
            if game.sight().step.name == "HANDS":
                game.act(None, do.CloseCall())
            else:
                game.act(None, do.Lift())
            game.act(None, do.Score())
        game.record.finish()
    household.writer.flush()


def crowd(folder: Path, pictures: Path) -> None:
    household = Household(folder)
    picture_folder(pictures, 1000, Random(1))
    for _ in range(10):
        import_pictures(household.library, [pictures])
    play_games(household, 500)


def ratio(times: list[float], baseline: list[float]) -> float:
    """The median of each round's ratio. Two medians could each fall on a fast or a slow spell."""
    return statistics.median(one / other for one, other in zip(times, baseline, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=31)
    parser.add_argument("--against", type=Path, help="another checkout, to launch in turn")
    parser.add_argument("--cpu", action="store_true", help="count the UI thread's processor time")
    options = parser.parse_args()
    size = app.first_size(app.application().primaryScreen())
    sides = {"width": size.width(), "height": size.height()}
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        contenders = {
            "bare window": (FLOOR.format(**sides), root / "none"),
            "a window with one word": (LEAST_APP.format(**sides), root / "none"),
            "app, nothing stored": (APP, root / "none"),
        }
        if options.against:
            other = f"the app of {options.against}"
            contenders[other] = (APP, root / "other", options.against)
        else:
            other = "the app with 10 decks of 1,000 and 500 games"
            crowd(root / "crowded", root / "pictures")
            contenders[other] = (APP, root / "crowded")
        times: dict[str, list[float]] = {name: [] for name in contenders}
        for _ in range(options.runs + 1):  # in turn, so that the machine's moods hit all alike
            for name, contender in contenders.items():
                times[name].append(launch(*contender, cpu=options.cpu)[0])
    bare, least, empty, others = (taken[1:] for taken in times.values())
    for name, taken in zip(times, (bare, least, empty, others), strict=True):
        print(f"{name}: {statistics.median(taken) * 1000:.0f} ms")
    print(f"one word: {ratio(least, bare):.2f} times the bare window")
    print(f"launch: {ratio(empty, bare):.2f} times the bare window (goal 1.5)")
    print(f"{other}: {ratio(others, empty):.2f} times as long as this launch")


if __name__ == "__main__":
    main()
