"""Mixing the sound effects, and getting them to a loudspeaker."""
