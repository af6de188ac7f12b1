export type Point = [x: number, y: number];

export const distance = ([x, y]: Point, [toX, toY]: Point) => Math.hypot(toX - x, toY - y);

/** This lists every square that a straight line passes, each sharing a side with the last, so that none is skipped. */
export function squaresAlong(from: Point, to: Point): Point[] {
  const [at, last] = [from, to].map((point) => point.map(Math.floor) as Point);
  const found: Point[] = [[...at]];
  /** This says how far along the line it leaves the present square, by one axis. */
  const leaves = (axis: number) =>
    at[axis] === last[axis]
      ? Infinity
      : ((last[axis] > at[axis] ? at[axis] + 1 : at[axis]) - from[axis]) / (to[axis] - from[axis]);
  while (at[0] !== last[0] || at[1] !== last[1]) {
    const axis = leaves(0) <= leaves(1) ? 0 : 1;
    at[axis] += Math.sign(last[axis] - at[axis]);
    found.push([...at]);
  }
  return found;
}

/** This lists the squares of the box that has two squares at its corners, from the first to the second. */
export function squaresBetween(from: Point, to: Point): Point[] {
  const span = (axis: number) =>
    Array.from(
      { length: Math.abs(to[axis] - from[axis]) + 1 },
      (_, step) => from[axis] + step * Math.sign(to[axis] - from[axis]),
    );
  return span(1).flatMap((y) => span(0).map((x): Point => [x, y]));
}

/** This lists points along a line, its end included, that are no more than a gap apart. */
export function pointsAlong(from: Point, to: Point, gap: number): Point[] {
  const length = Math.max(1, Math.ceil(distance(from, to) / gap));
  return Array.from(
    { length },
    (_, step) => from.map((start, axis) => start + ((to[axis] - start) * (step + 1)) / length) as Point,
  );
}

function distanceToSegment(point: Point, from: Point, to: Point) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(point, [from[0] + dx * share, from[1] + dy * share]);
}

export const distanceToLine = (point: Point, line: Point[]) =>
  Math.min(...line.map((from, index) => distanceToSegment(point, from, line[index + 1] ?? from)));

/** This drops the points that a line would stray less than `slack` without. */
export function simplified(line: Point[], slack: number): Point[] {
  if (line.length < 3) return line;
  const strays = line.map((point) => distanceToSegment(point, line[0], line.at(-1)!));
  const farthest = strays.indexOf(Math.max(...strays));
  if (strays[farthest] <= slack) return [line[0], line.at(-1)!];
  return [...simplified(line.slice(0, farthest + 1), slack).slice(0, -1), ...simplified(line.slice(farthest), slack)];
}

export const pathOf = (line: readonly number[][]) => `M${line.join("L")}${line.length === 1 ? "h0" : ""}`;
