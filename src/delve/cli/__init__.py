"""The `delve` command."""
