import { explain, Refused } from "../api";
import { warn } from "../notices.svelte";
import type { Connection } from "../table/connection.svelte";
import { isReferee, isSeated, seatOf } from "../table/seats/seats";
import type { Measurement, SketchView } from "../wire";
import { distance, distanceToLine, pointsAlong, simplified, type Point } from "./strokes";

export type Tool = { id: string; name: string; icon: string; hint: string };

const PING = { id: "ping", name: "Ping", icon: "radar-sweep", hint: "Tap a spot. Holding the map pings at any time." };
const LOOK = { id: "look", name: "Look here", icon: "eye-target", hint: "Tap where everybody should look." };
const MEASURE = { id: "measure", name: "Measure", icon: "measure-tape", hint: "Drag from one place to another." };
const SKETCH = { id: "sketch", name: "Sketch", icon: "pencil", hint: "Drag to draw." };
const LABEL = { id: "label", name: "Label", icon: "price-tag", hint: "Tap where the label goes." };
const ERASE = { id: "erase", name: "Rub out", icon: "broom", hint: "Drag over sketches and labels." };

const MAX_POINTS = 300;
const MEASURE_PAUSE_MS = 60;
/** A finished line is drawn from here until the screen that holds it has had time to arrive. */
const ARRIVAL_MS = 300;
const RESENDS = 3;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A layer tells the tools how its surface is laid out on the screen. */
export type Layout = {
  /** This gives the size of a pixel, in the surface's cells. */
  pixel: () => number;
  middle: () => Point;
  step: (from: Point, by: Point) => Point;
  labelAt: (point: Point) => string | undefined;
};

/** This holds the tool in hand for one surface, and turns strokes into requests. Points are in the surface's cells. */
export class MapTools {
  /** A map may add tools of its own, whose strokes it handles itself. */
  held = $state("");
  secret = $state(false);
  stroke = $state.raw<Point[]>();
  unsaved = $state.raw<Point[][]>([]);
  ruler = $state.raw<Measurement>();
  /** A label is being written for this point. */
  labeling = $state.raw<Point>();
  /** These are the ids of the sketches that the eraser has been over. */
  rubbed = $state.raw<string[]>([]);
  /** The keyboard points here. */
  cursor = $state.raw<Point>();
  layout?: Layout;
  #measuring = false;
  #toMeasure?: Point[];

  constructor(
    readonly table: Connection,
    readonly surface: () => string,
    readonly takes: { sketches?: boolean; ruler?: boolean } = {},
  ) {}

  get screen() {
    return this.table.screen!;
  }

  get #leads() {
    return seatOf(this.screen, "referee")?.person ? isReferee(this.screen) : this.screen.host;
  }

  get offered(): Tool[] {
    const draws = this.takes.sketches && (isSeated(this.screen) || this.screen.host);
    return [
      PING,
      ...(this.#leads ? [LOOK] : []),
      ...(this.takes.ruler ? [MEASURE] : []),
      ...(draws ? [SKETCH, LABEL, ERASE] : []),
    ];
  }

  /** This says whether the tool in hand is one of these, so that a drag must not pan the map. */
  get inUse() {
    return this.offered.some(({ id }) => id === this.held);
  }

  get sketches(): SketchView[] {
    return this.screen.sketches.filter(({ surface }) => surface === this.surface());
  }

  get erasable() {
    return this.sketches.filter(({ person }) => person === this.screen.me || this.#leads);
  }

  take(tool = "") {
    this.cancel();
    [this.held, this.ruler, this.labeling, this.cursor] = [tool, undefined, undefined, undefined];
  }

  cancel() {
    if (this.stroke && this.held === ERASE.id) this.rubbed = [];
    this.stroke = undefined;
  }

  begin(point: Point) {
    this.stroke = [];
    this.extend(point);
  }

  extend(point: Point) {
    if (!this.stroke) return;
    const last = this.stroke.at(-1) ?? point;
    if (this.stroke.length && distance(last, point) < this.layout!.pixel()) return;
    this.stroke = [...this.stroke, point];
    if (this.held === MEASURE.id) this.#measure([this.stroke[0], point]);
    if (this.held === ERASE.id) this.#rub(last, point);
  }

  finish() {
    const points = this.stroke;
    if (!points) return;
    this.stroke = undefined;
    if (this.held === SKETCH.id) this.#sketch(points);
    else if (this.held === LABEL.id) this.labeling = points.at(-1);
    else if (this.held === ERASE.id) this.erase(this.rubbed);
    else if (this.held === PING.id || this.held === LOOK.id) {
      this.ping(points.at(-1)!, this.held === LOOK.id);
      this.take();
    }
  }

  /** From the keyboard, one press starts a line and the next ends it. Any other tool takes a single press. */
  pressAtCursor() {
    if (this.stroke) return this.finish();
    this.begin((this.cursor ??= this.layout!.middle()));
    if (this.held !== SKETCH.id && this.held !== MEASURE.id) this.finish();
  }

  moveCursor(by: Point) {
    this.cursor = this.cursor ? this.layout!.step(this.cursor, by) : this.layout!.middle();
    this.extend(this.cursor);
  }

  ping(at: Point, look = false) {
    this.table.fetch("/pings", { surface: this.surface(), at, look }).catch((error) => warn(explain(error)));
  }

  async label(text: string) {
    if (await this.#draw([this.labeling!], text)) this.labeling = undefined;
  }

  async erase(sketches: string[]) {
    this.rubbed = sketches;
    if (sketches.length && (await this.#send("/erasures", { sketches }))) await pause(ARRIVAL_MS);
    this.rubbed = this.rubbed.filter((id) => !sketches.includes(id));
  }

  #rub(from: Point, to: Point) {
    const reach = this.cursor ? distance(to, this.layout!.step(to, [0.7, 0])) : 12 * this.layout!.pixel();
    const points = pointsAlong(from, to, Math.max(reach, 0.01));
    const labels = points.map(this.layout!.labelAt);
    const isUnder = ({ id, lines }: SketchView) =>
      labels.includes(id) || lines.some((line) => points.some((point) => distanceToLine(point, line) <= reach));
    const under = this.erasable.filter((sketch) => !this.rubbed.includes(sketch.id) && isUnder(sketch));
    if (under.length) this.rubbed = [...this.rubbed, ...under.map(({ id }) => id)];
  }

  async #sketch(points: Point[]) {
    let slack = this.layout!.pixel() * 0.7;
    let line = simplified(points, slack);
    while (line.length > MAX_POINTS) line = simplified(points, (slack *= 2));
    this.unsaved = [...this.unsaved, line];
    if (await this.#draw(line)) await pause(ARRIVAL_MS);
    this.unsaved = this.unsaved.filter((other) => other !== line);
  }

  #draw(points: Point[], text = "") {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const secret = this.secret && isReferee(this.screen);
    return this.#send("/sketches", { id, surface: this.surface(), points, text, secret });
  }

  /** A request that gets no answer is sent again, which does nothing twice. */
  async #send(path: string, body: object) {
    for (let tries = 0; ; tries++) {
      try {
        await this.table.fetch(path, body);
        return true;
      } catch (error) {
        if (error instanceof Refused || tries === RESENDS) {
          warn(explain(error));
          return false;
        }
        await pause(800);
      }
    }
  }

  /** One measurement is asked for at a time, and then the latest that is waiting. */
  async #measure(ends: Point[]) {
    this.#toMeasure = ends;
    if (this.#measuring) return;
    this.#measuring = true;
    while (this.#toMeasure) {
      const [start, end] = this.#toMeasure;
      this.#toMeasure = undefined;
      try {
        const measured = await this.table.fetch<Measurement>("/ruler", { surface: this.surface(), start, end });
        if (this.held === MEASURE.id) this.ruler = measured;
      } catch (error) {
        warn(explain(error));
      }
      await pause(MEASURE_PAUSE_MS);
    }
    this.#measuring = false;
  }
}
