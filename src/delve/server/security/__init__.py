"""This package decides who may connect, what their key opens, and how much they may ask."""
