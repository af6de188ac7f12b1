"""Bots. Those that play adventurers see only what a player would."""
