"""The code puzzles: the calendar, a puzzle being solved, its celebration, and its print."""
