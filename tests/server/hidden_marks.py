"""Secret sketches for the secrecy property, and what pings and rulers tell a player."""

from delve.kernel.seats import Seat
from delve.store import sketches
from delve.table.marks import pointing
from delve.table.marks.types import Sketch
from delve.table.record import HOST
from tests.server.kit import bearer


async def add(room, adapter, steps):
    """Put a secret label and a line far off in the fog on every map of these steps."""
    game, states = adapter.game, [steps[0].before, *(step.after for step in steps)]
    keys = {surface.key for state in states for surface in game.surfaces(state, game.view(state, Seat())).values()}
    drawn = [
        sketch
        for key in sorted(keys - {""})
        for sketch in (
            Sketch(f"secret-{key}", key, HOST, ((1, 1),), "The butler", secret=True),
            Sketch(f"fogged-{key}", key, HOST, ((150, 150), (160, 155)), under_fog=True),
        )
    ]

    def edit(draft):
        draft.record.sketch_changes += 1

    await room.change(edit, lambda db: drawn and sketches.insert(db, room.table.id, drawn, 0))


def probes(web, path, key, room, person):
    """Return what a ping on each cell would be called, and what rulers answer, on each surface."""
    found = []
    for name, surface in pointing.surfaces_of(room.table).items():
        points = [point for x in range(-3, 40) for y in range(-3, 40) if surface.holds(point := (x + 0.4, y + 0.4))]
        found.append(" ".join(surface.name_of(surface.cell_at(point)) for point in points))
        if surface.measure:
            found.append(str([pointing.measure(room.table, person, name, points[0], end) for end in points[::3]]))
        ruler = {"surface": name, "start": points[0], "end": points[-1]}
        found.append(web.post(f"{path}/ruler", json=ruler, headers=bearer(key)).text)
    return found
