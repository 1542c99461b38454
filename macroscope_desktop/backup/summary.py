"""What a backup holds or a restore has done, and the sentences that say so."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from macroscope_desktop.words import listed, tr, trn

Kind = Literal["players", "decks", "cards", "games"]

_MOST_NAMES = 8


@dataclass
class Summary:
    """It is filled as the work goes on."""

    added: Counter[Kind] = field(default_factory=Counter)
    updated: Counter[Kind] = field(default_factory=Counter)  # by later changes in the backup
    joined: list[str] = field(default_factory=list)  # the names of players and decks
    has_keepsakes: bool = False  # an album or a book of puzzles has gained something
    notes: list[str] = field(default_factory=list)  # on each file that was not handled as usual

    def backed_up(self, name: str) -> str:
        """Say what the new backup with this file name holds."""
        if not (things := _counts_in_words(self.added)):
            return tr("“{name}” is ready. There are no players, decks or games yet.", name=name)
        return tr("“{name}” is ready, with {things}.", name=name, things=things)

    def restored(self) -> list[str]:
        """Say what a restore has done."""
        said = []
        if things := _counts_in_words(self.added):
            said.append(tr("Added from the backup: {things}.", things=things))
        if self.joined:
            names = listed(self.joined[:_MOST_NAMES])
            said.append(tr("On both computers, and now joined: {names}.", names=names))
        if things := _counts_in_words(self.updated):
            said.append(tr("Updated with later changes from the backup: {things}.", things=things))
        if self.has_keepsakes:
            said.append(tr("The backup's stickers, scenes and puzzles are here now."))
        return said or [tr("Every player, deck and game in the backup was here already.")]


def _counts_in_words(counts: Counter[Kind]) -> str:
    words: dict[Kind, str] = {
        "players": trn("{n} player", "{n} players", counts["players"]),
        "decks": trn("{n} deck", "{n} decks", counts["decks"]),
        "cards": trn("{n} card", "{n} cards", counts["cards"]),
        "games": trn("{n} game", "{n} games", counts["games"]),
    }
    things = [text for kind, text in words.items() if counts[kind]]
    return listed(things) if things else ""
