"""Remakes the README's screenshots from the real window.

python -m tools.readme_pictures
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "screenshots"
WANTED = (
    "macroscope-junior",
    "home-collectors",
    "all-at-once-1-offer-play",
    "draw-paper",
    "probe-table",
    "code-desk",
    "first-step",
    "puzzle-lobby",
    "macroscope-results",
    "album",
)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as shots:
        command = [sys.executable, "-m", "macroscope_desktop", "--self-test", "--screenshots"]
        subprocess.run([*command, shots], check=True)
        for name in WANTED:
            with Image.open(Path(shots, f"{name}.png")) as picture:
                picture.convert("RGB").save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
