import { createContext } from "svelte";
import type { Mistake, OpenPack, PackSummary, Shape, EditorSchema } from "../wire";
import { chaptersOf, idsIn, isTable, nameOf, pairsOf, startsWith, type Data, type Path } from "./data";
import type { Work } from "./unsaved";
import { spoken } from "./words";

export type Option = { value: string; label: string; group: string; icon?: string };
type Entries = Record<string, Data[]>;
type Opened = Omit<OpenPack, "entries"> & { entries: Entries };
/** A workspace holds a pack, what comes with its game, and the library's other packs for that game. */
export type Workspace = {
  pack: Opened;
  schema: Omit<EditorSchema, "built_in"> & { built_in: Entries };
  others: Set<Opened>;
  /** In a large library, these are the packs of one map each, which are opened only when one is picked. */
  unopened: Set<PackSummary>;
};

const ONE_STEP_MS = 600;
const STEPS_KEPT = 100;

/** A draft is the entry in the editor. Forms read and write it by path. */
export class Draft {
  entry = $state<Data>();
  mistakes = $state.raw<Mistake[]>([]);
  steps = $state.raw<string[]>([]);
  /** This says which of the entry's scenes, bands and so on is open. */
  opened = $state.raw<Path>([]);
  #changed = 0;

  constructor(
    readonly workspace: Workspace,
    readonly work: Work,
  ) {
    this.entry = work.entry;
  }

  get layouts() {
    return this.workspace.schema.shapes.layouts;
  }

  get shape() {
    return this.workspace.schema.shapes.kinds[this.work.kind];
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

  /** This returns the mistakes at a path or anywhere inside it. */
  mistakesAt(path: Path): Mistake[] {
    return this.mistakes.filter((mistake) => startsWith(mistake.path, path));
  }

  /** This lists what an id from some list can be. */
  options(among: string): Option[] {
    const { pack, schema } = this.workspace;
    const option = (group: string, value: string, entry?: Data) => ({
      value,
      label: nameOf(entry, value).slice(0, 60),
      group,
      icon: entry?.icon,
    });
    if (this.chapters.some(({ name }) => name === among))
      return pairsOf(this.entry[among]).map(([id, entry]) => option(spoken(among), id, entry));
    if (among === "lists") return [{ value: "general", label: "Any class", group: "All" }, ...this.options("classes")];
    if (among === "flags") {
      const set = [...idsIn(this.layouts, this.shape, this.entry)].filter(([list]) => list === "new");
      const held = (kind: string) =>
        this.options(`${kind}s`).map((choice) => ({
          ...choice,
          value: `${kind}_${choice.value}`,
          group: `A Hero's ${kind}`,
        }));
      const story = ["clues", "bands", "clocks"].flatMap((list) => this.options(list));
      return distinct([...story, ...set.map(([, id]) => option("Flags", id)), ...held("goal"), ...held("bond")]);
    }
    if (among === "groups") {
      const items: Data[] = [...(pack.entries.items ?? []), ...schema.built_in.items];
      const groups = items.flatMap(({ weapon }) => (weapon?.group ? [option("Weapons", weapon.group)] : []));
      return distinct([{ value: "chosen", label: "The chosen specialty", group: "Any" }, ...groups]);
    }
    const listed = (group: string, entries: Data[] = []) =>
      entries.map((entry) => option(group, entry.id, entry)).toSorted((a, b) => a.label.localeCompare(b.label));
    return distinct([...listed("In this pack", pack.entries[among]), ...listed("Built in", schema.built_in[among])]);
  }
}

export const termsOf = ({ terms, labels }: Shape): Option[] =>
  terms!.map((term, place) => ({ value: String(term), label: labels![place], group: "" }));

const distinct = (options: Option[]) =>
  options.filter((option, place) => options.findIndex(({ value }) => value === option.value) === place);

export const [useDraft, provideDraft] = createContext<Draft>();
