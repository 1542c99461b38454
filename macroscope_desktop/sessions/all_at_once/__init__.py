"""A game of All at once in progress."""
