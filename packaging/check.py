"""Tries an installed Macroscope as a family would. Run it with the build's own Python.

python packaging/check.py DIR COMMAND...    DIR is a new folder for pictures, data and screenshots
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pillow_heif
from PIL import Image, ImageDraw

from installers.product import ROOT, VERSION

_SAMPLES = ROOT / "tests" / "samples"
_RED = (200, 30, 30)
_RASTERS = ("heic", "avif", "jpg", "png", "webp", "gif", "tiff", "bmp")
_SVG = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<circle cx="50" cy="50" r="40" fill="rgb{_RED}"/><text y="10" font-size="9">Ball</text></svg>"""


class Installed:
    def __init__(self, folder: Path, command: list[str]) -> None:
        self.folder = folder
        self._command = command
        self._env = os.environ | {"MACROSCOPE_DATA_DIR": "Семья data"}

    def run(self, *words: str, status: int = 0) -> str:
        done = subprocess.run(
            [*self._command, *words],
            cwd=self.folder,
            env=self._env,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=900,
        )
        said = done.stdout + done.stderr
        _expect(done.returncode == status and "Traceback" not in said, f"{words} said:\n{said}")
        return done.stdout


def version(app: Installed) -> None:
    said = app.run("--version").strip()
    _expect(said == f"macroscope {VERSION}", f"The version is “{said}”.")


def replay(app: Installed) -> None:
    shutil.copy(_SAMPLES / "save-1.macrogame", app.folder / "a game.macrogame")
    _expect("winners" in json.loads(app.run("replay", "a game.macrogame")), "It was not replayed.")
    _expect("error" in json.loads(app.run("replay", "absent", status=1)), "It was not refused.")


def pictures(app: Installed) -> None:
    names = _draw(app.folder / "pictures")
    cards = json.loads(app.run("deck", "import", "pictures", "--json"))["cards"]
    _expect({card["source"] for card in cards} == names, f"Only these came in: {cards}")
    for card in cards:
        with Image.open(next(app.folder.rglob(PureWindowsPath(card["image"]).name))) as kept:
            middle = kept.convert("RGB").resize((9, 9)).crop((4, 4, 5, 5)).tobytes()
        _expect(all(abs(a - b) < 20 for a, b in zip(middle, _RED, strict=True)), f"Not red: {card}")


def deck_file(app: Installed) -> None:
    shutil.copy(_SAMPLES / "deck-1.macrodeck", app.folder / "old.macrodeck")
    first = json.loads(app.run("deck", "import", "old.macrodeck", "--json"))
    app.run("deck", "export", first["deck"], "new.macrodeck")
    again = json.loads(app.run("deck", "import", "new.macrodeck", "--json"))
    _expect(len(again["cards"]) == len(first["cards"]), f"The export came back as {again}")
    decks = json.loads(app.run("deck", "list", "--json"))
    _expect(any(deck["builtin"] and deck["cards"] for deck in decks), "There is no built-in deck.")


def self_test(app: Installed) -> None:
    print(app.run("--self-test", "--screenshots", "screenshots"), end="")


def _draw(folder: Path) -> set[str]:
    """A red ball in every format, each of another size, or it would be skipped as a copy."""
    pillow_heif.register_heif_opener()
    folder.mkdir()
    (folder / "ball.svg").write_text(_SVG)
    for index, kind in enumerate(_RASTERS):
        picture = Image.new("RGB", (400 + 20 * index, 400), "white")
        ImageDraw.Draw(picture).ellipse((80, 60, 340, 340), _RED)
        picture.save(folder / f"Bär {kind}.{kind}")
    return {path.name for path in folder.iterdir()}


def _expect(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)


def main(folder: Path, command: list[str]) -> int:
    folder.mkdir(parents=True)
    app, failures = Installed(folder, command), 0
    for check in (version, replay, pictures, deck_file, self_test):
        try:
            check(app)
            print(f"check {check.__name__}: ok", flush=True)
        except AssertionError as complaint:
            print(f"check {check.__name__}: FAILED. {complaint}", flush=True)
            failures += 1
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]) if len(sys.argv) > 2 else __doc__)
