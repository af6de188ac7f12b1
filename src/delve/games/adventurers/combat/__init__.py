"""These are the rules of a fight, and of traps."""
