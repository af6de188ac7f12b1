"""The game in words, for the browser and the command line."""
