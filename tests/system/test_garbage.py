import threading
import weakref

from PySide6.QtCore import QObject

from macroscope_desktop.system.background import collect_garbage_on_ui_thread, in_background


def test_a_qt_object_in_a_cycle_is_freed_on_the_ui_thread(qapp, qtbot):
    collect_garbage_on_ui_thread()
    freed_on = []

    def drop_and_allocate():
        held.clear()
        return [[] for _ in range(200_000)]

    held = [QObject()]
    held[0].cycle = held[0]
    weakref.finalize(held[0], lambda: freed_on.append(threading.current_thread()))
    kept = []
    in_background(qapp, drop_and_allocate, kept.append)
    qtbot.waitUntil(
        lambda: kept.append([[] for _ in range(3000)]) or bool(freed_on), timeout=30_000
    )
    assert freed_on == [threading.main_thread()]
