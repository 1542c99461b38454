"""Runs other programs, and ends the build with a sentence if one fails."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path


def require(tool: str, advice: str) -> None:
    """Exit with this advice if a program is not installed."""
    if not shutil.which(tool):
        sys.exit(f"The build needs {tool}. {advice}")


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Run a command and show its output, through a pipe: Python under Wine needs one."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, env=env, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as job:
        for line in job.stdout or ():
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    if job.returncode:
        sys.exit(f"{Path(command[0]).name} failed. The lines above say why.")


def output(*command: str | Path, cwd: Path | None = None) -> str:
    """Run a command and return what it printed."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{Path(command[0]).name} failed:\n{done.stderr}")
    return done.stdout.strip()
