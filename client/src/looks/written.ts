import type { LookView } from "../wire";
import { MOTES, SETTINGS, TINTS } from "./settings";

export const isColor = (value: unknown): value is string => typeof value === "string" && /^#[0-9a-f]{6}$/i.test(value);

/** This reads a look as it stands in an editor, where any of it may be missing or wrong. With no setting, there is none. */
export function lookWritten(written: Record<string, unknown> | undefined): LookView | undefined {
  const { setting, light, weather, floor, wall, glow } = written ?? {};
  if (typeof setting !== "string" || !Object.hasOwn(SETTINGS, setting)) return undefined;
  const among = (value: unknown, known: object) => (Object.hasOwn(known, String(value)) ? value : null);
  const color = (value: unknown) => (isColor(value) ? value : null);
  return {
    setting,
    seed: 0,
    light: among(light, TINTS),
    weather: among(weather, MOTES),
    floor: color(floor),
    wall: color(wall),
    glow: color(glow),
  } as LookView;
}
