import subprocess
import sys

PROGRAM = """
import builtins, importlib, sys
importlib.import_module(sys.argv[1])
from PySide6.QtGui import QImage
QImage(1, 1, QImage.Format.Format_RGB32)
imported, original = [], builtins.__import__
builtins.__import__ = lambda name, *more: imported.append(name) or original(name, *more)
QImage(QImage())
print(imported)
"""


def test_no_worker_is_left_to_make_the_import_that_can_deadlock_pyside():
    command = [sys.executable, "-c", PROGRAM, "macroscope_desktop.system.background"]
    assert subprocess.run(command, capture_output=True, text=True).stdout.strip() == "[]"
