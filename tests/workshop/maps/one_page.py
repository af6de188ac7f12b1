"""A small One Page Dungeon, with one of everything.

The way in, a hall with a column, a door, a passage, a portcullis, and a flooded last room with stairs down. A secret
door leads north from the hall to a round room.
"""

import json


def one_page(**changes):
    doors = {(0, 0): 3, (6, 0): 1, (9, 0): 4, (3, -3): 6, (16, 0): 8}
    rooms = [
        {"x": 1, "y": -2, "w": 5, "h": 5},
        {"x": 7, "y": 0, "w": 2, "h": 1},
        {"x": 10, "y": -2, "w": 6, "h": 5, "ending": True},
        {"x": 1, "y": -8, "w": 5, "h": 5, "rotunda": True},
    ]
    document = {
        "version": "1.2.4",
        "title": "Crypt of Żółw",
        "story": "Goblins have moved in.",
        "rects": rooms + [{"x": x, "y": y, "w": 1, "h": 1} for x, y in doors],
        "doors": [{"x": x, "y": y, "dir": {"x": 1, "y": 0}, "type": kind} for (x, y), kind in doors.items()],
        "notes": [
            {"text": "A ring in a {cracked} urn.", "ref": "2", "pos": {"x": 3.5, "y": -5.5}},
            {"text": "A map scratched on the wall.", "ref": "1", "pos": {"x": 4.5, "y": 1.5}},
        ],
        "columns": [{"x": 3, "y": -1}],
        "water": [{"x": 14, "y": 1}, {"x": 15, "y": 1}, {"x": 15, "y": 3}],
    }
    return json.dumps(document | changes).encode()
