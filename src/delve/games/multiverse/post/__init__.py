"""This package adapts Multiverse to play by post. `prompts` is the way in."""
