"""What `macroscope replay` prints for one file."""

from pathlib import Path
from typing import Any

from macroscope_desktop import games
from macroscope_desktop.rules import record as records
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal


def report(path: Path) -> dict[str, Any]:
    """Replay one file, and return its summary or its error.

    A game adds what its rules cannot work out in `sessions/<game>/replay.py`.
    """
    try:
        record = files.read(path, records.Record, records.FORMAT)
        state = records.replay(record)
    except Refusal as refusal:
        move = refusal.index if isinstance(refusal, records.BadMove) else None
        return {"error": str(refusal), "move": move}
    line = records.summary(record, state)
    if games.has_module("sessions", record.game, "replay"):
        line |= games.load_module("sessions", record.game, "replay").further_keys(state)
    return line
