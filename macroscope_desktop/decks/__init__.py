"""Cards, the built-in deck, import and export, and matching a guess."""

from macroscope_desktop.decks.matching import is_match

__all__ = ["is_match"]
