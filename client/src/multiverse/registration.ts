import type { GameClient } from "../games";
import type { MultiverseView } from "../wire";
import { compendium, loadCompendium } from "./compendium";
import QuickStart from "./lobby/QuickStart.svelte";

export default {
  id: "multiverse",
  title: "Delve Multiverse",
  icon: "dice-twenty-faces-twenty",
  tab: { title: "Delve Multiverse", icon: "crossed-swords", precedence: 2 },
  referee: "Delve Master",
  character: "a Hero",
  cover: {
    color: "#1c3450",
    text: "Towns, wilds and tactical fights on a grid, with a d20 and three actions a round.",
    quick: { hero: "brumtha", adventure: "shimmer" },
    now: "Set out now",
    how: "A campaign, three bots",
  },
  loadCatalog: loadCompendium,
  hasCatalog: () => Boolean(compendium),
  loadTable: () => import("./MultiverseTable.svelte"),
  QuickStart,
  hasRoster: true,
  hasReference: true,
  homebrew: {
    firstKind: "creatures",
    needsCatalog: true,
    playable: { adventures: (adventure) => ({ hero: "brumtha", adventure }) },
    runnable: {
      creatures: (creature) => ({ hero: "brumtha", creature }),
      encounters: (encounter) => ({ hero: "brumtha", encounter }),
      adventures: (adventure) => ({ hero: "brumtha", adventure }),
    },
  },
  simulator: { ground: "maps", loadReplay: () => import("./map/WatchedMap.svelte") },
  odds: {
    title: "A Multiverse resolution",
    numbers: [
      ["modifier", "Modifier", 5, -999, 999],
      ["mark", "Mark", 14, 0, 999],
      ["attack", "Attack of the round", 1, 1, 99],
      ["crit_range", "Faces that crit", 1, 0, 20],
      ["fumble_range", "Faces that fumble", 1, 0, 20],
    ],
    flags: {},
  },
} satisfies GameClient<MultiverseView>;
