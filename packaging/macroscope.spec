# The PyInstaller recipe for every platform. build.py runs it.
# It makes a folder and never a single file, so that the LGPL libraries can be replaced.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_delvewheel_libs_directory

HERE = Path(SPECPATH)
sys.path[:0] = [str(HERE), str(HERE.parent)]

from installers import contents, icons, licences, linux, macos, product, windows
from tools.compile_assets import compile_assets

OUT = Path(DISTPATH)
compile_assets()
icons.write(OUT / "icons")

# On Windows, numpy has a DLL of the same name as rapidfuzz's, and PyInstaller would keep only that.
_, rapidfuzz_dlls = collect_delvewheel_libs_directory("rapidfuzz")

found = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(product.ROOT)],
    hiddenimports=contents.hidden_imports(),
    binaries=rapidfuzz_dlls,
    datas=[*contents.data_files(), contents.picture_model()],
    excludes=list(contents.UNUSED_MODULES),
    hookspath=[str(HERE / "hooks")],
)
if sys.platform == "linux":
    found.exclude_system_libraries(list(linux.CARRIED))
binaries = [entry for entry in found.binaries if contents.is_wanted(entry[0])]
datas = [entry for entry in found.datas if contents.is_wanted(entry[0])]

sources = [source for _, source, kind in (*found.pure, *binaries, *datas) if kind != "SYMLINK"]
licences.write(OUT / "licences", sources)
licences.write_source(OUT / "licences")
archive = PYZ(found.pure)


def program(name, **options):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


def windows_program(file, console):
    details = OUT / f"{file}.txt"
    details.write_text(windows.version_resource(file), encoding="utf-8")
    icon = OUT / "icons" / "macroscope.ico"
    return program(Path(file).stem, console=console, icon=str(icon), version=str(details))


if sys.platform == "win32":
    programs = [windows_program(windows.WINDOWED, False), windows_program(windows.CONSOLE, True)]
else:
    programs = [program(product.COMMAND, console=sys.platform != "darwin")]

if sys.platform == "darwin":  # nothing can be added to a bundle once it is signed
    datas += Tree(str(OUT / "licences"), prefix="licences")

folder = COLLECT(*programs, binaries, datas, name="app", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.BUNDLE,
        icon=str(OUT / "icons" / "macroscope.icns"),
        bundle_identifier=product.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.info_plist(),
    )
