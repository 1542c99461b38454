"""Writes all that a family has stored into one file, and restores it. See docs/backup.md."""

SUFFIX = ".macrobackup"
