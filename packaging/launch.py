"""Where the frozen app starts."""

import multiprocessing
import os
import sys
from pathlib import Path

from macroscope_desktop.cli import main

# A windowed Windows program has no standard streams, and not every library expects that.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115

# A child process is this same program, which then runs the child's function and exits here.
multiprocessing.freeze_support()
sys.exit(main())
