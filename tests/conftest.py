import compileall
import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from macroscope_desktop.family.household import Household
from tools import compile_assets

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_NO_GUI_THREADPOOL"] = "1"  # as the app has it, whichever test paints first
os.environ["MACROSCOPE_PHONES_ADDRESS"] = "127.0.0.1:0"  # tests listen on loopback only
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

if compile_assets.is_stale():
    compile_assets.compile_assets()
if "PYTEST_XDIST_WORKER" not in os.environ:  # or each process that a test starts may compile it all
    compileall.compile_dir(Path(__file__).parents[1] / "macroscope_desktop", quiet=1)


@pytest.fixture(autouse=True, scope="module")
def short_collections():
    """Keep the collector off what earlier tests have left, as the app does after its launch."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """Every test has its own data folder, with an awkward name."""
    folder = tmp_path / "Семья data"
    monkeypatch.setenv("MACROSCOPE_DATA_DIR", str(folder))
    monkeypatch.setenv("MACROSCOPE_MODEL_DIR", str(tmp_path / "model"))  # so none is found
    return folder


@pytest.fixture
def household(qapp, data):
    household = Household(data)
    yield household
    household.writer.flush()
