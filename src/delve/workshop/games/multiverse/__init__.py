"""This package is Delve Multiverse's part of the workshop."""
