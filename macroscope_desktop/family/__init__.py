"""What the family keeps: players, albums, history and decks."""
