"""Turning phones on, seating them, and taking their photos."""
