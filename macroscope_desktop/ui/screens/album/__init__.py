"""The sticker albums."""
