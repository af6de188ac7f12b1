"""Each sub-package is one game's part of the workshop. It is named by the game's id, and begins at `parts`."""
