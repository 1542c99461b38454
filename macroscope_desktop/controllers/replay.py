"""What `macroscope replay` prints for one file."""

from pathlib import Path
from typing import Any

from macroscope_desktop.rules import record as records
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal


def report(path: Path) -> dict[str, Any]:
    try:
        record = files.read(path, records.Record, records.FORMAT)
        state = records.replay(record)
    except Refusal as refusal:
        move = refusal.index if isinstance(refusal, records.BadMove) else None
        return {"error": str(refusal), "move": move}
    return records.summary(record, state)
