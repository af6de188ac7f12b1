"""A table's book holds its cards. This package says who may read and change them, and `store/cards.py` keeps them."""
