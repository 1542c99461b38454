"""The licence of everything that ships, found from the files that really went in."""

import json
import os
import platform
import re
import shutil
import sys
import sysconfig
import tarfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from installers.commands import output
from installers.linux import without_owner
from installers.product import PACKAGING, ROOT, VERSION
from macroscope_desktop.decks.subjects import model
from macroscope_desktop.resources import read_fetched

_TEXTS = PACKAGING / "licences"
_LINKED = _TEXTS / "linked"  # by wheel: what it links statically, and whose terms it leaves out
_LICENCE = re.compile(r"(licen[cs]e|copying|notice)[^/]*(?<!\.gz)(?<!\.zst)(?<!\.pyc)", re.I)
_WITHOUT_TEXT = ("pyside6_addons", "pyside6_essentials", "shiboken6")  # they only name the LGPL
SOURCE_ARCHIVE = "Macroscope-source.tar.gz"
_SOURCE = (
    *("macroscope_desktop", "assets", "packaging", "tools", "docs/installing.md", "run.py"),
    *("pyproject.toml", "requirements.lock", "resources.qrc", "README.md", "LICENSE"),
)


class Part(NamedTuple):
    """Something by others that ships, with the files that hold its licence."""

    name: str
    version: str
    texts: list[Path]
    origin: str = ""


def write(folder: Path, sources: Iterable[str]) -> None:
    """Write the notice and each part's licence. `sources` are the shipped files' origins."""
    shipped = {_normal_path(source) for source in sources}
    packages = (*_wheels(shipped), *_conda_packages(shipped), *_debian_packages(shipped))
    parts = [_python_part(), _model_part(), *packages]
    shutil.copytree(_TEXTS, folder, ignore=shutil.ignore_patterns(_LINKED.name))
    shutil.copy(ROOT / "LICENSE", folder / "Macroscope.txt")
    (folder / "phone-page.txt").write_bytes(
        read_fetched("phone-page.txt") or sys.exit("No licences")
    )
    for part in parts:
        _write_texts(part, folder)
    rows = sorted((f"{p.name} {p.version}  {p.origin}".strip() for p in parts), key=str.lower)
    notice = (_TEXTS / "NOTICE.txt").read_text(encoding="utf-8")
    text = notice.format(version=VERSION, parts="\n".join(rows))
    (folder / "NOTICE.txt").write_text(text, encoding="utf-8")


def write_source(folder: Path) -> None:
    """Pack what it takes to build the app again, since the GPL asks that it go with a build."""

    def if_source(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
        is_generated = entry.name.endswith(("__pycache__", "node_modules", ".rcc", ".qm"))
        return None if is_generated else without_owner(entry)

    with tarfile.open(folder / SOURCE_ARCHIVE, "w:gz") as archive:
        for name in _SOURCE:
            archive.add(ROOT / name, f"Macroscope-{VERSION}/{name}", filter=if_source)


def _write_texts(part: Part, folder: Path) -> None:
    """Join a part's licence texts into one file of its name."""
    if not part.texts:
        raise FileNotFoundError(f"{part.name} would ship without its licence.")
    texts = dict.fromkeys(path.read_bytes() for path in part.texts)
    (folder / f"{part.name}.txt").write_bytes((b"\n\n" + b"=" * 79 + b"\n\n").join(texts))


def _normal_path(path: object) -> str:
    return os.path.normcase(os.path.normpath(str(path)))


def _python_part() -> Part:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return Part("Python", platform.python_version(), texts, "https://www.python.org")


def _model_part() -> Part:
    address = f"https://huggingface.co/{model.REPOSITORY}"
    return Part("DINOv2", model.REVISION[:8], [_TEXTS / "Apache-2.0.txt"], address)


def _wheels(shipped: set[str]) -> Iterator[Part]:
    """Yield the installed Python packages that have a file among those shipped."""
    for wheel in metadata.distributions():
        files = [Path(str(wheel.locate_file(file))) for file in wheel.files or ()]
        name = wheel.name.lower()
        # PyInstaller's loader and start-up hooks are in every frozen app.
        if name.startswith("pyinstaller") or not shipped.isdisjoint(map(_normal_path, files)):
            texts = [file for file in files if _is_licence(file)]
            texts += [_TEXTS / "LGPL-3.0.txt"] if name in _WITHOUT_TEXT else []
            texts += _LINKED.glob(f"{name}.txt")
            yield Part(wheel.name, wheel.version, texts, _project_address(wheel))


def _is_licence(file: Path) -> bool:
    """Return whether a wheel's file is named as a licence, or lies in its folder of licences."""
    return bool(_LICENCE.fullmatch(file.name)) or ".dist-info/licenses/" in file.as_posix()


def _project_address(wheel: metadata.Distribution) -> str:
    """Return the address of a package's source, or else of its home page."""
    links: list[str] = wheel.metadata.get_all("Project-URL") or []
    sources = [link for link in links if link.lower().startswith(("source", "repository"))]
    homes = wheel.metadata.get_all("Home-page") or []
    return next(iter(sources + links + homes), "").rpartition(" ")[2]


def _conda_packages(shipped: set[str]) -> Iterator[Part]:
    """Yield the shipped libraries of a Python from conda, as under Wine."""
    home = Path(sys.base_prefix)
    for record in home.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        libraries = (
            _normal_path(home / file) for file in package["files"] if file.endswith(".dll")
        )
        if package["name"] != "python" and not shipped.isdisjoint(libraries):
            found = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            texts = [path for path in found if path.is_file() and path.suffix.lower() != ".rtf"]
            yield Part(package["name"], package["version"], texts)


def _debian_packages(shipped: set[str]) -> Iterator[Part]:
    """Yield the packages of the few libraries that are taken from the Linux that builds."""
    libraries = [path for path in shipped if re.match(r"(/usr)?/lib/[\w-]+-linux-gnu/lib", path)]
    patterns = (f"*/{Path(path).parent.name}/{Path(path).name}" for path in libraries)
    for name in {output("dpkg-query", "--search", each).partition(":")[0] for each in patterns}:
        version = output("dpkg-query", "--show", "--showformat=${Version}\n", name).split()[0]
        yield Part(name, version, [Path("/usr/share/doc", name, "copyright")])
