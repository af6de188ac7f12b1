import type { FormType, Shape } from "../wire";
import { spoken } from "./words";

// Entries have whatever fields their game gives them, so here they are only data.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Data = any;
export type Path = (string | number)[];
export type Layouts = Record<string, FormType>;

export const copyOf = (value: Data) => JSON.parse(JSON.stringify(value));
export const isTable = (value: Data) => !!value && typeof value === "object" && !Array.isArray(value);
export const listOf = (value: Data): Data[] => (Array.isArray(value) ? value : []);
export const pairsOf = (value: Data): [string, Data][] => (isTable(value) ? Object.entries(value) : []);
export const startsWith = (path: Path, start: Path) => start.every((step, depth) => path[depth] === step);
export const nameOf = (value: Data, id: string): string => value?.name || value?.label || value?.text || spoken(id);

/** This picks the one of a shape's alternatives that a value has. */
export function shapeOf(layouts: Layouts, shape: Shape, value: Data): Shape {
  if (shape.form !== "either") return shape;
  const fitting = shape.of!.filter(({ form }) => (form === "part") === isTable(value));
  const tagged = fitting.find(({ part }) => part && value[layouts[part].tag_field] === layouts[part].tag);
  return tagged ?? fitting[0] ?? shape.of![0];
}

/** This returns what a new value of a shape starts as. */
export function fresh(layouts: Layouts, shape: Shape): Data {
  const { form, least = 0, most = 0, of = [] } = shape;
  if (form === "part") {
    const { blanks, tag_field, tag } = layouts[shape.part!];
    const fields = blanks.filter(({ required }) => required).map(({ name, shape }) => [name, fresh(layouts, shape)]);
    return Object.fromEntries(tag ? [[tag_field, tag], ...fields] : fields);
  }
  if (form === "either") return fresh(layouts, of[0]);
  if (form === "row") return of.map((column) => fresh(layouts, column));
  if (form === "list") return Array.from({ length: least }, () => fresh(layouts, of[0]));
  if (form === "whole" || form === "number") return Math.min(Math.max(least, 1), most);
  const starts: Record<string, Data> = { table: {}, flag: true, term: shape.terms?.[0], icon: "help", dice: "1d6" };
  return starts[form] ?? "";
}

/** This yields every id inside a value, with the list that it is from. */
export function* idsIn(layouts: Layouts, either: Shape, value: Data): Generator<[string, string]> {
  const { form, among, part, of = [] } = shapeOf(layouts, either, value);
  if (form === "id" && value) yield [among!, value];
  else if (form === "list") for (const item of listOf(value)) yield* idsIn(layouts, of[0], item);
  else if (form === "table")
    for (const [key, item] of pairsOf(value)) yield* [...idsIn(layouts, of[0], key), ...idsIn(layouts, of[1], item)];
  else if (form === "part" && isTable(value))
    for (const { name, shape } of layouts[part!].blanks) yield* idsIn(layouts, shape, value[name]);
}

/** This words the way to a field as its form does: by labels, by the names of things, and by their places in lists. */
export function trail(layouts: Layouts, either: Shape | undefined, value: Data, [step, ...rest]: Path): string[] {
  if (step === undefined) return [];
  const shape = either && shapeOf(layouts, either, value);
  const field = shape?.part ? layouts[shape.part].blanks.find(({ name }) => name === step) : undefined;
  const inner = value?.[step];
  const words = field?.label || inner?.name || (typeof step === "number" ? String(step + 1) : spoken(step));
  return [words, ...trail(layouts, field?.shape ?? shape?.of?.at(-1), inner, rest)];
}

/** Chapters are an entry's own tables of things with ids, such as an adventure's scenes. */
export const chaptersOf = (layout: FormType) =>
  layout.blanks.filter(({ shape }) => shape.form === "table" && shape.of![0].form === "id" && !shape.of![0].among);
