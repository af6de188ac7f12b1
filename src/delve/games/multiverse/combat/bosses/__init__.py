"""A boss fights in phases, and announces its heaviest attacks a round ahead."""
