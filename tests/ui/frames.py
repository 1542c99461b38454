"""Animations frame by frame, whatever the machine's speed."""

from macroscope_desktop.ui.kit import motion
from tests.ui.audit import pixels


def hold_motions(monkeypatch):
    """From now on a motion waits for `frames` to wind it on."""
    start = motion.Motion.start

    def start_paused(self, policy):
        start(self, policy)
        self.pause()

    monkeypatch.setattr(motion.Motion, "start", start_paused)


def frames(shell, count=5):
    for frame in range(count + 1 if motion.motions(shell) else 1):
        for moving in motion.motions(shell):
            moving.setCurrentTime(moving.duration() * frame // count)
        yield pixels(shell)
