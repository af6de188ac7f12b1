import type { GroundStyle } from "./settings";
import { box, mix, oval, path, repeat, type Layer } from "./shapes";

const SQUARE = box(0, 0, 1, 1);
const STONES =
  "M.08.3l.12-.19.22.04.05.2-.2.11zM.56.2l.2-.11.16.15-.07.2-.23-.02zM.22.72l.13-.17.24.03.08.2-.16.14-.22-.04zM.74.62l.14-.04.06.15-.13.08zM.06.58l.09-.03.02.1-.09.02z";
const FACETS = "M.13.29l.09-.13.16.03zM.61.21l.15-.08.1.1zM.28.71l.1-.11.18.02z";
const BUSHES = [
  [0.28, 0.3],
  [0.73, 0.36],
  [0.45, 0.73],
];
const chevrons = (count: number) => repeat(count, (at) => path`M.36 ${0.54 - count * 0.1 + at * 0.2}l.14.14.14-.14`);

export const isMolten = (style: GroundStyle) => style.name === "foundry";

/** This draws one square of each terrain that matters. They keep their shapes and hues in every look. */
export function terrainTiles(style: GroundStyle): Record<string, Layer[]> {
  const { dark, ink, floor, wall, glow } = style;
  const deep = (color: string) => (dark ? mix(color, "#080c14", 0.4) : color);
  const water = deep(mix("#2f7cb4", style.stain, 0.15));
  return {
    rubble: [
      { d: SQUARE, fill: ink, opacity: 0.13 },
      { d: STONES, fill: ink, opacity: 0.4, transform: "translate(.03 .05)" },
      { d: STONES, fill: dark ? mix(floor, "#ffffff", 0.16) : mix(floor, wall, 0.35), stroke: ink, width: 0.03 },
      { d: FACETS, fill: "#ffffff", opacity: dark ? 0.2 : 0.45 },
    ],
    thicket: [
      { d: SQUARE, fill: "#2c5420", opacity: 0.36 },
      ...[0.2, 0.11].map((size, top) => ({
        d: BUSHES.map(([x, y]) =>
          repeat(7, (leaf) => {
            const [dx, dy] = [Math.cos(leaf * 0.9 + x * 9) * size * 1.3, Math.sin(leaf * 0.9 + x * 9) * size * 1.3];
            return path`M${x} ${y}q${dx / 2 - dy * 0.4} ${dy / 2 + dx * 0.4} ${dx} ${dy}q${dy * 0.4 - dx / 2} ${-dy / 2 - dx * 0.4} ${-dx} ${-dy}`;
          }),
        ).join(""),
        fill: deep(top ? "#9cc860" : "#58923c"),
        stroke: "#1a3414",
        width: top ? 0.008 : 0.02,
      })),
    ],
    water: [
      { d: SQUARE, fill: water, opacity: 0.92 },
      { d: "M.08.3q.1-.1.2 0t.2 0M.5.76q.1-.1.2 0t.2 0", stroke: "#e4f6ff", width: 0.035, opacity: 0.55 },
    ],
    shallows: [
      { d: SQUARE, fill: deep("#3fb0b0"), opacity: 0.62 },
      { d: oval(0.34, 0.32, 0.2, 0.08) + oval(0.68, 0.72, 0.16, 0.07), stroke: "#f0fbff", width: 0.03, opacity: 0.7 },
    ],
    warded: [
      { d: SQUARE, fill: "#8060a8", opacity: 0.33 },
      {
        d: repeat(4, (at) => path`M${0.17 + (at % 2) / 2} ${0.17 + (at >> 1) / 2}l.16.16m0-.16l-.16.16`),
        stroke: dark ? "#c0a4e8" : "#5c3c8c",
        width: 0.04,
      },
    ],
    pit: [
      { d: SQUARE, fill: "#2c1f14" },
      { d: chevrons(1), stroke: "#a8865c", width: 0.05 },
    ],
    drop: isMolten(style)
      ? [
          { d: SQUARE, fill: mix(glow, "#d02800", 0.4) },
          {
            d: "M0 .2q.25-.2.5 0t.5 0M0 .8q.25.2.5 0t.5 0",
            stroke: mix(glow, "#fff4a0", 0.5),
            width: 0.07,
            opacity: 0.7,
          },
          { d: chevrons(2), stroke: "#4a1004", width: 0.05 },
        ]
      : [
          { d: SQUARE, fill: "#0e1322" },
          { d: chevrons(2), stroke: "#566892", width: 0.05 },
        ],
  };
}
