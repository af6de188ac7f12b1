"""Notices tell people, through Apprise, that a table which plays by post is waiting for them."""
