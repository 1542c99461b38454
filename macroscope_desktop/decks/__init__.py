"""Cards, the built-in deck, import and export, and matching a guess."""
