"""Where the family's things are kept."""

import os
from pathlib import Path

import platformdirs

INBOX = "phone-photos"  # in the data folder: what phones have sent, until it is imported


def data_folder() -> Path:
    """Return the folder of everything stored: MACROSCOPE_DATA_DIR, or the system's usual one."""
    if chosen := os.environ.get("MACROSCOPE_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("Macroscope", appauthor=False)
