import type { Shape } from "../wire";
import { fresh, type Data, type Layouts } from "./data";
import { blankMap } from "./painters/drawing";

const room = blankMap(16, 10, (x, y) => (x % 15 && y % 9 ? (x === 2 && y > 2 && y < 7 ? "@" : ".") : "#"));
const land = blankMap(9, 6, (x, y) => (x === 1 && y === 2 ? "S" : "."));

/** These are the starting values for where a blank form would be a poor place to begin. */
const STARTS: Record<string, Data> = {
  Encounter: { icon: "crossed-swords", map: room },
  Site: { icon: "dungeon-gate", map: room },
  Region: { icon: "treasure-map", map: land, places: { S: { name: "Camp", icon: "camping-tent" } }, start: "S" },
  Settlement: { icon: "village" },
  Creature: { hits: 12, attributes: {} },
  Class: { hits: 8, hits_a_level: 5 },
  Talent: { effect: { success: [{ do: "damage", dice: "1d6" }] }, target: "foe" },
  MonsterKind: { defense: 7, health: 2, attacks: { strike: 4 } },
  KeyedDungeon: { icon: "dungeon-gate", hook: "", prize: "", rooms: [{ cell: [1, 0, 0] }] },
  Theme: { table: "standard" },
  Storylet: { slot: "road" },
  Call: {
    icon: "scroll-unfurled",
    cast: {
      patron: { tags: ["miller"], new: "Keeps the mill." },
      villain: { tags: ["upstart"], status: ["well", "fled"], standing: "enemy", new: "Means no good." },
      place: { kind: "place", tags: ["hamlet"], new: "A few houses and a well." },
    },
    text: "{patron} needs help. {villain} is threatening {place}.",
  },
  Arc: {
    icon: "quill-ink",
    cast: {
      home: { kind: "place", tags: ["home"], new: "Home." },
      nemesis: { tags: ["nemesis", "newcomer"], standing: "enemy", new: "Has a plan." },
    },
    text: "{nemesis} has designs on {home}.",
  },
  Adventure: {
    icon: "treasure-map",
    start: "opening",
    scenes: {
      opening: { kind: "story", name: "The opening", text: "", ways: [{ label: "Go home", upshot: { end: "done" } }] },
    },
    endings: { done: { name: "The end", text: "", outcome: "victory" } },
  },
};

/** A human referee's material needs no ending, and no ways between its scenes. */
export const TOWN = {
  icon: "village",
  human_only: true,
  start: "town",
  scenes: { town: { kind: "settlement", name: "The town", icon: "village", text: "" } },
  endings: {},
};

export const startOf = (layouts: Layouts, shape: Shape): Data => ({
  ...fresh(layouts, shape),
  ...structuredClone(STARTS[shape.part!]),
});
