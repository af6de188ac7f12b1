import type { ActorView, Cue, MultiverseView } from "../../wire";
import { grown, type Action, type Box } from "./camera";
import { boundsOf, each, lineLength, xy } from "./squares";

/** A boss is drawn this many squares beyond its own on every side. */
export const BOSS_OVERHANG = 0.45;
const ELBOW_ROOM = 2;

export function boxOf({ square, size, boss, fate }: ActorView): Box {
  const [x, y] = xy(square);
  return grown([x, y, x + size, y + size], boss && !fate ? BOSS_OVERHANG : 0);
}

function around(squares: number[]): Box[] {
  const [left, top, right, bottom] = boundsOf(squares);
  return squares.length ? [[left, top, right + 1, bottom + 1]] : [];
}

/** This orders the figures from the bottom of the pile up. A boss lies under its neighbors, since it overhangs them. */
export const figuresOf = (view: MultiverseView) =>
  view.actors
    .filter(({ on_map }) => on_map)
    .toSorted((a, b) => Number(!a.fate) - Number(!b.fate) || b.below - a.below || Number(!a.boss) - Number(!b.boss));

type Interest = {
  cues: Cue[];
  /** This is the person's own figure. */
  mine?: ActorView;
  /** This person is being asked something. It concerns the figures with these ids, or suggests this destination. */
  asked?: boolean;
  concerned?: (string | undefined)[];
  destination?: number;
  /** The fight has yet to begin, and nobody has a square to tap. */
  survey?: boolean;
};

/** This says what the view should show: whoever acts and their target, and then as much of the fight as fits. */
export function actionOf(view: MultiverseView, interest: Interest) {
  const { cues, mine, asked = false, concerned = [], destination, survey = false } = interest;
  const figures = figuresOf(view);
  const standing = figures.filter(({ fate }) => !fate);
  const named = (name?: string) => figures.find((figure) => figure.name === name);
  const fighting = view.phase === "fighting";
  const active = fighting ? figures.find(({ id }) => id === view.active) : undefined;
  const blows = fighting && !asked ? cues.filter(({ by }) => !active || by === active.name) : [];
  const involved = concerned.flatMap((id) => standing.find((figure) => figure.id === id) ?? []);
  const lead =
    active ??
    named(blows.at(-1)?.by) ??
    involved[0] ??
    standing.find(({ id }) => id === mine?.id) ??
    standing.find(({ hero }) => hero) ??
    figures.at(-1);
  if (!lead) return undefined;

  const targets = asked ? involved : blows.map(({ at }) => named(at));
  const nearest = standing.toSorted((a, b) => lineLength(a.square, lead.square) - lineLength(b.square, lead.square));
  const foes = nearest.filter(({ side }) => side !== lead.side && side !== "others");
  // Before a fight begins, everybody gets to see whom they face. A boss matters most.
  const opposed = survey ? [...foes.filter(({ boss }) => boss), ...nearest] : [];
  const needed = [lead, ...targets, ...opposed].flatMap((figure) => (figure?.on_map ? [boxOf(figure)] : []));
  const wanted = [
    ...around(destination === undefined ? [] : [destination]),
    ...foes.slice(0, 1).map(boxOf),
    grown(boxOf(lead), ELBOW_ROOM),
    ...nearest.map(boxOf),
    ...view.announced.flatMap(({ squares }) => around(each(squares))),
    ...around(each(view.objective?.squares ?? [])),
    ...(view.phase === "exploring" ? [3, 4, 5, 6].map((far) => grown(boxOf(lead), far)) : []),
    ...nearest.map((figure) => grown(boxOf(figure), 1)),
  ];
  const key = [view.phase, lead.id, asked, needed, standing.length].join("/");
  return {
    key,
    needed,
    wanted,
    survey,
    calm: fighting && !asked,
    prompt: asked || view.phase === "exploring",
  } satisfies Action;
}
