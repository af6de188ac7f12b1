"""This package holds the `delve` command."""
