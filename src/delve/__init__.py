"""Delve Table: a browser table for the tabletop roleplaying games named Delve."""
