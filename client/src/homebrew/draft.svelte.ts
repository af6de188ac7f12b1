import { createContext } from "svelte";
import type { Mistake, OpenPack, PackSummary, Shape, EditorSchema } from "../wire";
import { chaptersOf, idsIn, isTable, nameOf, pairsOf, startsWith, type Data, type Path } from "./data";
import type { Work } from "./unsaved";
import { spoken } from "./words";

export type Option = { value: string; label: string; group: string; icon?: string };
type Entries = Record<string, Data[]>;
type Opened = Omit<OpenPack, "entries"> & { entries: Entries };
/** A pack, what comes with its game, and the library's other packs for that game. */
export type Desk = {
  pack: Opened;
  bench: Omit<EditorSchema, "built_in"> & { built_in: Entries };
  others: Set<Opened>;
  /** In a large library, the packs of one map each, which are opened only when one is picked. */
  unopened: Set<PackSummary>;
};

const ONE_STEP_MS = 600;
const STEPS_KEPT = 100;

/** The entry in the editor. Forms read and write it by path. */
export class Draft {
  entry = $state<Data>();
  mistakes = $state.raw<Mistake[]>([]);
  steps = $state.raw<string[]>([]);
  /** Which of the entry's scenes, bands and so on is open. */
  opened = $state.raw<Path>([]);
  #changed = 0;

  constructor(
    readonly desk: Desk,
    readonly work: Work,
  ) {
    this.entry = work.entry;
  }

  get layouts() {
    return this.desk.bench.shapes.layouts;
  }

  get shape() {
    return this.desk.bench.shapes.kinds[this.work.kind];
  }

  get chapters() {
    return chaptersOf(this.layouts[this.shape.part!]);
  }

  get(path: Path): Data {
    return path.reduce((value, step) => value?.[step], this.entry);
  }

  /** With no value, it is taken out. */
  set(path: Path, value?: Data) {
    if (Date.now() - this.#changed > ONE_STEP_MS)
      this.steps = [...this.steps.slice(-STEPS_KEPT), JSON.stringify(this.entry)];
    this.#changed = Date.now();
    let holder = this.entry;
    for (const [depth, step] of path.slice(0, -1).entries()) {
      const list = typeof path[depth + 1] === "number";
      if (!(list ? Array.isArray : isTable)(holder[step])) holder[step] = list ? [] : {};
      holder = holder[step];
    }
    const last = path.at(-1)!;
    if (value !== undefined) holder[last] = value;
    else if (typeof last === "number") holder.splice(last, 1);
    else delete holder[last];
  }

  undo() {
    this.entry = JSON.parse(this.steps.at(-1)!);
    [this.steps, this.#changed] = [this.steps.slice(0, -1), 0];
  }

  /** The mistakes at a path or anywhere inside it. */
  faults(path: Path): Mistake[] {
    return this.mistakes.filter((mistake) => startsWith(mistake.path, path));
  }

  /** What an id from some list can be. */
  options(among: string): Option[] {
    const { pack, bench } = this.desk;
    const option = (group: string, value: string, one?: Data) => ({
      value,
      label: nameOf(one, value).slice(0, 60),
      group,
      icon: one?.icon,
    });
    if (this.chapters.some(({ name }) => name === among))
      return pairsOf(this.entry[among]).map(([id, one]) => option(spoken(among), id, one));
    if (among === "lists") return [{ value: "general", label: "Any class", group: "All" }, ...this.options("classes")];
    if (among === "flags") {
      const set = [...idsIn(this.layouts, this.shape, this.entry)].filter(([list]) => list === "new");
      const held = (kind: string) =>
        this.options(`${kind}s`).map((one) => ({ ...one, value: `${kind}_${one.value}`, group: `A Hero's ${kind}` }));
      const story = ["clues", "bands", "clocks"].flatMap((list) => this.options(list));
      return distinct([...story, ...set.map(([, id]) => option("Flags", id)), ...held("goal"), ...held("bond")]);
    }
    if (among === "groups") {
      const items: Data[] = [...(pack.entries.items ?? []), ...bench.built_in.items];
      const groups = items.flatMap(({ weapon }) => (weapon?.group ? [option("Weapons", weapon.group)] : []));
      return distinct([{ value: "chosen", label: "The chosen specialty", group: "Any" }, ...groups]);
    }
    const listed = (group: string, entries: Data[] = []) =>
      entries.map((one) => option(group, one.id, one)).toSorted((a, b) => a.label.localeCompare(b.label));
    return distinct([...listed("In this pack", pack.entries[among]), ...listed("Built in", bench.built_in[among])]);
  }
}

export const termsOf = ({ terms, labels }: Shape): Option[] =>
  terms!.map((term, place) => ({ value: String(term), label: labels![place], group: "" }));

const distinct = (options: Option[]) =>
  options.filter((one, place) => options.findIndex(({ value }) => value === one.value) === place);

export const [useDraft, provideDraft] = createContext<Draft>();
