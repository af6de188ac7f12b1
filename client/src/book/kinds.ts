import type { CardLine } from "../wire";

export type CardKind = CardLine["kind"];

export const KINDS: Record<CardKind, { name: string; plural: string; icon: string }> = {
  person: { name: "Person", plural: "People", icon: "cowled" },
  place: { name: "Place", plural: "Places", icon: "village" },
  faction: { name: "Faction", plural: "Factions", icon: "tattered-banner" },
  creature: { name: "Creature", plural: "Creatures", icon: "dragon-head" },
  thing: { name: "Thing", plural: "Things", icon: "gem-pendant" },
  thread: { name: "Thread", plural: "Threads", icon: "knot" },
};
export const KIND_IDS = Object.keys(KINDS) as CardKind[];
