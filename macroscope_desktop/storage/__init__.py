"""Saves, profiles and settings: versioned files, written atomically."""
