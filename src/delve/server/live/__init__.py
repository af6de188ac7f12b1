"""This package holds the tables that are in play, and sends their changes to open sockets."""
