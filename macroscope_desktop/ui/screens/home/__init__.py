"""The home screen, and the list of unfinished games."""
