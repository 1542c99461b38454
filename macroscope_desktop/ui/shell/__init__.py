"""The main window, and what belongs to the app as a whole."""
