"""Where the frozen app starts."""

import os
import sys
from pathlib import Path

from macroscope_desktop.cli import main

# A windowed Windows program has no standard streams, and not every library expects that.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115

# The import has some files drawn by a child process, which here is this same program.
if sys.argv[1:] == ["--render-for-import"]:
    from macroscope_desktop.decks.importing import render_process

    sys.exit(render_process.main())

sys.exit(main())
