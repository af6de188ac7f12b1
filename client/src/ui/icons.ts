import { shards, sprites } from "virtual:icons";
import { shardOf } from "./shards";

/** This returns what a `<use>` points at, to draw any game-icons icon. */
export const iconUrl = (name = "") =>
  `${sprites.find(({ names }) => names.has(name))?.url ?? `${shards}/${shardOf(name)}.svg`}#${name}`;
