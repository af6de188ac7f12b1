"""Packs are read into these types: talents, creatures, Heroes' options, adventures and motifs."""
