/** Every folder with a `registration.ts` is a game. Pages learn of the games only here. */
import type { Component } from "svelte";
import type { Line, Screen } from "./wire";

type Loader<Props extends Record<string, unknown>> = () => Promise<{ default: Component<Props> }>;

/** A calculator is a form for the game's route under `/api/odds`. */
export type Calculator = {
  title: string;
  numbers: [name: string, label: string, start: number, min: number, max: number][];
  flags: Record<string, string>;
};

/** These draw one moment of a replay: its view, the fight's `first` view, and the lines that were just told. */
export type ReplayProps<View> = { view: View; first: View; cues: (Line & { n: number })[] };

/** This is all that the pages know of a game. A tool leaves out a game that lacks its part. */
export type GameClient<View = Screen["view"]> = {
  id: string;
  title: string;
  icon: string;
  /** The roster, the rules and the simulator show the game by this title and icon, the highest `precedence` first. */
  tab: { title: string; icon: string; precedence: number };
  /** These two are used in the middle of a sentence, as in "Be the gamemaster" and "Add a Hero". */
  referee: string;
  character: string;
  /** The home page's cover has a button, labelled `now`, that opens a table with the `quick` start. */
  cover: { color: string; text: string; quick: object; now: string; how: string };
  /** This fetches the built-in catalog, or a table's from `path`. */
  loadCatalog: (path?: string) => Promise<void>;
  hasCatalog: () => boolean;
  loadTable: Loader<{ screen: Screen; view: View }>;
  QuickStart?: Component<{ start: (quick: object) => void }>;
  hasRoster?: boolean;
  hasReference?: boolean;
  homebrew?: {
    /** A new entry is of this kind until another is picked. */
    firstKind: string;
    needsCatalog?: boolean;
    /** For each kind of entry that the host can play as a Hero, this gives the quick start. */
    playable?: Record<string, (id: string) => object>;
    /** For each kind of entry that a referee can run, this gives the quick start. */
    runnable?: Record<string, (id: string) => object>;
  };
  simulator?: { ground: "maps" | "dungeon"; loadReplay: Loader<ReplayProps<View>> };
  odds?: Calculator;
};

const registered = Object.values(
  import.meta.glob<GameClient>("./*/registration.ts", { eager: true, import: "default" }),
);

export const GAMES: Record<string, GameClient> = Object.fromEntries(registered.map((game) => [game.id, game]));

/** List the games in the order of the tools' tabs: all of them, or those that have a part. */
export const gamesWith = (part: keyof GameClient = "id") =>
  registered.filter((game) => game[part]).toSorted((a, b) => b.tab.precedence - a.tab.precedence);
