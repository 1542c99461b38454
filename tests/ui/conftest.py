import pytest
from PySide6.QtGui import QCursor

from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shell import app, language
from macroscope_desktop.ui.shell.window import MainWindow
from tests.ui.audit import Auditor, forget_clipped_texts, forget_sprites


@pytest.fixture
def launch(qtbot, data, monkeypatch):
    """Opens the real window, closing the one before as if the app had been quit.

    It returns a driver. Further keywords are settings.
    """
    monkeypatch.setattr(Computers, "pace", 0)
    monkeypatch.setenv("MACROSCOPE_SPEECH_ENGINE", "mock")
    app.application()
    drivers = []

    def quit_app():
        while drivers:
            driver = drivers.pop()
            driver.shell.household.writer.flush()
            for layer in (*driver.shell.sheets, *driver.shell.screens):
                layer.about_to_close()
            driver.shell.voice.shut_down()
            driver.shell.household.stop_framing()
            driver.shell.hide()
            driver.shell.deleteLater()
            driver.process_events()

    def start(*, size=(1024, 600), keyboard=False, folder=data, screenshots=None, **settings):
        if drivers:  # comparing two runs means something only if each draws for itself
            forget_sprites()
        quit_app()
        forget_clipped_texts()
        household = Household(folder)
        household.change_settings(**{"motion": False, "sound": False, "language": "en"} | settings)
        theme.display.keyboard = False
        shell = MainWindow(household)
        shell.resize(*size)
        shell.show()
        drivers.append(Auditor(shell, keyboard=keyboard, screenshots=screenshots))
        return drivers[-1]

    cursor = QCursor.pos()
    yield start
    quit_app()
    QCursor.setPos(cursor)  # while it is outside the window, Qt tells no widget that it has left
    language.switch_to("en")
