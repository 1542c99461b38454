"""Games in progress: the only owners of a full state."""
