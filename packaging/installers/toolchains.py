"""A Python that holds the locked packages and nothing else, for PyInstaller to run in."""

import hashlib
import os
import platform
import runpy
import shutil
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from installers import macos
from installers.commands import require, run
from installers.product import PACKAGING, ROOT

_PIP = ("-m", "pip", "install", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:")
_WINE_PYTHON = "3.11"  # 3.12 crashes Wine 8


class Python(NamedTuple):
    """How to start a build's Python."""

    command: tuple[str | Path, ...]
    env: dict[str, str]
    drive: str = ""  # the prefix that turns one of this system's paths into one of its own


def requirements() -> list[str]:
    """List the locked packages that play, fetch the picture model and freeze."""
    read = runpy.run_path(str(ROOT / "run.py"))["requirements"]
    locks = (folder / "requirements.lock" for folder in (ROOT, PACKAGING))
    parts = (lock.read_text(encoding="utf-8").partition("# To build\n")[0] for lock in locks)
    return [line for part in parts for line in read(part, testing=False)]


def native(work: Path) -> Python:
    """Set up a virtual environment for this system in `work`, unless it is there."""
    folder = work / "tools"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def make() -> None:
        run(sys.executable, "-m", "venv", folder)
        run(python, *_PIP, *wheel_options(folder), *requirements())

    _make_if_outdated(folder, make)
    return Python((python,), dict(os.environ))


def wheel_options(venv: Path) -> list[str]:
    """Return pip's options that choose wheels for the oldest macOS, and not the building Mac's."""
    if sys.platform == "darwin":
        packages = sysconfig.get_path("platlib", "venv", {"platbase": str(venv)})
        tag = f"macosx_{macos.OLDEST_SYSTEM}_0_{platform.machine()}"
        return [f"--platform={tag}", "--upgrade", f"--target={packages}"]
    return []


def wine(work: Path) -> Python:
    """Set up Wine and Python for Windows in `work`, unless they are there."""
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

    _make_if_outdated(folder, make)
    return Python(("wine", home / "python.exe"), env, "Z:")


def fetch_model(python: Python, folder: Path) -> None:
    """Download the picture model into `folder` with the app's own command, unless it is there."""
    env = python.env | {"MACROSCOPE_MODEL_DIR": str(folder), "PYTHONPATH": str(ROOT)}
    run(*python.command, "-m", "macroscope_desktop", "model", "fetch", env=env)


def compile_assets(python: Python) -> None:
    """Compile the assets with this system's Python, since Wine's has no npm for the drawings."""
    run(*python.command, ROOT / "tools" / "compile_assets.py", env=python.env)


def freeze(python: Python, work: Path, model_folder: Path) -> Path:
    """Run PyInstaller, and return the folder that holds `app`, `icons` and `licences`."""
    frozen = work / "frozen"
    shutil.rmtree(frozen, ignore_errors=True)
    run(
        *python.command,
        *("-I", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"),
        f"--distpath={python.drive}{frozen}",
        f"--workpath={python.drive}{work / 'analysis'}",
        f"{python.drive}{PACKAGING / 'macroscope.spec'}",
        env=python.env | {"MACROSCOPE_MODEL_DIR": f"{python.drive}{model_folder}"},
    )
    return frozen


def _install_windows_python(home: Path) -> None:
    require("micromamba", "It fetches Python for Windows.")
    create = ("create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge")
    run("micromamba", *create, "--prefix", home, f"python={_WINE_PYTHON}")
    target = ("--platform=win_amd64", f"--python-version={_WINE_PYTHON}", "--no-compile")
    packages = home / "Lib" / "site-packages"
    run(sys.executable, *_PIP, *target, "--upgrade", "--target", packages, *requirements())


def _make_if_outdated(folder: Path, make: Callable[[], None]) -> None:
    """Empty the folder and call `make`, unless it was finished here from the same lock files."""
    if sys.version_info >= (3, 14):
        sys.exit("Build with Python 3.11 to 3.13. A later one takes a Qt that needs newer systems.")
    stamp = folder / "ready"
    inputs = hashlib.sha256(ascii((folder, sys.version, requirements())).encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != inputs:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make()
        stamp.write_text(inputs)
