"""One folder for each game and each other screen. No folder imports another."""
