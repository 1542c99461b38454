"""The screens of Break the Code."""
