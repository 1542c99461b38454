"""The screens of All at once, which is set up as a way to play Macroscope."""
