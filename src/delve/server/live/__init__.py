"""Holds the tables that are in play, and sends their changes to open sockets."""
