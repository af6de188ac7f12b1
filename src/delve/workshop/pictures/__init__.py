"""This package makes pictures of people, creatures and scenes fit to keep and to send."""
