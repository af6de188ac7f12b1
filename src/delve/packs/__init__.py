"""Loading and checking TOML content. Knows no game."""
