"""The buttons that ask a tutor for help, and the text of its answer. A desk or puzzle has both."""

from macroscope_desktop.controllers.break_the_code.tutor import HintKind, Tutor
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label, Policy
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.words import tr, tr_noop

# What the hint button does next, for each kind of hint that may be showing.
_NEXT_HELP = {
    HintKind.REMARK: (tr_noop("Hint"), "learn"),
    HintKind.NUDGE: (tr_noop("Tell me more"), "search"),
    HintKind.STEP: (tr_noop("Cross them out"), "pen"),
    HintKind.MISTAKE: (tr_noop("Rub it out"), "eraser"),
}


class HintButton(Button):
    """Gives a nudge, then the step in full, and then makes the step's marks."""

    def __init__(
        self, tutor: Tutor, pad: PadView, kind: Kind = Kind.PLAIN, *, height: float = 0
    ) -> None:
        super().__init__("hint", "", None, self._help, kind, height=height)
        self._tutor, self._pad = tutor, pad
        tutor.changed.connect(self._name_next_help)
        self._name_next_help()

    @property
    def makes_marks(self) -> bool:
        """Whether a press would now change the pad."""
        shown = self._tutor.shown
        return shown is not None and shown.kind in (HintKind.STEP, HintKind.MISTAKE)

    def _help(self) -> None:
        if self.makes_marks:
            self._tutor.apply()
        else:
            self._tutor.hint(self._pad.owner)

    def _name_next_help(self) -> None:
        shown = self._tutor.shown
        label, icon = _NEXT_HELP[shown.kind if shown else HintKind.REMARK]
        self.relabel(tr(label), icon)


def check_button(
    tutor: Tutor, pad: PadView, kind: Kind = Kind.PLAIN, *, height: float = 0
) -> Button:
    """Make the button that has the tutor look for a wrong mark."""
    label = tr("Check my marks")
    return Button("check", label, "tick", lambda: tutor.check(pad.owner), kind, height=height)


class TutorText(Label):
    """Shows and announces the tutor's hint, and lights the marks that it is about.

    It also keeps tutor and pad in step, each with the marks that the other has made.
    """

    def __init__(
        self, tutor: Tutor, pad: PadView, audience: Audience, size: int = theme.BODY
    ) -> None:
        super().__init__(size=size, bold=True, align=CENTRE)
        self._tutor, self._pad, self._audience = tutor, pad, audience
        self._idle_text = ""
        self.setObjectName("advice")
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        tutor.changed.connect(self._show_hint)
        tutor.marked.connect(pad.redraw)
        pad.changed.connect(tutor.pad_changed)

    def set_idle_text(self, text: str) -> None:
        """Set what is shown while there is no hint."""
        self._idle_text = text
        if not self._tutor.shown:
            self.setText(text)

    def _show_hint(self) -> None:
        if hint := self._tutor.shown:
            self.setText(hint.text)
            self._pad.open_page(hint.owner)
            self._pad.light(hint.tiles, hint.positions, hint.spots)
            announce(self, hint.text, self._audience)
        else:
            self.setText(self._idle_text)
            self._pad.light()
