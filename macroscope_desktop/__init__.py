"""Macroscope Desktop: tabletop games for a family around one computer."""

__version__ = "1.2.0"
