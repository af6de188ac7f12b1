"""This package runs one table: its seats, dice, proposals, undo and screens."""
