import { heroColor } from "../ui/heroColors";
import type { ActorView } from "../wire";

const FOE = "#b3261a";
const BYSTANDER = "#6f6352";

/** A companion has a seat of its own, but wears the color of its master's. */
export const masterOf = (role: string) => role.replace(/_companion$/, "");

export const colorOf = ({ side, role }: ActorView) =>
  ({ adversaries: FOE, others: BYSTANDER, heroes: heroColor(masterOf(role)) })[side];
