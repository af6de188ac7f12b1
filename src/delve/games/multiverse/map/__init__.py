"""Maps are made of squares, terrain, walls and hexes. Nothing here knows of actors."""
