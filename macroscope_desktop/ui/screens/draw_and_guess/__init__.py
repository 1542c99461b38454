"""The screens of Draw and guess."""
