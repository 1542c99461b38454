"""`macroscope deck`: import, list, export and frame, with no display."""

import argparse
import json
import warnings

from macroscope_desktop.cli import terminal
from macroscope_desktop.cli.terminal import INTERRUPTED, path_argument, print_error
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.importing.results import Cancelled, Imported
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.manifest import clean_text, one_line
from macroscope_desktop.decks.subjects import model
from macroscope_desktop.storage import files
from macroscope_desktop.storage.folders import data_folder
from macroscope_desktop.system import processes
from macroscope_desktop.words import Refusal, listed, tr, trn


def main(words: list[str]) -> int:
    """Run a deck command, and return the exit code."""
    options = _parser().parse_args(words[1:])
    terminal.allow_any_script()
    return int(options.run(Library(data_folder()), options))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="macroscope deck", description="Work with decks.")
    commands = parser.add_subparsers(required=True, metavar="{import,list,export,frame}")
    importing = commands.add_parser("import", help="make a deck from pictures")
    listing = commands.add_parser("list", help="show every deck")
    exporting = commands.add_parser("export", help="write a deck to one file")
    framing = commands.add_parser("frame", help="crop each photo to its subject")
    runs = {importing: _import, listing: _list, exporting: _export, framing: _frame}
    for command, run in runs.items():
        command.set_defaults(run=run)

    paths = "a folder, archive, deck file or picture"
    importing.add_argument("paths", metavar="PATH", nargs="+", type=path_argument, help=paths)
    target = importing.add_mutually_exclusive_group()
    target.add_argument("--name", metavar="N", default="", help="the new deck's name")
    target.add_argument("--into", metavar="DECK", help="add to this deck: its id or its name")
    for command in (importing, listing):
        command.add_argument("--json", action="store_true", help="print JSON")
    for command in (exporting, framing):
        command.add_argument("deck", metavar="DECK", help="its id or its name")
    exporting.add_argument(
        "file", metavar="FILE", type=path_argument, help="such as holiday.macrodeck"
    )
    return parser


def _import(library: Library, options: argparse.Namespace) -> int:
    """Import the paths and print the result, or raise a Refusal. Return nonzero if cancelled."""
    from macroscope_desktop.decks.importing.job import import_pictures  # loads Pillow

    into = _family_deck(library, options.into).id if options.into is not None else None
    try:
        with terminal.long_work() as (cancel, bar), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's, about metadata that is dropped anyway
            result = import_pictures(
                library, options.paths, into=into, name=options.name, progress=bar, cancel=cancel
            )
    except Cancelled as why:
        print_error(str(why))
        return INTERRUPTED
    if options.json:
        print(json.dumps(_as_json(result)))
    else:
        _print_report(result)
    if result.cards or result.renamed:
        return 0
    if len(result.skipped) != 1:
        raise Refusal(tr("There was no picture to import."))
    source, reason = result.skipped[0].source, result.skipped[0].reason
    said = tr("“{source}” could not be imported. {why}", source=source, why=reason)
    raise Refusal(one_line(said))


def _as_json(result: Imported) -> dict[str, object]:
    """Return what `import --json` prints."""
    return {
        "deck": result.deck and result.deck.id,
        "cards": [
            {"source": added.source, "answers": added.card.answers, "image": added.card.image}
            for added in result.cards
        ],
        "skipped": [{"source": each.source, "reason": each.reason} for each in result.skipped],
        "notes": result.notes,
        "named": len(result.renamed),
    }


def _print_report(result: Imported) -> None:
    """Print what an import skipped and added, for people."""
    for each in result.skipped:
        print(one_line(tr("Skipped {source}: {why}", source=each.source, why=each.reason)))
    for note in result.notes:
        print(one_line(note))
    if result.deck and result.cards:
        print(
            trn(
                "Added {n} card to “{name}” ({id}).",
                "Added {n} cards to “{name}” ({id}).",
                len(result.cards),
                name=result.deck.name,
                id=result.deck.id,
            )
        )
    if result.renamed:
        print(result.about_names())
    if nameless := sum(not added.card.answers for added in result.cards):
        print(trn("{n} card has no answer yet.", "{n} cards have no answer yet.", nameless))


def _list(library: Library, options: argparse.Namespace) -> int:
    """Print every deck, and on the error stream the folders that cannot be read."""
    decks = [builtin_deck(), *library.decks()]
    unreachable = files.why_unreachable(library.data_folder, is_folder=True)
    for problem in filter(None, (unreachable, *library.problems())):
        print_error(problem)
    if options.json:
        print(json.dumps([_listed_deck(deck) for deck in decks]))
        return 0
    for deck in decks:
        size = trn("{n} card", "{n} cards", len(deck.cards))
        print(f"{one_line(deck.id):12}  {size:>11}  {one_line(deck.name)}")
    return 0


def _listed_deck(deck: Deck) -> dict[str, object]:
    cards = [{"answers": card.answers} for card in deck.cards]
    return {"deck": deck.id, "name": deck.name, "builtin": deck.builtin, "cards": cards}


def _export(library: Library, options: argparse.Namespace) -> int:
    deck = _find_deck(library, options.deck)
    for card in library.export(deck.id, options.file):
        name = card.name or card.id
        print_error(tr("“{name}” was left out: its picture is missing or damaged.", name=name))
    print(one_line(tr("Exported “{name}” to {path}", name=deck.name, path=options.file)))
    return 0


def _frame(library: Library, options: argparse.Namespace) -> int:
    """Frame the cards that have not been framed or cropped by hand."""
    processes.use_one_thread_for_each_product()
    from macroscope_desktop.decks.subjects.framing import frame_queued

    deck = _family_deck(library, options.deck)
    if model.find() is None and any(card.can_be_framed for card in deck.cards):
        raise Refusal(model.how_to_get())
    library.queue_framing(deck.id)
    with terminal.long_work() as (cancel, bar):
        count = frame_queued(library, deck.id, progress=bar, cancel=cancel)
    print(trn("{n} picture was framed.", "{n} pictures were framed.", count))
    return INTERRUPTED if cancel.is_set() else 0


def _family_deck(library: Library, wanted: str) -> Deck:
    """Find a deck by its id or name, and refuse the built-in one."""
    deck = _find_deck(library, wanted)
    if deck.builtin:
        raise Refusal(tr("The built-in deck cannot be changed."))
    return deck


def _find_deck(library: Library, wanted: str) -> Deck:
    """Return the one deck with this id or name, or refuse."""
    decks, name = [builtin_deck(), *library.decks()], clean_text(wanted)
    found = (
        [deck for deck in decks if deck.id == wanted]
        or [deck for deck in decks if deck.name == name]
        or [deck for deck in decks if deck.name.casefold() == name.casefold()]
    )
    if not found:
        raise Refusal(tr("There is no deck “{name}”. See “macroscope deck list”.", name=name))
    if len(found) > 1:
        ids = listed([deck.id for deck in found])
        raise Refusal(
            tr("Several decks are called “{name}”. Use an id: {ids}.", name=name, ids=ids)
        )
    return found[0]
