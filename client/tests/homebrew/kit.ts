import type { Data, Layouts } from "../../src/homebrew/data";
import { Draft } from "../../src/homebrew/draft.svelte";
import type { Shape } from "../../src/wire";

export const part = (name: string): Shape => ({ form: "part", part: name });
const ids = (among: string): Shape => ({ form: "list", of: [{ form: "id", among }] });
const chapter = (name: string): Shape => ({ form: "table", of: [{ form: "id" }, part(name)] });
const layout = (fields: Record<string, Shape>, tag = "") => ({
  help: "",
  tag_field: "kind",
  tag,
  uses: {},
  needs: {},
  noun: "part",
  blanks: Object.entries(fields).map(([name, shape], index) => ({
    name,
    shape,
    label: name,
    help: "",
    required: index === 0,
    default: null,
  })),
});

/** These layouts describe a small adventure. Only the first field of each is required. */
export const LAYOUTS: Layouts = {
  Adventure: layout({ scenes: chapter("Story"), bands: chapter("Band"), endings: chapter("Ending") }),
  Story: layout({ name: { form: "text" }, to: ids("scenes"), fights: ids("bands"), ends: ids("endings") }, "story"),
  Band: layout({ count: { form: "whole", least: 2, most: 9 }, to: ids("scenes") }, "band"),
  Ending: layout({ name: { form: "text" } }),
};

export function draftOf(entry: Data) {
  const workspace: Data = { schema: { shapes: { layouts: LAYOUTS, kinds: { adventures: part("Adventure") } } } };
  return new Draft(workspace, { kind: "adventures", was: null, entry });
}
