"""Asking for a name."""

from collections.abc import Callable

from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr


class NameSheet(Sheet):
    """Asks for a name, and passes it to `then` once there is no `objection` to it."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        field: Callable[..., Field],
        objection: Callable[[str], str | None],
        then: Callable[[str], object],
    ) -> None:
        super().__init__(shell, title, "pen")
        self._objection, self._then = objection, then
        self._done = Button("done", tr("Done"), "tick", self._finish, Kind.MAIN)
        self._field = field(entered=self._done.click)
        self._field.selectAll()
        self._field.textChanged.connect(self._check_name)
        no = self.closing("no", tr("Cancel"), "cross")
        self.body.add(self._field, Row(STRETCH, no, self._done))
        self._check_name()

    def first_control(self) -> Field:
        return self._field

    def _check_name(self) -> None:
        """Enable Done, or give it the objection to the name typed so far."""
        self._done.refuse(self._objection(self._field.value))

    def _finish(self) -> None:
        """Close the sheet, and pass on the name."""
        name = self._field.value
        self.dismiss()
        self._then(name)
