"""The games and their record: pure functions on frozen states."""
