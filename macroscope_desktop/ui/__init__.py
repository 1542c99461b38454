"""The window, its theme, shared widgets, and one folder for each screen."""
