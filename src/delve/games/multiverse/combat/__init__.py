"""These are the rules of a fight."""
