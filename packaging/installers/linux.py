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
_OPTIONAL = ("libqgtk3.so",)  # Qt does without it where there is no GTK
_MAINTAINER = f"{product.AUTHORS} <contributors@macroscope.invalid>"
_TEMPLATES = product.PACKAGING / "linux"


def check_tools() -> None:
    require("dpkg-query", "Build on Debian or Ubuntu.")
    installed = output("dpkg-query", "--show", "--showformat=${Status} ${Package} ${Provides}\n")
    lines = (line for line in installed.splitlines() if " ok installed " in line)
    names = set(" ".join(lines).replace(",", " ").split())
    needed = (_TEMPLATES / "build-packages.txt").read_text().split()
    if lacking := [name for name in needed if name not in names]:
        sys.exit(f"The build needs some packages:\n    sudo apt-get install {' '.join(lacking)}")


def wrap(frozen: Path, dist: Path) -> list[Path]:
    app = frozen / "app"
    # Only Python's own files: strip can break the libraries that wheels have patched.
    run("strip", "--strip-unneeded", *app.rglob("libpython3*"), *app.rglob("lib-dynload/*.so"))
    shutil.copytree(frozen / "licences", app / "licences")
    return [_deb(frozen, dist), _portable(app, dist)]


def describe(share: Path, icons: Path) -> None:
    """What the desktop reads: the menu entry, the kinds of file, AppStream data and icons."""
    for name, place in (
        ("macroscope.desktop", f"applications/{COMMAND}.desktop"),
        ("mime.xml", f"mime/packages/{PACKAGE}.xml"),
        ("metainfo.xml", f"metainfo/{product.IDENTIFIER}.metainfo.xml"),
    ):
        _put(share / place, _filled(name))
    for icon in (product.ICON, *icons.glob("*.png")):
        size = "scalable" if icon == product.ICON else icon.stem
        _put(share / f"icons/hicolor/{size}/apps/{COMMAND}{icon.suffix}", icon.read_bytes())


def _portable(app: Path, dist: Path) -> Path:
    def unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return entry

    path = dist / f"{product.NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    _set_modes(app)
    with tarfile.open(path, "w:xz") as archive:
        archive.add(app, product.NAME, filter=unowned)
    return path


def _deb(frozen: Path, dist: Path) -> Path:
    root = frozen / "debian" / PACKAGE
    _lay_out(frozen, root)
    architecture = output("dpkg", "--print-architecture")
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = (f"{hashlib.md5(p.read_bytes()).hexdigest()}  {p.relative_to(root)}\n" for p in files)
    _put(root / "DEBIAN/md5sums", "".join(sums).encode())
    size = sum(path.stat().st_size // 1024 + 1 for path in files)
    fields = {"architecture": architecture, "size": size, "depends": _depends(root, files)}
    _put(root / "DEBIAN/control", _filled("control", **fields))
    _set_modes(root)
    path = dist / f"{PACKAGE}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, path)
    return path


def _lay_out(frozen: Path, root: Path) -> None:
    home, doc = root / "usr/lib" / PACKAGE, root / "usr/share/doc" / PACKAGE
    shutil.copytree(frozen / "app", home, symlinks=True, ignore=shutil.ignore_patterns(*CARRIED))
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / COMMAND).symlink_to(f"../lib/{PACKAGE}/{COMMAND}")
    describe(root / "usr/share", frozen / "icons")
    where = f"The licence texts are in /usr/lib/{PACKAGE}/licences.\n".encode()
    texts = (home / "licences" / name for name in ("NOTICE.txt", "Macroscope.txt"))
    _put(doc / "copyright", b"\n".join([where, *map(Path.read_bytes, texts)]))
    _put(doc / "changelog.gz", gzip.compress(_filled("changelog"), mtime=0))


def _depends(root: Path, files: list[Path]) -> str:
    """The packages, with versions, of every library that the bundle links and does not hold."""
    programs = [path for path in files if _is_elf(path) and path.name not in _OPTIONAL]
    _put(root.parent / "control", b"")  # dpkg-shlibdeps insists on a debian/control
    private = f"-l{root}/usr/lib/{PACKAGE}/_internal"
    found = output("dpkg-shlibdeps", "-O", private, *programs, cwd=root.parent.parent)
    return found.removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _set_modes(root: Path) -> None:
    """Whatever the builder's umask, everybody may read, and only the program is executable."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            runs = path.is_dir() or path.name == COMMAND
            path.chmod(0o755 if runs else 0o644)


def _filled(template: str, **fields: object) -> bytes:
    text = (_TEMPLATES / template).read_text(encoding="utf-8")
    dates = {"today": datetime.date.today(), "now": formatdate(localtime=True)}
    return text.format(product=product, maintainer=_MAINTAINER, **dates, **fields).encode()


def _put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
