"""The blind trial's commands: `python -m tools.blind_trial start|next|score FOLDER`."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from macroscope_desktop.decks.cards import Look
from tools.blind_trial import rounds, scoring
from tools.card_sheets import read_cards


def run_start(options: argparse.Namespace) -> Iterable[Path]:
    """Write a new trial's sheets. The lines look leaves out cards that need their colour."""
    cards = read_cards(options.cards)
    if options.look is Look.LINES:
        cards = [card for card in cards if not card.needs_colour]
    if options.sample is not None:
        if not 0 < options.sample <= len(cards):
            raise SystemExit(f"A sample holds from 1 to {len(cards)} cards.")
        cards = Random(options.seed).sample(cards, options.sample)
    trial = rounds.Trial(options.look, options.seed, options.selection)
    return rounds.start_trial(options.folder, trial, cards, options.first)


def run_score(options: argparse.Namespace) -> Iterator[str]:
    """Yield the refused guesses and the shares named, or else a table of every card."""
    trial = rounds.read_trial(options.folder)
    fair = scoring.read_fair_names(options.fair) if options.fair else set()
    results = scoring.score(options.folder, trial, fair)
    if options.each:
        yield from scoring.result_table_lines(results)
        return
    for result in results:
        if refused := result.refused_guesses():
            yield f"{result.card.id}: {'|'.join(refused)}"
    for windows in trial.rounds:
        share = scoring.share_named(results, windows)
        yield f"Named at {windows} windows: {share:.1%} of {len(results)}"


def make_parser() -> argparse.ArgumentParser:
    """Build the parser of the `start`, `next` and `score` commands."""
    parser = argparse.ArgumentParser(description="Makes and scores a blind trial of cards.")
    commands = parser.add_subparsers(required=True)
    start = commands.add_parser("start", help="write the sheets, and the key beside their folder")
    start.add_argument("--look", type=Look, choices=list(Look), default=Look.COLOUR)
    start.add_argument("--cards", type=Path, help="a table of candidates, in place of the deck")
    start.add_argument("--sample", type=int, help="try only this many cards")
    start.add_argument("--seed", type=int, default=1)
    start.add_argument("--first", type=int, choices=rounds.ROUNDS, default=3, help="fewest windows")
    start.add_argument("--selection", action="store_true", help="leave out cards once named")
    start.set_defaults(run=run_start)
    next_parser = commands.add_parser("next", help="write a selection trial's next round")
    next_parser.set_defaults(run=lambda options: rounds.next_round(options.folder))
    score_parser = commands.add_parser(
        "score", help="list the refused guesses and the shares named"
    )
    score_parser.add_argument("--fair", type=Path, help="more names that count, as `id: name|name`")
    score_parser.add_argument(
        "--each", action="store_true", help="print a table of every card instead"
    )
    score_parser.set_defaults(run=run_score)
    for command in (start, next_parser, score_parser):
        command.add_argument("folder", type=Path)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command that the arguments name, and print its lines."""
    options = make_parser().parse_args(arguments)
    for line in options.run(options):
        print(line)


if __name__ == "__main__":
    main()
