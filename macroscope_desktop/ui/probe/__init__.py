"""Probe's screens."""
