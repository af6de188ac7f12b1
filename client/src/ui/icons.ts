import sprite, { named, shards } from "virtual:icons";
import { shardOf } from "./shards";

/** What a `<use>` points at, to draw any game-icons icon. */
export const iconUrl = (name = "") => `${named.has(name) ? sprite : `${shards}/${shardOf(name)}.svg`}#${name}`;
