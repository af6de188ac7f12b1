"""This package makes, checks and restores backups."""
