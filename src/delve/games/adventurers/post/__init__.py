"""This package adapts the Guide to play by post. `prompts` is the way in."""
