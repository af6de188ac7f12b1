import type { LookView } from "../wire";
import type { Floor } from "./floors";
import type { Prop } from "./props";
import { brightness, mix } from "./shapes";
import type { Wall } from "./walls";

export type SettingName = LookView["setting"];
export type Weather = NonNullable<LookView["weather"]>;
type Light = NonNullable<LookView["light"]>;

/** `stain` is what grows or gathers on the floor, and `air` is the color of distance. One with no `light` is outdoors. */
type Setting = {
  paving: Floor;
  walling: Wall;
  floor: string;
  wall: string;
  stain: string;
  air: string;
  props: Prop[];
  weather: Weather;
  light?: Light;
  glow?: string;
};

// prettier-ignore
export const SETTINGS: Record<SettingName, Setting> = {
  village: { paving: "grass", walling: "timber", floor: "#c3c785", wall: "#80552f", stain: "#c9a066", air: "#f4e6bf", props: ["flowers", "straw", "flowers", "tracks"], weather: "clear" },
  town: { paving: "cobbles", walling: "brick", floor: "#cfbfa6", wall: "#8c4a38", stain: "#8f8a70", air: "#f0dcc0", props: ["straw", "leaves", "paper"], weather: "clear" },
  field: { paving: "grass", walling: "rock", floor: "#bccb86", wall: "#6c6c60", stain: "#e0cf7c", air: "#e9edcf", props: ["flowers", "flowers", "tracks"], weather: "clear" },
  forest: { paving: "grass", walling: "leaves", floor: "#a9b97c", wall: "#2f5a34", stain: "#96773f", air: "#d9e6ae", props: ["leaves", "mushrooms", "leaves", "twig"], weather: "leaves" },
  marsh: { paving: "grass", walling: "leaves", floor: "#aab880", wall: "#3e5140", stain: "#6d6640", air: "#c9d4b8", props: ["twig", "mushrooms", "tracks"], weather: "mist" },
  mountain: { paving: "earth", walling: "rock", floor: "#bfc0b6", wall: "#555c6a", stain: "#8fa06a", air: "#dfe6ee", props: ["crack", "flowers", "twig"], weather: "clear" },
  desert: { paving: "sand", walling: "rock", floor: "#ecce94", wall: "#a1552f", stain: "#d4995a", air: "#fbdca4", props: ["bone", "tracks", "skull", "crack"], weather: "dust" },
  ice: { paving: "ice", walling: "rock", floor: "#dcebf1", wall: "#4a82ab", stain: "#ffffff", air: "#dcecf6", props: ["frost", "crack", "tracks"], weather: "snow" },
  garden: { paving: "lawn", walling: "leaves", floor: "#aecb92", wall: "#25603f", stain: "#5fa070", air: "#d5edcb", props: ["flowers", "petals", "flowers", "mushrooms"], weather: "sparkles" },
  ship: { paving: "planks", walling: "timber", floor: "#d2b184", wall: "#513320", stain: "#8c7a5c", air: "#dde9e8", props: ["rope", "shell", "straw"], weather: "clear" },
  ruin: { paving: "flags", walling: "stone", floor: "#cfc5a0", wall: "#6b6652", stain: "#759a48", air: "#eee2c0", props: ["crack", "leaves", "flowers"], weather: "clear" },
  keep: { paving: "flags", walling: "stone", floor: "#c2bbae", wall: "#514e52", stain: "#85796a", air: "#6c7ca0", props: ["straw", "crack", "chain"], weather: "clear", light: "torches" },
  hall: { paving: "planks", walling: "timber", floor: "#dab07c", wall: "#5f3520", stain: "#a8703f", air: "#b87a40", props: ["straw", "paper"], weather: "clear", light: "torches" },
  temple: { paving: "tiles", walling: "stone", floor: "#e6d8bc", wall: "#7a5648", stain: "#d1a850", air: "#f0c880", props: ["petals", "sigil", "crack"], weather: "dust", light: "torches", glow: "#ffc85a" },
  crypt: { paving: "flags", walling: "stone", floor: "#a9b1b4", wall: "#363a4c", stain: "#5d8578", air: "#4c8a86", props: ["bone", "skull", "crack", "web"], weather: "mist", light: "torches", glow: "#8ff0c8" },
  cave: { paving: "earth", walling: "rock", floor: "#b7a996", wall: "#453a44", stain: "#5f8c88", air: "#3f86a0", props: ["mushrooms", "crystals", "crack", "bone"], weather: "drips", light: "torches" },
  mine: { paving: "earth", walling: "rock", floor: "#c6a67c", wall: "#4d3626", stain: "#705238", air: "#c8843c", props: ["crack", "chain", "rope", "tracks"], weather: "dust", light: "torches" },
  foundry: { paving: "plates", walling: "brick", floor: "#ab9f98", wall: "#4d2a26", stain: "#b0582a", air: "#c2481c", props: ["cog", "chain", "crack"], weather: "embers", light: "torches", glow: "#ff8a24" },
  flooded: { paving: "tiles", walling: "stone", floor: "#b3c6b8", wall: "#31545a", stain: "#5c8a52", air: "#4aa3a4", props: ["shell", "crack", "shell", "twig"], weather: "drips", light: "torches" },
  sewer: { paving: "bricks", walling: "brick", floor: "#b3ad8c", wall: "#47442f", stain: "#66802f", air: "#6f8a45", props: ["bone", "tracks", "mushrooms"], weather: "drips", light: "torches" },
  observatory: { paving: "tiles", walling: "stone", floor: "#bdbbd6", wall: "#35325f", stain: "#8378c0", air: "#5a55a8", props: ["sigil", "paper", "sigil", "cog"], weather: "sparkles", light: "torches", glow: "#ffd98a" },
};

/** Each weather has so many motes, which take about so many seconds to cross. */
export const MOTES: Record<Weather, number[]> = {
  clear: [0, 0],
  rain: [36, 1],
  snow: [30, 13],
  mist: [3, 70],
  leaves: [7, 17],
  dust: [14, 40],
  embers: [16, 11],
  drips: [5, 7],
  sparkles: [12, 30],
};

/** This is the color of what has not been seen, and of the stage behind a map. */
export const VOID = "#16110c";
export const PLAIN: LookView = { setting: "keep", seed: 0 };

export type Style = Required<Setting> & { name: SettingName; seed: number; hour: string; outdoors: boolean };

/** This fills in what a look leaves to its setting. */
export function styleOf(look: LookView): Style {
  const setting = SETTINGS[look.setting];
  return {
    ...setting,
    name: look.setting,
    seed: look.seed,
    hour: look.hour ?? "day",
    outdoors: !setting.light,
    light: look.light ?? setting.light ?? look.hour ?? "day",
    weather: look.weather ?? setting.weather,
    floor: look.floor ?? setting.floor,
    wall: look.wall ?? setting.wall,
    glow: look.glow ?? setting.glow ?? "#ffab45",
  };
}

export const TINTS: Record<Light, [string, number]> = {
  day: ["#ffffff", 0],
  dusk: ["#d9803f", 0.2],
  night: ["#3c74c0", 0.22],
  torches: ["#c08a50", 0.06],
};

/** This makes a color lighter or darker until its brightness is between two bounds. */
function within(color: string, least: number, most: number) {
  const now = brightness(color);
  if (now < least) return mix(color, "#ffffff", (least - now) / (1 - now));
  return now > most ? mix(color, "#000000", 1 - most / now) : color;
}

export type GroundStyle = Style & { dark: boolean; ink: string; rim: string };

/**
 * This gives the colors of a place seen from above. Whatever a pack asks for, the floor is pale by day and deep in
 * dark mode, as figures and highlights need, and walls are darker than it is.
 */
export function groundStyleOf(look: LookView, dark: boolean): GroundStyle {
  const style = styleOf(look);
  const lit = (color: string) => mix(color, ...TINTS[style.light]);
  const floor = dark
    ? within(mix(lit(style.floor), style.outdoors ? style.wall : style.air, 0.35), 0.27, 0.33)
    : within(lit(style.floor), 0.62, 0.92);
  const wall = dark ? within(lit(style.wall), 0.1, 0.15) : within(lit(style.wall), 0.16, brightness(floor) - 0.3);
  const stain = dark ? within(style.stain, 0, 0.38) : lit(style.stain);
  const rim = mix(wall, style.floor, dark ? 0.42 : 0.26);
  return { ...style, dark, floor, wall, stain, rim, ink: mix(wall, "#08060a", 0.72) };
}
