"""The model is the saved state of a game, its events, and the types of its views."""
