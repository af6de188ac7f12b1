import { xy } from "../map/squares";

/** Hexes are drawn one unit wide, every second row set off to the right. */
export const RISE = Math.sqrt(3) / 2;
export const HEX = "M0-.577l.5.289v.577l-.5.289-.5-.289v-.577z";
export const TINTS: Record<string, string> = {
  ".": "#b9bd6e",
  "=": "#cdb078",
  "&": "#5f8f55",
  "^": "#b39a62",
  "%": "#6f9483",
  "#": "#8d8a88",
  "~": "#5f97bd",
};
export const middle = (hex: number) => [xy(hex)[0] + 0.5 + (xy(hex)[1] % 2) / 2, xy(hex)[1] * RISE + 0.6];
