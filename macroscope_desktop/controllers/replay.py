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
    line = records.summary(record, state)
    if record.game == "break-the-code":
        line["candidates"] = _candidates(state)
    return line


def _candidates(state: Any) -> list[int]:
    """Deduction needs numpy, which the other games' records do without."""
    from macroscope_desktop.bots.codes import codes_left
    from macroscope_desktop.rules.break_the_code import view

    return [codes_left(view(state, player)) for player in range(len(state.racks))]
