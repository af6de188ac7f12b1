"""This package puts the game into words, for the browser and the command line."""
