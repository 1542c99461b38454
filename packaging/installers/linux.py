"""The .deb and the portable archive."""

import datetime
import gzip
import hashlib
import platform
import shutil
import sys
import tarfile
from email.utils import formatdate
from pathlib import Path

from installers import product
from installers.commands import output, require, run
from installers.product import COMMAND, PACKAGE, VERSION

# Small libraries that many desktops lack, or know by another name. The portable archive carries
# them, and the .deb depends on them. Graphics, fonts and the C++ runtime are always the system's.
CARRIED = (
    *("libxcb-cursor.so*", "libxcb-icccm.so*", "libxcb-image.so*", "libxcb-keysyms.so*"),
    *("libxcb-render-util.so*", "libxcb-util.so*", "libffi.so*", "libbz2.so*"),
)
# Plugins that Qt does without where there is no GTK, no voice or no printing.
_OPTIONAL = ("libqgtk3.so", "libqtexttospeech_speechd.so", "libcupsprintersupport.so")
_MAINTAINER = f"{product.AUTHORS} <contributors@macroscope.invalid>"
_TEMPLATES = product.PACKAGING / "linux"


def check_tools() -> None:
    """Exit, naming the packages to install, if the build lacks some."""
    require("dpkg-query", "Build on Debian or Ubuntu.")
    installed = output("dpkg-query", "--show", "--showformat=${Status} ${Package} ${Provides}\n")
    lines = (line for line in installed.splitlines() if " ok installed " in line)
    names = set(" ".join(lines).replace(",", " ").split())
    needed = (_TEMPLATES / "build-packages.txt").read_text().split()
    if lacking := [name for name in needed if name not in names]:
        sys.exit(f"The build needs some packages:\n    sudo apt-get install {' '.join(lacking)}")


def wrap(frozen: Path, dist: Path) -> list[Path]:
    """Make the .deb and the portable archive of the frozen app, and return their paths."""
    app = frozen / "app"
    # Only Python's own files: strip can break the libraries that wheels have patched.
    run("strip", "--strip-unneeded", *app.rglob("libpython3*"), *app.rglob("lib-dynload/*.so"))
    shutil.copytree(frozen / "licences", app / "licences")
    return [_build_deb(frozen, dist), _build_archive(app, dist)]


def write_desktop_files(share: Path, icons: Path) -> None:
    """Write the menu entry, the kinds of file, the AppStream data and the icons."""
    for name, place in (
        ("macroscope.desktop", f"applications/{COMMAND}.desktop"),
        ("mime.xml", f"mime/packages/{PACKAGE}.xml"),
        ("metainfo.xml", f"metainfo/{product.IDENTIFIER}.metainfo.xml"),
    ):
        _write_file(share / place, _fill_template(name))
    for icon in (product.ICON, *icons.glob("*.png")):
        size = "scalable" if icon == product.ICON else icon.stem
        _write_file(share / f"icons/hicolor/{size}/apps/{COMMAND}{icon.suffix}", icon.read_bytes())


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Take the building user's name and number off an archive's entry."""
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def _build_archive(app: Path, dist: Path) -> Path:
    path = dist / f"{product.NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    _set_modes(app)
    with tarfile.open(path, "w:xz") as archive:
        archive.add(app, product.NAME, filter=without_owner)
    return path


def _build_deb(frozen: Path, dist: Path) -> Path:
    root = frozen / "debian" / PACKAGE
    _copy_into_package(frozen, root)
    architecture = output("dpkg", "--print-architecture")
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = (f"{hashlib.md5(p.read_bytes()).hexdigest()}  {p.relative_to(root)}\n" for p in files)
    _write_file(root / "DEBIAN/md5sums", "".join(sums).encode())
    size = sum(path.stat().st_size // 1024 + 1 for path in files)
    fields = {"architecture": architecture, "size": size, "depends": _depends(root, files)}
    _write_file(root / "DEBIAN/control", _fill_template("control", **fields))
    _set_modes(root)
    path = dist / f"{PACKAGE}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, path)
    return path


def _copy_into_package(frozen: Path, root: Path) -> None:
    """Put the app, its command and its documents where the .deb installs them."""
    home, doc = root / "usr/lib" / PACKAGE, root / "usr/share/doc" / PACKAGE
    shutil.copytree(frozen / "app", home, symlinks=True, ignore=shutil.ignore_patterns(*CARRIED))
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / COMMAND).symlink_to(f"../lib/{PACKAGE}/{COMMAND}")
    write_desktop_files(root / "usr/share", frozen / "icons")
    where = f"The licence texts are in /usr/lib/{PACKAGE}/licences.\n".encode()
    texts = (home / "licences" / name for name in ("NOTICE.txt", "Macroscope.txt"))
    _write_file(doc / "copyright", b"\n".join([where, *map(Path.read_bytes, texts)]))
    _write_file(doc / "changelog.gz", gzip.compress(_fill_template("changelog"), mtime=0))


def _depends(root: Path, files: list[Path]) -> str:
    """Name the packages, with versions, of the libraries that the bundle links and lacks."""
    programs = [path for path in files if _is_elf(path) and path.name not in _OPTIONAL]
    _write_file(root.parent / "control", b"")  # dpkg-shlibdeps insists on a debian/control
    private = f"-l{root}/usr/lib/{PACKAGE}/_internal"
    found = output("dpkg-shlibdeps", "-O", private, *programs, cwd=root.parent.parent)
    return found.removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _set_modes(root: Path) -> None:
    """Let everybody read, whatever the builder's umask, and make only the program executable."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            runs = path.is_dir() or path.name == COMMAND
            path.chmod(0o755 if runs else 0o644)


def _fill_template(template: str, **fields: object) -> bytes:
    text = (_TEMPLATES / template).read_text(encoding="utf-8")
    dates = {"today": datetime.date.today(), "now": formatdate(localtime=True)}
    return text.format(product=product, maintainer=_MAINTAINER, **dates, **fields).encode()


def _write_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
