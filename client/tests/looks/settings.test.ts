import { expect, test } from "vitest";
import { PROP_SIZE, scatter } from "../../src/looks/props";
import { roomLayers } from "../../src/looks/room";
import { sceneryOf } from "../../src/looks/scenery";
import { groundStyleOf, SETTINGS, styleOf, type GroundStyle, type SettingName } from "../../src/looks/settings";
import { brightness, type Point } from "../../src/looks/shapes";
import { lookWritten } from "../../src/looks/written";

const NAMES = Object.keys(SETTINGS) as SettingName[];
const LIGHTS = ["day", "dusk", "night", "torches"] as const;

test.each(NAMES)("the %s is drawn whole in every light, and differently for another name", (setting) => {
  for (const light of LIGHTS) {
    const look = { setting, seed: 1, light };
    const drawn = JSON.stringify([sceneryOf(look, false), roomLayers(6, 5, groundStyleOf(look, true), "room")]);
    expect(drawn).not.toMatch(/NaN|undefined|Infinity|"#(?![0-9a-f]{6}")/);
  }
  const [first, again, other] = [1, 1, 2].map((seed) => JSON.stringify(sceneryOf({ setting, seed }, false)));
  expect([first === again, first === other]).toEqual([true, false]);
});

test.each(NAMES)(
  "whatever colors a pack asks for, the floor of the %s suits figures and its walls are darker",
  (setting) => {
    const colors = [null, "#000000", "#ffffff", "#ff0000", "#0000ff"];
    const looks = LIGHTS.flatMap((light) =>
      colors.flatMap((floor) => colors.map((wall) => ({ setting, seed: 0, light, floor, wall }))),
    );
    const [day, night] = [false, true].map((dark) => looks.map((look) => groundStyleOf(look, dark)));
    const floors = (styles: GroundStyle[]) => styles.map(({ floor }) => brightness(floor));
    const gaps = (styles: GroundStyle[]) => styles.map(({ floor, wall }) => brightness(floor) - brightness(wall));
    expect(Math.min(...floors(day))).toBeGreaterThan(0.6);
    expect(Math.max(...floors(night))).toBeLessThan(0.35);
    expect(Math.min(...gaps(day))).toBeGreaterThan(0.28);
    expect(Math.min(...gaps(night))).toBeGreaterThan(0.1);
  },
);

test("the hour lights a place under the sky, unless it has a light of its own", () => {
  const lightOf = (setting: SettingName, light?: "dusk") => styleOf({ setting, seed: 0, hour: "night", light }).light;
  expect([lightOf("village"), lightOf("cave"), lightOf("village", "dusk")]).toEqual(["night", "torches", "dusk"]);
});

test("props lie within their squares, and stay put as more ground is found", () => {
  const style = groundStyleOf({ setting: "crypt", seed: 3 }, false);
  const placed = (count: number) => {
    const squares = Array.from({ length: count }, (_, x): Point => [x, 0]);
    return scatter(squares, style, 0.5).flatMap(({ transform }) => transform ?? []);
  };
  expect(placed(10).length).toBeGreaterThan(0);
  expect(placed(40).slice(0, placed(10).length)).toEqual(placed(10));
  for (const transform of placed(40))
    for (const place of transform.match(/[\d.]+/g)!.slice(0, 2))
      expect(Math.abs((Number(place) % 1) - 0.5) + PROP_SIZE / 2).toBeLessThanOrEqual(0.5);
});

test("the editor previews what is right in a look, and nothing without a setting", () => {
  const written = { setting: "cave", light: "bright", weather: "snow", floor: "red", wall: "#102030" };
  expect(lookWritten(written)).toMatchObject({ light: null, weather: "snow", floor: null, wall: "#102030" });
  for (const wrong of [undefined, {}, { setting: "cript" }, { setting: "constructor" }])
    expect(lookWritten(wrong)).toBeUndefined();
});
