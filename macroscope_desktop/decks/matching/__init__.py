"""Judges typed guesses. Safe to call from any thread."""

from macroscope_desktop.decks.matching.verdict import is_guess, is_match, warm_up, warm_up_in_child

__all__ = ["is_guess", "is_match", "warm_up", "warm_up_in_child"]
