"""Draw and guess in progress: All at once, on cards that the players draw first."""
