"""Looking after the family's decks. Pillow loads only when a picture is worked on."""
