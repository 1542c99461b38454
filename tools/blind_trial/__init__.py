"""The blind trial, which measures how often cards are named through the lid."""
