"""`macroscope replay`, which never loads Qt."""

import argparse
import json
from pathlib import Path

from macroscope_desktop.sessions.replay import report


def main(words: list[str]) -> int:
    """Print one line of JSON for each record. The exit code is 1 if any was refused."""
    parser = argparse.ArgumentParser(
        prog="macroscope replay", description="Print one line of JSON for each game record."
    )
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    refused = False
    for path in parser.parse_args(words[1:]).files:
        line = report(path)
        refused |= "error" in line
        print(json.dumps(line))
    return int(refused)
