/** This module works out where the view of a map should be. All lengths are in squares, unless they are `pixels`. */

/** These are the left, top, right and bottom edges. */
export type Box = [number, number, number, number];
export type Size = [number, number];
/** A shot is the point in the middle of the frame, and how many pixels a square takes. */
export type Shot = { x: number; y: number; pixels: number };

/** The action is what the view should show. */
export type Action = {
  /** The view is aimed afresh whenever this changes. */
  key: string;
  /** The first of these is always shown. The others are too, even if squares have to be small. */
  needed: Box[];
  /** As many of these are shown as fit at a size that can be tapped, in this order. */
  wanted: Box[];
  /** This is a first look at the field, for which squares may be too small to tap. */
  survey?: boolean;
  /** The view stays where it is if it shows what is needed. */
  calm?: boolean;
  /** This person asked for it, so the view does not wait for them to finish looking around. */
  prompt?: boolean;
};

const TAPPABLE = 28;
const SMALLEST = 20;
const SMALLEST_SURVEYED = 14;
const FEWEST_ACROSS = 9;
const MOST_POINTERS = 3;
const LARGEST = 64;
/** This much is left around whatever is shown, for its badges. */
const CLEARANCE = 0.4;

export const grown = ([left, top, right, bottom]: Box, by: number): Box => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];

export const joined = (boxes: Box[]) =>
  [Math.min, Math.min, Math.max, Math.max].map((extreme, edge) => extreme(...boxes.map((box) => box[edge]))) as Box;

export function seenIn({ x, y, pixels }: Shot, [wide, tall]: Size): Box {
  const [across, down] = [wide / pixels / 2, tall / pixels / 2];
  return [x - across, y - down, x + across, y + down];
}

export const contains = (outer: Box, inner: Box) =>
  inner.every((at, edge) => (edge < 2 ? at >= outer[edge] - 0.01 : at <= outer[edge] + 0.01));

export const overlaps = (a: Box, b: Box) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/**
 * This returns the shot for an action, or `now` if that will do. With `zoomKept`, the person has chosen how large
 * squares are, and the view only slides.
 */
export function shotOf(action: Action, frame: Size, map: Size, now?: Shot, zoomKept = false): Shot {
  const whole = Math.min(frame[0] / map[0], frame[1] / map[1]);
  const kept = zoomKept ? now?.pixels : undefined;
  const onMap = (box: Box) => box.map((at, edge) => Math.max(0, Math.min(map[edge % 2], at))) as Box;
  const filling = (box: Box) => {
    const [left, top, right, bottom] = onMap(grown(box, CLEARANCE));
    return Math.min(frame[0] / (right - left), frame[1] / (bottom - top));
  };
  const gather = (start: Box, boxes: Box[], least: number) =>
    boxes.reduce((held, box) => (filling(joined([held, box])) >= least ? joined([held, box]) : held), start);

  const needed = gather(action.needed[0], action.needed, kept ?? (action.survey ? SMALLEST_SURVEYED : SMALLEST));
  const shown = onMap(gather(needed, action.wanted, kept ?? Math.min(TAPPABLE, filling(needed))));
  const largest = Math.min(LARGEST, Math.max(TAPPABLE, Math.min(...frame) / FEWEST_ACROSS));
  const pixels = kept ?? Math.max(whole, Math.min(largest, filling(shown)));
  if (now) {
    const lenient = action.calm || zoomKept;
    const sized =
      zoomKept || (now.pixels >= Math.min(pixels, TAPPABLE) - 0.5 && (lenient || now.pixels > pixels * 0.7));
    if (sized && contains(seenIn(now, frame), onMap(lenient ? needed : shown))) return now;
  }
  const [x, y] = [0, 1].map((axis) => {
    const spare = Math.max(0, map[axis] / 2 - frame[axis] / pixels / 2);
    const middle = (shown[axis] + shown[axis + 2]) / 2;
    return Math.max(map[axis] / 2 - spare, Math.min(map[axis] / 2 + spare, middle));
  });
  return { x, y, pixels };
}

/** A pointer stands for the `targets` that lie off screen in its direction. It is placed in pixels, and turned in degrees. */
export type Pointer = { x: number; y: number; angle: number; targets: number[] };

/**
 * This puts a pointer of some `size` on the frame's edge for each target that is off screen. Those that would touch,
 * or be too many, are merged. Each slides along its edge until it is clear of the `figures`, and is left out if there is no room.
 */
export function pointersTo(targets: Box[], figures: Box[], shot: Shot, frame: Size, size: number): Pointer[] {
  const seen = seenIn(shot, frame);
  const taken = figures.map((box) => box.map((at, edge) => (at - seen[edge % 2]) * shot.pixels) as Box);
  const room = frame.map((side) => side / 2 - size / 2);
  const boxAt = ([x, y]: number[]) => grown([x, y, x, y], size / 2);
  const pointers: Pointer[] = [];
  targets.forEach((box, index) => {
    if (overlaps(seen, grown(box, -0.35))) return;
    const away = [(box[0] + box[2]) / 2 - shot.x, (box[1] + box[3]) / 2 - shot.y];
    const reach = away.map((far, axis) => room[axis] / Math.abs(far));
    const ideal = away.map((far, axis) => frame[axis] / 2 + far * Math.min(...reach));
    const near = ([x, y]: number[]) => pointers.find((other) => overlaps(boxAt([other.x, other.y]), boxAt([x, y])));
    const along = reach[0] < reach[1] ? 1 : 0;
    const place = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6]
      .map((steps) => ideal.with(along, ideal[along] + (steps * size) / 2))
      .filter((point) => Math.abs(point[along] - frame[along] / 2) <= room[along] + 0.5)
      .find((point) => !taken.some((figure) => overlaps(figure, boxAt(point))));
    if (!place) return;
    const angle = (Math.atan2(away[1], away[0]) * 180) / Math.PI;
    const apart = ({ x, y }: Pointer) => Math.hypot(x - place[0], y - place[1]);
    const shared = pointers.length < MOST_POINTERS ? near(place) : pointers.toSorted((a, b) => apart(a) - apart(b))[0];
    if (shared) shared.targets.push(index);
    else pointers.push({ x: place[0], y: place[1], angle, targets: [index] });
  });
  return pointers;
}
