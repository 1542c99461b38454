"""Writing a deck to one file."""

from functools import partial
from pathlib import Path

from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.file_dialog import ask_where_to_save
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Sheet, Shell, inform
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.decks import files
from macroscope_desktop.words import Refusal, tr, trn


def export(shell: Shell, deck: Deck) -> None:
    """Ask for a file, and export the deck to it."""
    name = files.file_name(deck.name)
    ask_where_to_save(shell, tr("Export"), tr("Decks"), name, partial(export_to, shell, deck))


def export_to(shell: Shell, deck: Deck, path: Path) -> None:
    """Export a deck under a sheet, and report the outcome. Closing the sheet does not stop it."""
    waiting = Sheet(shell, tr("Export"), "export")
    close = waiting.closing("close", tr("Close"), "cross", kind=Kind.MAIN)
    waiting.body.add(Label(tr("The file is being written…"), wrap=True), Row(STRETCH, close))
    waiting.open()

    def finish(outcome: list[Card] | Refusal) -> None:
        if outcome or waiting in shell.sheets:
            shell.close_sheet(waiting)
            icon = "warning" if outcome else "tick"
            inform(shell, tr("Export"), _describe_outcome(path, outcome), icon)
        else:
            show_toast(shell, _describe_outcome(path, outcome))

    shell.household.deck_changes.export(deck.id, path, finish)


def _describe_outcome(path: Path, outcome: list[Card] | Refusal) -> str:
    """Word an export's result: its refusal, or its file and the cards left out."""
    if isinstance(outcome, Refusal):
        return str(outcome)
    done = tr("“{name}” is ready. On another computer, drop it on the window.", name=path.name)
    left_out = trn(
        "{n} card was left out, because its picture is missing or damaged.",
        "{n} cards were left out, because their pictures are missing or damaged.",
        len(outcome),
    )
    return f"{done}\n\n{left_out}" if outcome else done
