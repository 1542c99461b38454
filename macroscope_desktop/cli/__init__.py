"""The `macroscope` command. Each part loads only what it needs."""

import sys
from collections.abc import Sequence
from pathlib import Path

from macroscope_desktop.words import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, print any refusal as a sentence, and return the exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(words)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = None  # or Python complains again when it flushes on exit
        return 1


def _run(words: list[str]) -> int:
    """Hand the arguments to the command that they name, or else open the window."""
    if words[:1] == ["replay"]:
        from macroscope_desktop.cli import replay

        return replay.main(words[1:])
    if words[:1] == ["deck"]:
        from macroscope_desktop.cli import deck

        return deck.main(words[1:])
    if _is_command("puzzle", words):
        from macroscope_desktop.cli import puzzle

        return puzzle.main(words[1:])
    if _is_command("model", words):
        from macroscope_desktop.cli import model

        return model.main(words[1:])
    if _is_command("backup", words) or _is_command("restore", words):
        from macroscope_desktop.cli import backup

        return backup.main(words[0], words[1:])
    from macroscope_desktop.cli import window

    return window.main(words)


def _is_command(name: str, words: list[str]) -> bool:
    """Tell whether the words call this command. Alone, a folder of its name is opened."""
    return words[:1] == [name] and (len(words) > 1 or not Path(name).exists())
