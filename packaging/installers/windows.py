"""The per-user installer."""

import os
import shutil
from pathlib import Path

from installers import product
from installers.commands import require, run

WINDOWED, CONSOLE = "Macroscope.exe", "macroscope-cli.exe"


def check_tools() -> None:
    """Exit if NSIS is missing."""
    require(_makensis(), "It is part of NSIS, which Debian and Chocolatey have as nsis.")


def wrap(frozen: Path, dist: Path) -> list[Path]:
    """Make the installer of the frozen app, and return its path."""
    app = frozen / "app"
    shutil.copytree(frozen / "licences", app / "licences")
    path = dist / f"{product.NAME}-{product.VERSION}-windows-setup.exe"
    values = {
        "APP": app,
        "ICON": frozen / "icons" / "macroscope.ico",
        "OUTPUT": path,
        "VERSION": product.VERSION,
        "AUTHORS": product.AUTHORS,
        "WINDOWED": WINDOWED,
        "CONSOLE": CONSOLE,
        "KILOBYTES": sum(file.stat().st_size for file in app.rglob("*")) // 1024,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    script = product.PACKAGING / "windows" / "macroscope.nsi"
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script)
    return [path]


def version_resource(file: str) -> str:
    """Describe a program for Windows, as in "Open with", in PyInstaller's notation."""
    numbers = (*map(int, product.VERSION.split(".")), 0, 0, 0)[:4]
    details = {
        "CompanyName": product.AUTHORS,
        "FileDescription": product.NAME,
        "FileVersion": product.VERSION,
        "OriginalFilename": file,
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
    }
    strings = ", ".join(f"StringStruct{pair!r}" for pair in details.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])"
    )


def _makensis() -> str:
    """Return the command of NSIS, which does not put itself on Windows' PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return str(usual) if usual.is_file() else "makensis"
