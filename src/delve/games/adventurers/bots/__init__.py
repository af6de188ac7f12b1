"""This package holds the bots. Those that play adventurers see only what a player would."""
