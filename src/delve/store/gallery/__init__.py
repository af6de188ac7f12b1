"""This package keeps the pictures of cards and Heroes, and the handouts. `store/pictures.py` has the files."""
