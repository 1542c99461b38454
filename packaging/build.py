#!/usr/bin/env python3
"""Builds this platform's installer into dist/. It needs Python 3.11 to 3.13, and the internet."""

import argparse
import sys
from pathlib import Path

from installers import linux, macos, toolchains, windows
from installers.product import ROOT

MOST_BYTES = 120_000_000
_PLATFORMS = {"linux": linux, "win32": windows, "darwin": macos}


def main() -> None:
    options = _parse_arguments()
    target = "win32" if options.wine else sys.platform
    if target not in _PLATFORMS:
        sys.exit(f"There is no installer for {target}.")
    platform = _PLATFORMS[target]
    platform.check_tools()
    work = options.work.resolve()
    native = toolchains.native(work / "native")
    toolchains.fetch_model(native, work / "model")
    toolchains.compile_assets(native)
    if options.wine:
        frozen = toolchains.freeze(toolchains.wine(work / "wine"), work / "wine", work / "model")
    else:
        frozen = toolchains.freeze(native, work / "native", work / "model")
    options.dist.mkdir(parents=True, exist_ok=True)
    report_sizes(platform.wrap(frozen, options.dist.resolve()))


def report_sizes(downloads: list[Path]) -> None:
    """Print each installer's size, and exit if one is over the limit."""
    for path in downloads:
        print(f"{path}: {path.stat().st_size / 1e6:.1f} MB")
    if too_large := [path.name for path in downloads if path.stat().st_size > MOST_BYTES]:
        sys.exit(f"Larger than {MOST_BYTES / 1e6:.0f} MB: {', '.join(too_large)}.")


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--wine", action="store_true", help="on Linux, build the Windows installer")
    add("--work", metavar="DIR", type=Path, default=ROOT / "build", help="for tools and drafts")
    add("--dist", metavar="DIR", type=Path, default=ROOT / "dist", help="for the installers")
    options = parser.parse_args()
    if options.wine and sys.platform != "linux":
        parser.error("--wine is for Linux")
    return options


if __name__ == "__main__":
    main()
