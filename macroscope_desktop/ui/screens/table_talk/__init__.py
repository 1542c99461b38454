"""The screens of Table Talk."""
