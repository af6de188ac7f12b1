"""This package looks back at play: a recap in words, and a replay for the stage."""
