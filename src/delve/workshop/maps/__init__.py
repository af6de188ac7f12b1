"""Importing maps, and showing each seat its share of their pictures."""
