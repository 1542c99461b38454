"""`macroscope model fetch`: the only command that uses the internet."""

import argparse

from macroscope_desktop.decks.manifest import one_line
from macroscope_desktop.decks.subjects import model
from macroscope_desktop.words import tr


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="macroscope model", description="The picture model finds the subject of a photo."
    )
    commands = parser.add_subparsers(required=True, dest="command")
    commands.add_parser("fetch", help="download it (88 MB), unless it is here already")
    parser.parse_args(words[1:])
    print(one_line(tr("The picture model is ready: {path}", path=model.fetch())))
    return 0
