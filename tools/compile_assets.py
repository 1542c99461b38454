"""Compiles `resources.qrc`, and what npm fetches, into the package.

python tools/compile_assets.py           compile, if an asset has changed
python tools/compile_assets.py --list    first rewrite resources.qrc from assets/
"""

import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QRC = ROOT / "resources.qrc"
COMPILED = ROOT / "macroscope_desktop" / "resources.rcc"
FETCHERS = (ROOT / "tools" / "noto.py", ROOT / "tools" / "page_libraries.py")
DRAWINGS = COMPILED.with_name("drawings.rcc")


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
    """Tell whether an asset, or what is to be fetched, has changed since it was compiled."""
    return _is_older(COMPILED, QRC, *asset_files()) or _is_older(DRAWINGS, *FETCHERS)


def _is_older(made: Path, *sources: Path) -> bool:
    """Tell whether a file is missing, or older than one of its sources."""
    return not made.exists() or made.stat().st_mtime < max(p.stat().st_mtime for p in sources)


def compile_assets() -> None:
    """Compile the translations, and then pack all assets. The drawings are fetched if need be."""
    if _is_older(DRAWINGS, *FETCHERS):
        _compile_drawings()
    for path in asset_files():
        if path.suffix == ".ts":
            compiled = path.with_suffix(".qm")
            subprocess.run([qt_tool("lrelease"), "-silent", path, "-qm", compiled], check=True)
    _pack(QRC, COMPILED)


def _compile_drawings() -> None:
    """Fetch Noto's drawings and the libraries of the phones' page, and pack them."""
    with tempfile.TemporaryDirectory() as folder:
        for script in FETCHERS:
            if subprocess.call([sys.executable, "-m", f"tools.{script.stem}", folder], cwd=ROOT):
                sys.exit("The build could not fetch all that it needs. The lines above say why.")
        rows = "".join(f"<file>{path.name}</file>" for path in sorted(Path(folder).iterdir()))
        qrc = Path(folder, "drawings.qrc")
        qrc.write_text(f"<RCC><qresource>{rows}</qresource></RCC>", encoding="utf-8")
        _pack(qrc, DRAWINGS, "--threshold", "0")


def _pack(qrc: Path, target: Path, *options: str) -> None:
    """Pack the files that `qrc` lists into one."""
    # A running app maps the old file, so it is replaced and never rewritten. Not every
    # platform's Qt reads zstd.
    draft = target.with_name(f"{os.getpid()}.rcc")
    subprocess.run(
        [qt_tool("rcc"), "--binary", "--no-zstd", *options, qrc, "-o", draft], check=True
    )
    draft.replace(target)


if __name__ == "__main__":
    if "--list" in sys.argv:
        QRC.write_text(listing(), encoding="utf-8", newline="\n")
    if is_stale():
        compile_assets()
