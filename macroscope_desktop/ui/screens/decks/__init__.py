"""The deck manager's screens."""
