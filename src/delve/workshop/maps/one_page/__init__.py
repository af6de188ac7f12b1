"""This package imports the JSON of Watabou's One Page Dungeon, as a Multiverse site or a Guide dungeon."""
