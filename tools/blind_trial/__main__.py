"""The blind trial's commands: `python -m tools.blind_trial start|next|score FOLDER`."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from macroscope_desktop.decks.cards import Look
from tools.blind_trial import rounds, scoring
from tools.card_sheets import read_cards


def start(options: argparse.Namespace) -> Iterable[Path]:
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


def score(options: argparse.Namespace) -> Iterator[str]:
    """Yield the unmatched guesses and the shares named, or else a table of every card."""
    trial = rounds.read_trial(options.folder)
    fair = scoring.read_fair_names(options.fair) if options.fair else set()
    results = scoring.score(options.folder, trial, fair)
    if options.each:
        yield from scoring.table_lines(results)
        return
    yield from (f"{r.card.id}: {'|'.join(r.unmatched())}" for r in results if r.unmatched())
    for windows in trial.rounds:
        share = scoring.share_named(results, windows)
        yield f"Named at {windows} windows: {share:.1%} of {len(results)}"


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Makes and scores a blind trial of cards.")
    commands = parser.add_subparsers(required=True)
    new = commands.add_parser("start", help="write the sheets, and the key beside their folder")
    new.add_argument("--look", type=Look, choices=list(Look), default=Look.COLOUR)
    new.add_argument("--cards", type=Path, help="a table of candidates, in place of the deck")
    new.add_argument("--sample", type=int, help="try only this many cards")
    new.add_argument("--seed", type=int, default=1)
    new.add_argument("--first", type=int, choices=rounds.ROUNDS, default=3, help="fewest windows")
    new.add_argument("--selection", action="store_true", help="leave out cards once named")
    new.set_defaults(run=start)
    following = commands.add_parser("next", help="write a selection trial's next round")
    following.set_defaults(run=lambda options: rounds.next_round(options.folder))
    judge = commands.add_parser("score", help="list the unmatched guesses and the shares named")
    judge.add_argument("--fair", type=Path, help="more names that count, as `id: name|name`")
    judge.add_argument("--each", action="store_true", help="print a table of every card instead")
    judge.set_defaults(run=score)
    for command in (new, following, judge):
        command.add_argument("folder", type=Path)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    options = make_parser().parse_args(arguments)
    for line in options.run(options):
        print(line)


if __name__ == "__main__":
    main()
