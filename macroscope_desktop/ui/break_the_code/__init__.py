"""Break the Code's screens."""
