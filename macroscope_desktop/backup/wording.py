"""The sentences that say how a backup or a restore went."""

from macroscope_desktop.backup.index import Summary
from macroscope_desktop.words import listed, tr, trn


def backed_up(file_name: str, summary: Summary) -> str:
    """Say what a new backup holds."""
    if not (things := _things(summary)):
        return tr("“{name}” is ready. There are no players, decks or games yet.", name=file_name)
    return tr("“{name}” is ready, with {things}.", name=file_name, things=things)


def restored(summary: Summary) -> str:
    """Say what a restore has added."""
    if not (things := _things(summary)):
        return tr("Every player, deck and game in the backup was here already.")
    return tr("Added from the backup: {things}.", things=things)


def _things(summary: Summary) -> str:
    counted = (
        (summary.players, trn("{n} player", "{n} players", summary.players)),
        (summary.decks, trn("{n} deck", "{n} decks", summary.decks)),
        (summary.games, trn("{n} game", "{n} games", summary.games)),
    )
    things = [words for count, words in counted if count]
    return listed(things) if things else ""
