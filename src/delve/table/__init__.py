"""A live table: seats, rolling, undo and automatic seats."""
