"""The built wheel, run from outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LITTER = shutil.ignore_patterns("__pycache__", "resources.rcc", "*.qm")
# What the `macroscope` script does. Python starts with -S, so no editable install can stand in.
LAUNCH = """
import sys
from importlib.metadata import distribution
sys.exit(distribution("macroscope-desktop").entry_points["macroscope"].load()())
"""


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """It is built from a copy, where nothing is compiled yet but the fetched drawings."""
    source, folder = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("unpacked")
    for name in ("macroscope_desktop", "assets", "tools"):
        shutil.copytree(ROOT / name, source / name, ignore=LITTER)
    for name in ("pyproject.toml", "resources.qrc", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=source, check=True)
    [wheel] = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    shutil.rmtree(source)
    return folder


@pytest.fixture
def macroscope(unpacked, tmp_path):
    """Runs the wheel's command, which must succeed, and returns what it printed."""
    places = [str(unpacked), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]

    def macroscope(*words):
        done = subprocess.run(
            [sys.executable, "-S", "-c", LAUNCH, *words],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(places), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            timeout=200,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return macroscope


def test_the_wheel_holds_the_compiled_assets_and_nothing_stray(unpacked):
    assert (unpacked / "macroscope_desktop" / "resources.rcc").read_bytes().startswith(b"qres")
    tops = [path.name for path in unpacked.iterdir() if path.suffix != ".dist-info"]
    assert tops == ["macroscope_desktop"]


def test_it_replays(macroscope):
    line = json.loads(macroscope("replay", ROOT / "tests" / "samples" / "save-1.macrogame"))
    assert (line["game"], line["covered"]) == ("macroscope", 11)


def test_it_finds_its_built_in_deck(macroscope):
    decks = json.loads(macroscope("deck", "list", "--json"))
    assert any(deck["builtin"] and len(deck["cards"]) >= 400 for deck in decks)


def test_it_plays(macroscope, tmp_path):
    lines = macroscope("--self-test", "--screenshots", "shots").splitlines()
    assert {"macroscope: ok", "probe: ok", "break-the-code: ok", "decks: ok"} <= set(lines)
    assert (tmp_path / "shots" / "macroscope-table.png").stat().st_size > 10_000
