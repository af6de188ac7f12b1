"""The generator invents adventures from motifs."""
