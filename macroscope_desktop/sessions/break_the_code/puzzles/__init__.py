"""Code puzzles for one player: whose they are, and one being solved."""
