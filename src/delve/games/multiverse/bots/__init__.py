"""The bots play any creature from its data, and know only what its side knows."""
