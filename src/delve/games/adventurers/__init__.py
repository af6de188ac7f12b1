"""This package plays the DELVE Adventurer's Guide: a white and a black die, shared points, and no map.

- `model` holds the types of the packs, the state, the events and the views.
- `core` holds the rules that apply everywhere, such as trait tests and narration.
- `expedition` runs the lobby and the dungeon, and `combat` runs fights and traps.
- `referee` holds the gamemaster's tools, and `bots` the automatic players.
- `view` and `wording` build what a seat sees, and `game` presents all of it to the table.
"""
