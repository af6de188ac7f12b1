"""This package checks that a pack's entries fit together."""
