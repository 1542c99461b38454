"""The table of All at once, which lies in `ui.shared` because Draw and guess builds on it."""

from macroscope_desktop.ui.shared.all_at_once.screen import AllAtOnceTable

TABLE = AllAtOnceTable
