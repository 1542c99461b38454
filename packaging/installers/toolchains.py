"""A Python that holds the locked packages and nothing else, for PyInstaller to run in."""

import hashlib
import os
import runpy
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from installers.commands import require, run
from installers.product import PACKAGING, ROOT

_PIP = ("-m", "pip", "install", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:")
_WINE_PYTHON = "3.11"  # 3.12 crashes Wine 8


class Python(NamedTuple):
    command: tuple[str | Path, ...]
    env: dict[str, str]
    drive: str = ""  # what stands before one of our paths, as it sees them


def requirements() -> list[str]:
    read = runpy.run_path(str(ROOT / "run.py"))["requirements"]
    locks = (folder / "requirements.lock" for folder in (ROOT, PACKAGING))
    parts = (lock.read_text(encoding="utf-8").partition("# To build\n")[0] for lock in locks)
    return [line for part in parts for line in read(part, testing=False)]


def native(work: Path) -> Python:
    folder = work / "tools"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def make() -> None:
        run(sys.executable, "-m", "venv", folder)
        run(python, *_PIP, *requirements())

    _keep_current(folder, make)
    return Python((python,), dict(os.environ))


def wine(work: Path) -> Python:
    require("wine", "Debian has it in the packages wine and wine64.")
    folder = work / "tools"
    home = folder / "python"
    env = os.environ | {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        "WINEPATH": f"Z:{home};Z:{home}/Library/bin".replace("/", "\\"),
    }

    def make() -> None:
        _install_windows_python(home)
        run("wine", "winecfg", "-v", "win10", env=env)
        run("wineserver", "--wait", env=env)
        # Wine's own C runtime lacks functions that numpy calls.
        shutil.copy(home / "ucrtbase.dll", folder / "prefix/drive_c/windows/system32")

    _keep_current(folder, make)
    return Python(("wine", home / "python.exe"), env, "Z:")


def freeze(python: Python, work: Path) -> Path:
    """The folder that holds `app`, `icons` and `licences`."""
    frozen = work / "frozen"
    shutil.rmtree(frozen, ignore_errors=True)
    run(
        *python.command,
        *("-I", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"),
        f"--distpath={python.drive}{frozen}",
        f"--workpath={python.drive}{work / 'analysis'}",
        f"{python.drive}{PACKAGING / 'macroscope.spec'}",
        env=python.env,
    )
    return frozen


def _install_windows_python(home: Path) -> None:
    require("micromamba", "It fetches Python for Windows.")
    create = ("create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge")
    run("micromamba", *create, "--prefix", home, f"python={_WINE_PYTHON}")
    target = ("--platform=win_amd64", f"--python-version={_WINE_PYTHON}", "--no-compile")
    packages = home / "Lib" / "site-packages"
    run(sys.executable, *_PIP, *target, "--upgrade", "--target", packages, *requirements())


def _keep_current(folder: Path, make: Callable[[], None]) -> None:
    """Makes the folder afresh, unless it was finished here from the same lock files."""
    if sys.version_info >= (3, 14):
        sys.exit("Build with Python 3.11 to 3.13. A later one takes a Qt that needs newer systems.")
    stamp = folder / "ready"
    recipe = hashlib.sha256(ascii((folder, sys.version, requirements())).encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != recipe:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make()
        stamp.write_text(recipe)
