"""Table Talk: its editions, the family's own, and a conversation in progress."""
