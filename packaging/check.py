"""Tries an installed Macroscope as a family would. Run it with the build's own Python."""

import argparse
import asyncio
import json
import locale
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

import aiohttp
from PIL import Image

from installers import phone, sample_files
from installers.product import ROOT, VERSION

_SAMPLES = ROOT / "tests" / "samples"
_DATA = "Семья data"
_LOCALES = ("tr_TR.UTF-8", "ja_JP.UTF-8", "ar_SA.UTF-8", "C")


class NotHere(Exception):
    """A check cannot be made on this computer."""


class Installed:
    """The installed program, working in a folder of its own."""

    def __init__(self, folder: Path, command: list[str]) -> None:
        self.folder = folder
        self.command = command

    def run(self, *words: str, status: int = 0, data: str = _DATA, **env: str) -> str:
        """Run the program on the data folder `data`, check its exit code, and return its output."""
        done = subprocess.run(
            [*self.command, *words],
            cwd=self.folder,
            env=_environment(data) | env,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=1800,
        )
        said = done.stdout + done.stderr
        _expect(
            done.returncode == status and "Traceback" not in said,
            f"{words} exited with {done.returncode}:\n{said}",
        )
        return done.stdout

    @contextmanager
    def started(self, *words: str, data: str) -> Iterator[str]:
        """Keep the program running for a while, and give the first line that it prints."""
        with subprocess.Popen(
            [*self.command, *words],
            cwd=self.folder,
            env=_environment(data),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as running:
            try:
                yield next(running.stdout or iter(()), "").strip()
            finally:
                running.terminate()

    def json(self, *words: str, data: str = _DATA) -> Any:
        """Run a command with --json, and return what it printed."""
        return json.loads(self.run(*words, "--json", data=data))


def _environment(data: str) -> dict[str, str]:
    # No model is ever in that folder, so only the installer's own can be used.
    return os.environ | {"MACROSCOPE_DATA_DIR": data, "MACROSCOPE_MODEL_DIR": "no model"}


def check_version(app: Installed) -> None:
    said = app.run("--version").strip()
    _expect(said == f"macroscope {VERSION}", f"The version is “{said}”.")


def check_replay(app: Installed) -> None:
    shutil.copy(_SAMPLES / "save-1.macrogame", app.folder / "a game.macrogame")
    _expect("winners" in json.loads(app.run("replay", "a game.macrogame")), "It was not replayed.")
    _expect("error" in json.loads(app.run("replay", "absent", status=1)), "It was not refused.")


def check_puzzle(app: Installed) -> None:
    puzzle = app.json("puzzle", "--level", "2", "--seed", "1")
    _expect(puzzle["code"] and puzzle["clues"] and puzzle["steps"], f"The puzzle is {puzzle}")


def check_file_kinds(app: Installed) -> None:
    """Import a red ball in each picture format and archive, and look at the stored pictures."""
    names = sample_files.write_balls(app.folder / "pictures")
    imported = app.json("deck", "import", "pictures")
    cards = imported["cards"]
    missing = [name for name in names if not any(c["source"].startswith(name) for c in cards)]
    _expect(not missing, f"{missing} did not come in: {imported['skipped']}")
    for card in cards:
        with Image.open(next(app.folder.rglob(PureWindowsPath(card["image"]).name))) as kept:
            middle = kept.convert("RGB").resize((9, 9)).crop((4, 4, 5, 5)).tobytes()
        errors = (abs(a - b) for a, b in zip(middle, sample_files.RED, strict=True))
        _expect(max(errors) < 20, f"Not red: {card}")


def check_framing(app: Installed) -> None:
    """Have the installer's model find a duck that sits far from a picture's middle."""
    sample_files.write_pond(app.folder / "duck.png")
    deck = app.json("deck", "import", "duck.png")["deck"]
    app.run("deck", "frame", deck)
    [card] = json.loads((app.folder / _DATA / "decks" / deck / "deck.json").read_bytes())["cards"]
    crop = (card.get("subject") or {}).get("crop")
    x, y = sample_files.DUCK_CENTRE
    _expect(crop and abs(crop["x"] - x) + abs(crop["y"] - y) < 0.15, f"The crop is {crop}.")


def check_deck_file(app: Installed) -> None:
    """Import a deck file of the first format, export it, and import that."""
    shutil.copy(_SAMPLES / "deck-1.macrodeck", app.folder / "old.macrodeck")
    first = app.json("deck", "import", "old.macrodeck")
    app.run("deck", "export", first["deck"], "new.macrodeck")
    again = app.json("deck", "import", "new.macrodeck")
    _expect(len(again["cards"]) == len(first["cards"]), f"The export came back as {again}")
    decks = app.json("deck", "list")
    _expect(any(deck["builtin"] and deck["cards"] for deck in decks), "There is no built-in deck.")


def check_backup(app: Installed) -> None:
    """Restore the sample backup, and move everything to a new data folder by another backup."""
    shutil.copy(_SAMPLES / "backup-1.macrobackup", app.folder / "sample.macrobackup")
    app.run("restore", "sample.macrobackup")
    _expect_backup_holds_everything(app, _DATA)


def check_phone(app: Installed) -> None:
    """Join from outside, as far as the table's question. The self-test answers one, too."""
    shutil.copy(_SAMPLES / "backup-1.macrobackup", app.folder / "players.macrobackup")
    app.run("restore", "players.macrobackup", data="phones")
    with app.started("--phones", "127.0.0.1:0", data="phones") as link:
        _expect(link.startswith("http://127.0.0.1:"), f"The link is “{link}”.")
        try:
            asyncio.run(asyncio.wait_for(phone.join(link), 120))
        except (aiohttp.ClientError, TimeoutError) as error:
            raise AssertionError(f"A phone could not join: {error!r}") from None


def check_earlier_data(app: Installed, original: Path) -> None:
    """Read a copy of an earlier version's data folder: every deck and game, with none changed."""
    data = shutil.copytree(original, app.folder / "earlier")
    listed = {deck["deck"]: deck["cards"] for deck in app.json("deck", "list", data=data.name)}
    for manifest in original.glob("decks/*/deck.json"):
        cards = json.loads(manifest.read_bytes())["cards"]
        answers = [{"answers": card.get("answers", [])} for card in cards]
        _expect(listed.get(manifest.parent.name) == answers, f"{manifest} is not listed whole.")
    app.run("replay", *(str(path.relative_to(app.folder)) for path in data.glob("*/*.macrogame")))
    _expect_backup_holds_everything(app, data.name)
    _expect(_contents(original, "**/*").items() <= _contents(data, "**/*").items(), "It changed.")


def check_self_test(app: Installed, voice: bool) -> None:
    """Run the self-test with its speech. Without `voice`, Qt's silent test engine speaks."""
    words = ("--self-test", "--screenshots", "screenshots", "--voice")
    print(app.run(*words, MACROSCOPE_SPEECH_ENGINE="" if voice else "mock"), end="")


def check_locale(app: Installed, name: str) -> None:
    """Run the self-test under a locale, if this system has it."""
    try:
        locale.setlocale(locale.LC_MESSAGES, name)
    except (AttributeError, locale.Error):  # Windows takes no locale from the environment
        raise NotHere(f"This system has no locale {name}.") from None
    app.run("--self-test", LC_ALL=name)


def _expect_backup_holds_everything(app: Installed, data: str) -> None:
    """Back a data folder up, restore that into a new one, and compare their decks and games."""
    restored = f"{data} restored"
    app.run("backup", f"{data}.macrobackup", data=data)
    app.run("restore", f"{data}.macrobackup", data=restored)
    decks = [sorted(map(str, app.json("deck", "list", data=each))) for each in (data, restored)]
    _expect(decks[0] == decks[1], "The restored decks differ.")
    for pattern in ("decks/*/*.jpg", "saves/*.macrogame", "history/*.macrogame"):
        before, after = (_contents(app.folder / each, pattern) for each in (data, restored))
        before = {
            path: held for path, held in before.items() if _is_listed(app.folder / data, path)
        }
        _expect(before == after, f"The restored {pattern} differ.")


def _is_listed(data: Path, path: Path) -> bool:
    """Tell whether a file is in use. A picture that a restore has replaced waits to be swept."""
    manifest = data / path.with_name("deck.json")
    return not manifest.exists() or path.name in manifest.read_text(encoding="utf-8")


def _contents(folder: Path, pattern: str) -> dict[Path, bytes]:
    """Read the files that match a pattern, by their paths inside the folder."""
    files = filter(Path.is_file, folder.glob(pattern))
    return {path.relative_to(folder): path.read_bytes() for path in files}


def _expect(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)


def _chosen_checks(options: argparse.Namespace) -> dict[str, Callable[[Installed], None]]:
    """Return the checks that these options ask for, by name."""
    checks: dict[str, Callable[[Installed], None]] = {
        "version": check_version,
        "replay": check_replay,
        "puzzle": check_puzzle,
        "file kinds": check_file_kinds,
        "framing": check_framing,
        "deck file": check_deck_file,
        "backup": check_backup,
        "phone": check_phone,
    }
    if options.earlier_data:
        checks["earlier data"] = partial(check_earlier_data, original=options.earlier_data)
    checks["self-test"] = partial(check_self_test, voice=options.voice)
    for name in _LOCALES if options.locales else ():
        checks[f"locale {name}"] = partial(check_locale, name=name)
    return checks


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--voice", action="store_true", help="read aloud with the system's voice")
    add("--locales", action="store_true", help=f"repeat the self-test in {', '.join(_LOCALES)}")
    add("--earlier-data", metavar="DIR", type=Path, help="an earlier version's data folder")
    add("folder", metavar="DIR", type=Path, help="a new folder for pictures, data and screenshots")
    add("command", metavar="COMMAND", nargs="+", help="what starts the installed app")
    return parser.parse_args()


def main() -> int:
    options = _parse_arguments()
    options.folder.mkdir(parents=True)
    app, failures = Installed(options.folder, options.command), 0
    for name, check in _chosen_checks(options).items():
        try:
            check(app)
            print(f"check {name}: ok", flush=True)
        except NotHere as why:
            print(f"check {name}: not run. {why}", flush=True)
        except AssertionError as complaint:
            print(f"check {name}: FAILED. {complaint}", flush=True)
            failures += 1
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
