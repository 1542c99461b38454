"""Short animations. With motion off, they jump to their end."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, Qt

from macroscope_desktop.ui import theme

Curve = QEasingCurve.Type
_STOPPED = QAbstractAnimation.State.Stopped


class Motion(QAbstractAnimation):
    """Calls `step` with its eased progress: 0 during the `delay`, and then up to 1."""

    def __init__(
        self, owner: QObject, step: Callable[[float], object], ms: int, curve: Curve, delay: int = 0
    ) -> None:
        super().__init__(owner)
        self._step, self._ms, self._curve, self._delay = step, ms, QEasingCurve(curve), delay

    def duration(self) -> int:
        return self._delay + self._ms

    def updateCurrentTime(self, now: int) -> None:
        share = (now - self._delay) / self._ms
        self._step(1.0 if share >= 1 else self._curve.valueForProgress(max(0, share)))

    def finish(self) -> None:
        """Jump to the end."""
        if self.state() is not _STOPPED:
            self.setCurrentTime(self.duration())


def animate(
    owner: QObject,
    step: Callable[[float], object],
    ms: int = theme.QUICK,
    curve: Curve = Curve.OutCubic,
    delay: int = 0,
) -> None:
    """Call `step` over time with 0 up to exactly 1, after finishing the `owner`'s last motion."""
    finish(owner)
    if theme.display.motion:
        motion = Motion(owner, step, ms, curve, delay)
        motion.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)
    else:
        step(1.0)


def finish(owner: QObject) -> None:
    """Make the owner's animations jump to their end."""
    for motion in owner.findChildren(Motion, options=Qt.FindChildOption.FindDirectChildrenOnly):
        motion.finish()


def motions(within: QObject) -> list[Motion]:
    """Return the animations that are running anywhere inside an object."""
    return [motion for motion in within.findChildren(Motion) if motion.state() is not _STOPPED]
