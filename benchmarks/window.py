"""What the benchmarks of the window share. They need a display, such as Xvfb's."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).parents[1]

# Stands in for the event loop until the window has been painted once, then says so.
_UNTIL_PAINTED = """
import os
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

class Watch(QObject):
    painted = False
    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False

def until_painted(*_):
    watch = Watch()
    [window] = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
    window.installEventFilter(watch)
    while not watch.painted:
        QApplication.processEvents()
    QApplication.sync()
    print(flush=True)
    input()
    os._exit(0)

QApplication.exec = until_painted
"""

FLOOR = """
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QMainWindow
app = QApplication([])
window, scene = QMainWindow(), QGraphicsScene()
window.setCentralWidget(QGraphicsView(scene))
window.resize({width}, {height})
window.show()
app.exec()
"""

# The least that any app of these libraries does: it names `Qt`, reads JSON and writes a word.
LEAST_APP = """
import msgspec
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel
app = QApplication([])
window = QLabel(msgspec.json.decode(b'"Play"'))
window.setAlignment(Qt.AlignmentFlag.AlignCenter)
window.resize({width}, {height})
window.show()
app.exec()
"""

# platformdirs is named, because an older checkout skips it when the data folder is given.
APP = """
import platformdirs
from macroscope_desktop.cli import main
main([])
"""


@contextmanager
def open_window(size: tuple[int, int], driver=None, data: Path | None = None):
    """The real window in this process, and a driver for it. Without `data`, nothing is stored."""
    from macroscope_desktop.family.household import Household
    from macroscope_desktop.ui.shared.driver import Driver
    from macroscope_desktop.ui.shell import app
    from macroscope_desktop.ui.shell.window import MainWindow

    app.application()
    with tempfile.TemporaryDirectory() as folder:
        shell = MainWindow(Household(data or Path(folder)))
        shell.setGeometry(0, 0, *size)
        shell.show()
        yield (driver or Driver)(shell)
        shell.close()
        shell.deleteLater()


def is_at_rest(shell) -> bool:
    """Whether nothing moves, and the app has done all that it does between two clicks."""
    from macroscope_desktop.system import background
    from macroscope_desktop.ui.kit import motion

    return not (shell.preloader.isActive() or background.is_busy() or motion.motions(shell))


def clock_of(cpu: bool):
    """The wall clock or, for a busy machine, the calling thread's processor time."""
    return time.thread_time if cpu else time.perf_counter


def in_a_process(module: str, call: str) -> str:
    """Run a call in a benchmark's module with a new Python, and return what it prints."""
    return run_in(HERE, "-c", f"from benchmarks.{module} import *; {call}")


def run_in(checkout: Path, *arguments: str) -> str:
    """Run Python with these arguments on a checkout's own code, and return what it prints."""
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=checkout, env=_as_installed(checkout), text=True)


def compile_modules(checkout: Path) -> None:
    """Compile a checkout's modules, as installing does, so that no measured import has to."""
    run_in(checkout, "-m", "compileall", "-q", "macroscope_desktop")


def _as_installed(checkout: Path) -> dict[str, str]:
    """The environment for a checkout's code, with compiled modules kept as an installed app's."""
    ours = ("PYTHONDONTWRITEBYTECODE", "QT_NO_GUI_THREADPOOL")
    kept = {name: value for name, value in os.environ.items() if name not in ours}
    return kept | {"PYTHONPATH": str(checkout.resolve())}


def resident_mb(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _cpu_seconds(pid: int) -> float:
    """The processor time of a process's main thread so far."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def launch(
    program: str, data: Path, checkout: Path = HERE, *, cpu: bool = False
) -> tuple[float, float]:
    """Seconds from starting the process to its first painted frame, and its memory then."""
    command = [sys.executable, "-c", _UNTIL_PAINTED + program]
    environment = _as_installed(checkout) | {"MACROSCOPE_DATA_DIR": str(data)}
    pipe, start = subprocess.PIPE, time.perf_counter()
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, cwd=checkout, env=environment
    ) as process:
        if not (process.stdout and process.stdout.readline()):
            raise SystemExit("The window did not open.")
        taken = _cpu_seconds(process.pid) if cpu else time.perf_counter() - start
        measured = taken, resident_mb(process.pid)
        process.communicate(b"\n")
    (data / "app.lock").unlink(missing_ok=True)  # as quitting would
    return measured
