import pytest
import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QSpacerItem, QWidget, QWidgetItem

from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Row, discard, widgets_in
from macroscope_desktop.ui.kit.panels import Box


def wrapped_items():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    wrappers = shiboken6.getAllValidWrappers()
    return sum(isinstance(wrapper, QWidgetItem | QSpacerItem) for wrapper in wrappers)


@pytest.mark.parametrize("how", ["one by one", "refill", "whole"])
def test_no_wrapper_outlives_its_layout_item(qapp, how):
    """PySide would hand it out for whatever next lies at that address, such as an event."""
    before = wrapped_items()
    widgets = [QWidget() for _ in range(4)]
    column = Column(widgets[0], Row(widgets[1], Grid(widgets[2:], 2)))
    column.add(*[Row(STRETCH)] * (how != "one by one"))
    box = Box(column)
    assert list(widgets_in(column)) == widgets
    if how == "refill":
        column.refill()
    else:
        for widget in widgets if how == "one by one" else [box]:
            discard(widget)
    assert wrapped_items() <= before
