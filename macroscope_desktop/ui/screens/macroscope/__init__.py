"""The screens of Macroscope."""
