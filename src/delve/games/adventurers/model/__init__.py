"""The model is the types that packs are read into, the saved state of a game, its events, and the types
of its views.
"""
