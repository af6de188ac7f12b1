"""These are the marks that people make on a game's surfaces: pings, which pass, and sketches, which are kept."""
