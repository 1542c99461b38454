import os


def tries(quick):
    """MACROSCOPE_FUZZ=N has every fuzz test try N files, in place of its few hundred."""
    return int(os.environ.get("MACROSCOPE_FUZZ") or quick)
