"""This package imports maps, and shows each seat its share of their pictures. `importing` gives the order of work."""
