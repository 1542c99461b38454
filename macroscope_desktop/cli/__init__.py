"""The `macroscope` command. Each part loads only what it needs."""

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from macroscope_desktop.words import Refusal

_COMMANDS = ("replay", "deck", "puzzle", "model", "backup", "restore")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, print any refusal as a sentence, and return the exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        exit_code: int = import_module(f"{__name__}.{_module_for(words)}").main(words)
        return exit_code
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = None  # or Python complains again when it flushes on exit
        return 1


def _module_for(words: list[str]) -> str:
    """Name the module of the command that the words call. Alone, a folder of its name is opened."""
    if words and words[0] in _COMMANDS and (len(words) > 1 or not Path(words[0]).exists()):
        return "backup" if words[0] == "restore" else words[0]
    return "window"
