"""Keeps the audio device open while there is something to hear, and no longer."""

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from macroscope_desktop.system.audio import device
from macroscope_desktop.system.audio.mixer import Mixer, Stream

Output = Callable[[Stream], AbstractContextManager[object]]


class Speaker:
    """Plays effects on the audio device, from a thread that ends with the last of them."""

    linger = 0.5  # seconds for the device to play out what it holds
    patience = 2.0  # a device that takes no samples for so long has been unplugged
    retry = 30.0  # before a missing device is looked for again

    def __init__(self, output: Output = device.playing) -> None:
        self.mixer = Mixer()
        self._output = output
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._quitting = threading.Event()
        self._asked = self._no_device_until = 0.0

    def play(self, effect: str) -> None:
        """Queue an effect and return at once. With no device, it is dropped."""
        with self._lock:
            self._asked = time.monotonic()
            if self._asked < self._no_device_until or self._quitting.is_set():
                return
            self.mixer.add(effect)
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
                atexit.register(self.quit)
                self._thread.start()

    def quit(self) -> None:
        """Stop the sound thread, or the device would call into a Python that is shutting down."""
        self._quitting.set()
        if thread := self._thread:
            thread.join(0.5)

    def _run(self) -> None:
        """Play on the sound thread until no effect is left."""
        while True:
            heard = self._play_queued()
            with self._lock:
                if not heard:
                    self._no_device_until = time.monotonic() + self.retry
                    self.mixer.clear()
                if self._quitting.is_set():
                    self._thread = None
                    return
                if not self.mixer.is_busy:  # or else an effect came while the device closed
                    atexit.unregister(self.quit)
                    self._thread = None
                    return

    def _play_queued(self) -> bool:
        """Open the device, play what is queued, and return whether there was a device."""
        try:
            with self._output(self.mixer.stream()):
                drained = self._wait_for_silence()
        except (device.NoDevice, OSError):
            return False
        if not drained:
            self.mixer.clear()
        return True

    def _wait_for_silence(self) -> bool:
        """Wait until all effects have ended. Return False if the device stalls or the app quits."""
        moved = busy = time.monotonic()
        taken = self.mixer.frames_taken
        while not self._quitting.wait(self.linger / 5):
            now = time.monotonic()
            if taken != self.mixer.frames_taken:
                taken, moved = self.mixer.frames_taken, now
            if not self.mixer.is_busy:
                if now > max(busy, self._asked) + self.linger:
                    return True
            elif now > moved + self.patience:
                break
            else:
                busy = now
        return False
