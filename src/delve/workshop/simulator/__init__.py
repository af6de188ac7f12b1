"""Bots play one fight many times over, on the table's own engine."""
