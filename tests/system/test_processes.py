import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from macroscope_desktop.system.processes import Child, Ended, call

ORPHANING = """
import os
from macroscope_desktop.system.processes import Child
from tests.system.test_processes import start_a_program
child = Child(start_a_program, "{fifo}")
child.receive()
{ending}
os._exit(0)
"""


def start_a_program(pipe, fifo):
    """Hold a named pipe open, here and in a program of its own, for longer than any test."""
    held = Path(fifo).open("wb")  # noqa: SIM115
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"], stdout=held)
    pipe.send("started")
    time.sleep(300)


def echo(pipe):
    pipe.send(pipe.recv())


def test_a_result_comes_back_and_the_childs_printing_does_not(capfd):
    assert call(os.write, 1, b"chatter", seconds=60) == 7
    assert capfd.readouterr().out == ""


def test_a_crash_a_time_out_and_cancelling_each_end_the_wait():
    with pytest.raises(Ended):
        call(os._exit, 1, seconds=60)
    with pytest.raises(TimeoutError):
        call(time.sleep, 300, seconds=0.01)
    with closing(Child(echo)) as child, pytest.raises(ZeroDivisionError):
        child.receive(60, check=lambda: 1 / 0)


def test_files_in_the_current_folder_are_never_imported(tmp_path, monkeypatch):
    (tmp_path / "multiprocessing.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert call(abs, -1, seconds=60) == 1


@pytest.mark.skipif(os.name == "nt", reason="it needs a named pipe")
@pytest.mark.parametrize("ending", ["", "child.close()"], ids=["crashed", "closed"])
def test_nothing_outlives_the_parent(tmp_path, ending):
    from select import select

    os.mkfifo(fifo := tmp_path / "held")
    held = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
    script = ORPHANING.format(fifo=fifo, ending=ending)
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
    assert select([held], [], [], 30)[0] and os.read(held, 1) == b""
    os.close(held)
