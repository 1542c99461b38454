"""The computer's services: sound, speech, background work, one copy at a time."""
