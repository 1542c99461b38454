"""The screens of Probe."""
