"""Compiles `resources.qrc` into the package.

python tools/compile_assets.py           compile, if an asset has changed
python tools/compile_assets.py --list    first rewrite resources.qrc from assets/
"""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QRC = ROOT / "resources.qrc"
COMPILED = ROOT / "macroscope_desktop" / "resources.rcc"


def asset_files() -> list[Path]:
    """List the files in `assets/`, without hidden ones and compiled translations."""
    found = (ROOT / "assets").rglob("*")
    return sorted(p for p in found if p.is_file() and p.suffix != ".qm" and p.name[0] != ".")


def listing() -> str:
    """Return the text of `resources.qrc`. A translation goes in as its compiled form."""
    packed = (p.with_suffix(".qm") if p.suffix == ".ts" else p for p in asset_files())
    names = sorted(p.relative_to(ROOT).as_posix() for p in packed)
    rows = "".join(f"    <file>{name}</file>\n" for name in names)
    return f'<RCC>\n  <qresource prefix="/">\n{rows}  </qresource>\n</RCC>\n'


def qt_tool(name: str) -> Path:
    """Return the path of one of the programs that come with PySide6."""
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        sys.exit("PySide6 is needed to compile the assets.")
    home = Path(spec.origin).parent
    places = (home / "Qt" / "libexec" / name, home / name, home / f"{name}.exe")
    return next(place for place in places if place.is_file())


def is_stale() -> bool:
    """Tell whether an asset has changed since they were last compiled."""
    newest = max(path.stat().st_mtime for path in (QRC, *asset_files()))
    return not COMPILED.exists() or COMPILED.stat().st_mtime < newest


def compile_assets() -> None:
    """Compile the translations, and then pack all assets into one file."""
    for path in asset_files():
        if path.suffix == ".ts":
            compiled = path.with_suffix(".qm")
            subprocess.run([qt_tool("lrelease"), "-silent", path, "-qm", compiled], check=True)
    # A running app maps the old file, so it is replaced and never rewritten. Not every
    # platform's Qt reads zstd.
    draft = COMPILED.with_name(f"{os.getpid()}.rcc")
    subprocess.run([qt_tool("rcc"), "--binary", "--no-zstd", QRC, "-o", draft], check=True)
    draft.replace(COMPILED)


if __name__ == "__main__":
    if "--list" in sys.argv:
        QRC.write_text(listing(), encoding="utf-8", newline="\n")
    if is_stale():
        compile_assets()
