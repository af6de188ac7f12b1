"""These are the gamemaster's tools."""
