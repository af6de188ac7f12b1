import { createContext } from "svelte";
import type { Choice, Mistake, OpenPack, PackSummary, Shape, EditorSchema } from "../wire";
import { chaptersOf, idsIn, isTable, nameOf, pairsOf, startsWith, type Data, type Path } from "./data";
import type { Work } from "./unsaved";
import { spoken } from "./words";

export type Option = Choice & { group: string; fetch?: () => Promise<boolean> };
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
  /** These entries were copied in from other packs since the editor opened. */
  borrowed = $state.raw<Entries>({});
  #changed = 0;

  constructor(
    readonly workspace: Workspace,
    readonly work: Work,
    /** This saves an entry that is copied in from another pack, and says whether it could. */
    readonly saveBorrowed: (kind: string, entry: Data) => Promise<boolean> = async () => false,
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

  /** This lists the pack's own entries of a kind. */
  own(kind: string): Data[] {
    return [...(this.workspace.pack.entries[kind] ?? []), ...(this.borrowed[kind] ?? [])];
  }

  /** This copies an entry from another pack into this one, with all that it names there, since a pack stands alone. */
  async borrow(from: Opened, kind: string, id: string, passed = [`${kind}/${id}`]): Promise<boolean> {
    const { schema } = this.workspace;
    const [named, entry] = [(entry: Data) => entry.id === id, from.entries[kind]?.find((entry) => entry.id === id)];
    if (!entry || this.own(kind).some(named) || schema.built_in[kind].some(named)) return true;
    for (const [list, needed] of idsIn(this.layouts, schema.shapes.kinds[kind], entry)) {
      if (passed.includes(`${list}/${needed}`)) continue;
      passed.push(`${list}/${needed}`);
      if (!(await this.borrow(from, list, needed, passed))) return false;
    }
    if (!(await this.saveBorrowed(kind, entry))) return false;
    this.borrowed = { ...this.borrowed, [kind]: [...(this.borrowed[kind] ?? []), entry] };
    return true;
  }

  /** This lists what an id from some list can be. */
  options(among: string): Option[] {
    const { schema } = this.workspace;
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
    if (among === "roles") {
      const moment = ({ death: ["fallen"], scar: ["hero"], epilogue: ["hero"] } as Data)[this.entry.slot] ?? [];
      const called = this.entry.slot && this.entry.slot !== "town" ? ["patron", "villain", "place"] : [];
      const cast = pairsOf(this.entry.cast).map(([role]) => option("In the cast", role));
      return distinct([
        ...cast,
        ...[...moment, ...called, "home", "nemesis"].map((role) => option("Always there", role)),
      ]);
    }
    if (among === "groups") {
      const items: Data[] = [...this.own("items"), ...schema.built_in.items];
      const groups = items.flatMap(({ weapon }) => (weapon?.group ? [option("Weapons", weapon.group)] : []));
      return distinct([{ value: "chosen", label: "The chosen specialty", group: "Any" }, ...groups]);
    }
    const listed = (group: string, entries: Data[] = []) =>
      entries.map((entry) => option(group, entry.id, entry)).toSorted((a, b) => a.label.localeCompare(b.label));
    const worded = schema.choices[among];
    if (!worded)
      return distinct([...listed("In this pack", this.own(among)), ...listed("Built in", schema.built_in[among])]);
    const isTalents = among === "talents";
    const searchable = (group: string, entries: Data[] = [], own: Choice[] = []) =>
      listed(group, entries).map((choice) => {
        const entry = entries.find(({ id }) => id === choice.value);
        const rule = own.find(({ value }) => value === choice.value)?.note;
        return { ...choice, note: rule || entry.text || entry.flavor, facets: facetsOf(among, entry) };
      });
    return distinct([
      ...searchable("In this pack", this.own(among), isTalents ? this.workspace.pack.talents : []),
      ...listed("Built in", schema.built_in[among]).map((choice) => ({
        ...worded.find(({ value }) => value === choice.value),
        ...choice,
      })),
      ...[...this.workspace.others].flatMap((other) =>
        searchable(`From ${other.summary.name}`, other.entries[among], isTalents ? other.talents : []).map(
          (choice) => ({
            ...choice,
            fetch: () => this.borrow(other, among, choice.value),
          }),
        ),
      ),
    ]);
  }
}

export const termsOf = ({ terms, labels }: Shape): Option[] =>
  terms!.map((term, place) => ({ value: String(term), label: labels![place], group: "" }));

/** This returns what an entry says of itself, for narrowing a search. The server words the built-in ones. */
function facetsOf(kind: string, { level = 1, role, origin, rank = "regular" }: Data): string[] {
  if (kind === "talents") return [`Level: ${level}`, `Heading: ${origin}`];
  if (kind === "creatures") return [`Level: ${level}`, ...(role ? [`Role: ${spoken(role)}`] : [])];
  return [`Rank: ${kind === "bosses" ? "Boss" : spoken(rank)}`];
}

const distinct = (options: Option[]) =>
  options.filter((option, place) => options.findIndex(({ value }) => value === option.value) === place);

export const [useDraft, provideDraft] = createContext<Draft>();
