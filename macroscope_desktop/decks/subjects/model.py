"""The picture model's weights: where they are kept, and how they are fetched and read.

`fetch` is the only code in the app that uses the internet.
"""

import hashlib
import os
import sys
import tempfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import platformdirs

from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

if TYPE_CHECKING:
    from macroscope_desktop.decks.subjects.transformer import Floats

REPOSITORY = "facebook/dinov2-small"
REVISION = "ed25f3a31f01632728cabb09d1542f84ab7b0056"
SHA256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"
FILE_NAME = f"dinov2-small-{REVISION[:8]}-int8.npz"
BUNDLED_FOLDER = "model"  # inside the frozen app

_DOWNLOAD = "model.safetensors"
_SCALE = ":scale"  # ends the name of the array that turns an 8-bit array back into floats


class NoModel(Refusal):
    """The model is missing or damaged. The message says how to get it."""


def folder() -> Path:
    """Return the folder that `fetch` writes to."""
    if chosen := os.environ.get("MACROSCOPE_MODEL_DIR"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_cache_path("Macroscope", appauthor=False) / "model"


def find() -> Path | None:
    """Return the model's file: the installer's copy if there is one, or else the fetched one."""
    bundle = getattr(sys, "_MEIPASS", None)
    folders = [Path(bundle, BUNDLED_FOLDER), folder()] if bundle else [folder()]
    paths = (each / FILE_NAME for each in folders)
    return next(filter(os.path.isfile, paths), None)


def how_to_get() -> str:
    """Return the sentences that tell a user without the model what to do."""
    if _is_installed():
        return how_to_repair()
    return tr(
        "The picture model, which finds the subject of a photo, is not on this computer. "
        "To download it, run “macroscope model fetch”."
    )


def how_to_repair() -> str:
    """Return the sentences that tell a user with a damaged model what to do."""
    if _is_installed():
        return tr("The picture model is damaged or missing. Install Macroscope again.")
    return tr("The picture model is damaged. To download it again, run “macroscope model fetch”.")


def load() -> "dict[str, Floats]":
    """Read the weights, or raise `NoModel`."""
    import numpy as np

    if (path := find()) is None:
        raise NoModel(how_to_get())
    try:
        with path.open("rb") as file, np.load(file) as stored:
            return {
                name: stored[name] * stored[name + _SCALE]
                for name in stored.files
                if not name.endswith(_SCALE)
            }
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise NoModel(how_to_repair()) from None


def fetch() -> Path:
    """Download and check the model, unless a sound copy is here, and return its file."""
    with suppress(NoModel):
        if (path := find()) and load():
            return path
    if _is_installed():
        raise NoModel(how_to_repair())
    path = folder() / FILE_NAME
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="download-", dir=path.parent) as scratch:
            _store_in_8_bits(_download(Path(scratch)), path)
    except OSError as error:
        why = files.explain(error)
        raise Refusal(tr("The picture model could not be saved. {why}", why=why)) from None
    return path


def _is_installed() -> bool:
    """Tell whether this is an installer's app, which holds the model and cannot download it."""
    return hasattr(sys, "_MEIPASS")


def _download(scratch: Path) -> Path:
    """Fetch the publisher's file into `scratch`, and check it."""
    # The client reads these as it is imported. Its own files go with `scratch`.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HOME=str(scratch))
    try:
        from huggingface_hub import hf_hub_download

        name = hf_hub_download(
            REPOSITORY, _DOWNLOAD, revision=REVISION, local_dir=scratch, token=False
        )
    except Exception as error:  # the client raises the errors of several libraries
        if isinstance(error, OSError) and error.errno:
            raise
        raise Refusal(
            tr(
                "The picture model could not be downloaded ({why}). "
                "Check the internet connection, and try again.",
                why=type(error.__cause__ or error).__name__,
            )
        ) from None
    with Path(name).open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != SHA256:
            raise Refusal(tr("The download is not the expected picture model, and was discarded."))
    return Path(name)


def _store_in_8_bits(download: Path, path: Path) -> None:
    """Write the weights at a quarter of their size. Each row of a matrix has its own scale."""
    import numpy as np
    from safetensors.numpy import load_file

    arrays: dict[str, Any] = {}
    for name, weights in load_file(download).items():
        scale = np.float32(1)
        if weights.ndim == 2:
            scale = np.abs(weights).max(axis=1, keepdims=True).clip(1e-12) / 127
            weights = np.round(weights / scale).astype(np.int8)
        arrays[name], arrays[name + _SCALE] = weights, scale
    with files.replacing(path) as file:
        np.savez(file, **arrays)
