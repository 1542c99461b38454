"""Phones as private screens. Nothing here is loaded until they are turned on."""
