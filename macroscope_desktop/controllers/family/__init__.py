"""The family's profiles, history and statistics."""
