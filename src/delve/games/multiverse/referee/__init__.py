"""These are the Delve Master's tools."""
