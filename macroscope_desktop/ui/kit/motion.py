"""Short animations. With motion off, they jump to their end."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, Qt

from macroscope_desktop.ui import theme

Curve = QEasingCurve.Type


class Motion(QAbstractAnimation):
    """An animation that calls `step` with its eased progress, from 0 to 1."""

    def __init__(self, owner: QObject, step: Callable[[float], object], ms: int, curve: Curve):
        super().__init__(owner)
        self._step, self._ms, self._curve = step, ms, QEasingCurve(curve)

    def duration(self) -> int:
        return self._ms

    def updateCurrentTime(self, now: int) -> None:
        self._step(1.0 if now >= self._ms else self._curve.valueForProgress(now / self._ms))

    @property
    def running(self) -> bool:
        return self.state() is not QAbstractAnimation.State.Stopped

    def finish(self) -> None:
        """Jump to the end."""
        if self.running:
            self.setCurrentTime(self._ms)


def animate(
    owner: QObject,
    step: Callable[[float], object],
    ms: int = theme.QUICK,
    curve: Curve = Curve.OutCubic,
) -> None:
    """Call `step` over time with 0 up to exactly 1. The `owner`'s animation before jumps to its
    end.
    """
    finish(owner)
    if theme.display.motion:
        Motion(owner, step, ms, curve).start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)
    else:
        step(1.0)


def finish(owner: QObject) -> None:
    """Make the owner's animations jump to their end."""
    for motion in owner.findChildren(Motion, options=Qt.FindChildOption.FindDirectChildrenOnly):
        motion.finish()


def motions(within: QObject) -> list[Motion]:
    """Return the animations that are running anywhere inside an object."""
    return [motion for motion in within.findChildren(Motion) if motion.running]
