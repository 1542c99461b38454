"""The audit itself can fail."""

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.panels import Label, Panel, Policy
from macroscope_desktop.ui.screens.macroscope import gauges
from tests.ui.audit import faults
from tests.ui.macroscope.tables import sit_down


def test_it_finds_clipped_text_in_widgets_and_in_cached_pieces(launch, monkeypatch):
    driver = launch()
    table = sit_down(driver)
    assert list(faults(driver.shell)) == []
    table.prompt.setText("prompt " * 99)
    monkeypatch.setattr(gauges, "signed", lambda crystals: "crystals " * 99)
    found = [fault[:16] for fault in faults(driver.shell)]
    assert found == ["clipped: crystal", "clipped: prompt "]


def test_it_finds_text_that_is_shrunk_in_a_panel_with_room_to_spare(launch):
    driver = launch()
    label = Label("words " * 24, theme.LARGE)
    label.setSizePolicy(Policy.Ignored, Policy.Ignored)
    label.setMaximumHeight(44)
    panel = Panel(label)
    panel.setParent(driver.shell.layer)
    panel.resize(600, 200)
    panel.show()
    assert [fault[:15] for fault in faults(driver.shell)] == ["squeezed: words"]


def test_it_finds_a_control_with_no_name(launch):
    driver = launch()
    driver.find("settings").setAccessibleName("")
    assert list(faults(driver.shell)) == ["no accessible name: settings"]
