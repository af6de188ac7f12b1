"""Delve Table is a browser table for the tabletop roleplaying games named Delve."""
