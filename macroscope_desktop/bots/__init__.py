"""Deduction and computer players: a view in, a move out."""
