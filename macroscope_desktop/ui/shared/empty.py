"""What stands where there is nothing to show yet."""

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.words import tr


def empty(icons: list[art.Icon], text: str, *buttons: Button) -> Column:
    """Lay out pictures, a sentence and buttons in the middle of an otherwise empty panel."""
    return Column(
        STRETCH,
        Row(STRETCH, *(Picture(icon, 140) for icon in icons), STRETCH),
        Label(text, theme.LARGE, bold=True, wrap=True, elide=True, align=CENTRE),
        Row(STRETCH, *buttons, STRETCH),
        STRETCH,
        gap=20,
    )


def still_reading() -> Column:
    """Lay out the note that the history is being read."""
    return Column(Label(tr("Looking through the finished games…"), quiet=True, align=CENTRE))
