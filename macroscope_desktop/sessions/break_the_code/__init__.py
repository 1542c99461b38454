"""A game of Break the Code in progress. This file imports nothing, so `replay` needs no Qt."""
