"""This package handles Heroes and adventurers away from any table: the builder, files and printed sheets."""
