import type { GameClient } from "../games";
import type { AdventurersView } from "../wire";
import { catalog, loadCatalog } from "./catalog";
import QuickStart from "./lobby/QuickStart.svelte";

export default {
  id: "adventurers",
  title: "DELVE Adventurer's Guide",
  icon: "rolling-dices",
  tab: { title: "Adventurer's Guide", icon: "dungeon-gate", precedence: 1 },
  referee: "gamemaster",
  character: "an adventurer",
  cover: {
    color: "#5c2114",
    text: "A dungeon, a white die and a black one. Light rules, shared points, and you tell the story.",
    quick: { profile: "viking" },
    now: "Delve now",
    how: "Half an hour, two bots",
  },
  loadCatalog,
  hasCatalog: () => Boolean(catalog),
  loadTable: () => import("./AdventurersTable.svelte"),
  QuickStart,
  hasRoster: true,
  hasReference: true,
  homebrew: {
    firstKind: "monsters",
    playable: {
      dungeons: (dungeon) => ({ profile: "viking", dungeon }),
      quests: (quest) => ({ profile: "viking", quest }),
    },
    runnable: {
      dungeons: (dungeon) => ({ profile: "viking", dungeon }),
      monsters: (foe) => ({ profile: "viking", foe }),
      bosses: (foe) => ({ profile: "viking", foe }),
      encounters: (encounter) => ({ profile: "viking", encounter }),
      quests: (quest) => ({ profile: "viking", quest }),
    },
  },
  simulator: { ground: "dungeon", loadReplay: () => import("./fight/WatchedFight.svelte") },
  odds: {
    title: "An Adventurer's Guide test",
    numbers: [
      ["trait", "Trait, with bonuses", 4, 0, 999],
      ["against", "Difficulty or Defense", 8, 0, 999],
    ],
    flags: { defense: "It is a monster's Defense, to exceed", assist: "A friend Assists" },
  },
} satisfies GameClient<AdventurersView>;
