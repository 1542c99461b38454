"""The family: its players, and the games that they have finished."""
