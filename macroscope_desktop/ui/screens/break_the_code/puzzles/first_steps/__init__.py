"""The first steps of Break the Code, for a child of seven."""
