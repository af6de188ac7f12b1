"""This package is the Adventurer's Guide's part of the workshop."""
