"""This package derives what follows from an actor: states, defenses, modifiers and sight."""
