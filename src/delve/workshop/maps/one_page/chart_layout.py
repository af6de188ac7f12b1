"""This module gives each area of a floor plan a cell of the Guide's chart, in much the same arrangement."""

import math
from itertools import count, product

Point = tuple[float, float]
Spot = tuple[int, int]
SQUARES_A_CELL = 6
EFFORT = 240
"""The passes over the areas, times their number, come to about this much."""
CROSSING, THROUGH_A_ROOM, WRONG_WAY = 8, 25, 6
"""These are the costs of a passage's faults, beside the square of its length."""


def _around(spot: Spot, reach: int) -> list[Spot]:
    return list(product(range(spot[0] - reach, spot[0] + reach + 1), range(spot[1] - reach, spot[1] + reach + 1)))


def _side(start: Spot, end: Spot, spot: Spot) -> int:
    return (end[0] - start[0]) * (spot[1] - start[1]) - (end[1] - start[1]) * (spot[0] - start[0])


def _passes_through(start: Spot, end: Spot, spot: Spot) -> bool:
    between = all(min(a, b) <= at <= max(a, b) for a, b, at in zip(start, end, spot, strict=True))
    return between and abs(_side(start, end, spot)) < 0.5 * math.dist(start, end)


def _cross(start: Spot, end: Spot, first: Spot, second: Spot) -> bool:
    apart = _side(start, end, first) * _side(start, end, second) < 0
    return apart and _side(first, second, start) * _side(first, second, end) < 0


class _Layout:
    def __init__(self, centers: list[Point], links: list[tuple[int, int]]) -> None:
        self.centers, self.links, self.cells = centers, links, list[Spot]()
        for x, y in centers:
            wanted = (x - centers[0][0]) / SQUARES_A_CELL, (y - centers[0][1]) / SQUARES_A_CELL
            near = (set(_around((round(wanted[0]), round(wanted[1])), reach)) - set(self.cells) for reach in count())
            self.cells.append(min(sorted(next(filter(None, near))), key=lambda cell: math.dist(cell, wanted)))

    def cost(self, area: int) -> float:
        """Return the cost of everything that depends on where one area is."""
        cells, total = self.cells, 0.0
        for first, second in self.links:
            start, end = cells[first], cells[second]
            if area not in (first, second):
                total += THROUGH_A_ROOM if _passes_through(start, end, cells[area]) else 0
                continue
            (x, y), (far_x, far_y) = self.centers[first], self.centers[second]
            turned = math.atan2(end[1] - start[1], end[0] - start[0]) - math.atan2(far_y - y, far_x - x)
            total += math.dist(start, end) ** 2 + WRONG_WAY * (1 - math.cos(turned))
            total += THROUGH_A_ROOM * sum(
                _passes_through(start, end, cell) for cell in cells if cell not in (start, end)
            )
            total += CROSSING * sum(_cross(start, end, cells[one_end], cells[other]) for one_end, other in self.links)
        return total

    def improve(self, area: int) -> bool:
        here, costs = self.cells[area], dict[Spot, float]()
        for cell in (here, *(cell for cell in _around(here, 2) if cell not in self.cells)):
            self.cells[area] = cell
            costs[cell] = round(self.cost(area), 6)
        self.cells[area] = min(costs, key=costs.__getitem__)
        return self.cells[area] != here


def cells_for(centers: list[Point], links: list[tuple[int, int]]) -> list[Spot]:
    """Return a cell for each area. Each is moved in turn, for as long as that shortens or untangles the passages."""
    layout = _Layout(centers, links)
    for _ in range(EFFORT // len(centers) if len(links) < 2 * len(centers) and len(centers) < 60 else 0):
        if not [area for area in range(len(centers)) if layout.improve(area)]:
            break
    return layout.cells
