"""`macroscope` with no command: the app itself."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from macroscope_desktop import __version__

if TYPE_CHECKING:
    import argparse

_COMMANDS = """\
other commands:
  macroscope replay FILE...          print one line of JSON for each game record
  macroscope deck import PATH        make a deck of a folder, an archive or a picture
  macroscope deck list               list every deck
  macroscope deck export DECK FILE   write a deck as one file
  macroscope deck frame DECK         crop each photo to its subject
  macroscope model fetch             download the picture model that finds subjects
  macroscope puzzle --level N ...    print a code puzzle
  macroscope backup FILE             write everything that is stored into one file
  macroscope restore FILE            add a backup's contents to what is stored

MACROSCOPE_DATA_DIR replaces the folder where everything is stored."""


def main(words: list[str]) -> int:
    """Open the window, or run the self-test, and return the exit code."""
    arguments = _parse(words) if words else None  # the usual launch need not load a parser
    if arguments and arguments.self_test:
        from macroscope_desktop.ui.shell import self_test

        return self_test.run(arguments.screenshots, voice=arguments.voice)
    gc.disable()  # loading makes no garbage, and after it the UI thread collects
    link = None
    if arguments and arguments.phones is not None:
        from macroscope_desktop.phones.link import listen

        link = listen(arguments.phones)
        print(link.url, flush=True)
    from macroscope_desktop.ui.shell import app

    return app.run(arguments.file if arguments else None, link)


def _parse(words: list[str]) -> "argparse.Namespace":
    import argparse

    parser = argparse.ArgumentParser(
        prog="macroscope",
        description="Picture-guessing and code-breaking games for a family around one computer.",
        epilog=_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", type=Path, help="a save, a deck file or pictures")
    add("--phones", metavar="ADDRESS", help="let phones join at HOST or HOST:PORT; print the link")
    add("--self-test", action="store_true", help="play a short game of each kind, and exit")
    add("--screenshots", metavar="DIR", type=Path, help="where the self-test keeps pictures")
    add("--voice", action="store_true", help="the self-test reads aloud, or fails if it cannot")
    add("--version", action="version", version=f"macroscope {__version__}")
    arguments = parser.parse_args(words)
    if not arguments.self_test and (arguments.screenshots or arguments.voice):
        parser.error(f"{'--voice' if arguments.voice else '--screenshots'} goes with --self-test")
    if arguments.self_test and (arguments.file or arguments.phones is not None):
        parser.error(f"--self-test takes no {'FILE' if arguments.file else '--phones'}")
    return arguments
