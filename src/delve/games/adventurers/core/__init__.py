"""These rules hold in and out of a fight: trait tests, points, health, loot and narration."""
