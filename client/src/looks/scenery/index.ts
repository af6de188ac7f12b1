import type { LookView } from "../../wire";
import { styleOf } from "../settings";
import type { Layer } from "../shapes";
import { INDOORS } from "./indoors";
import { OUTDOORS } from "./outdoors";
import { band, HEIGHT, Painter } from "./painter";

const SCENERY = { ...OUTDOORS, ...INDOORS };

/** This draws a place from the side. In dark mode, daylight is turned down so that it does not glare. */
export function sceneryOf(look: LookView, dark: boolean): Layer[] {
  const painter = new Painter(styleOf(look));
  SCENERY[look.setting](painter);
  if (dark && !painter.lit) painter.add({ d: band(0, HEIGHT), fill: "#1c1008", opacity: 0.3 });
  return painter.layers;
}
