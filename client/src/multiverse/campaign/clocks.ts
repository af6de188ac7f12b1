import type { AdventureView } from "../../wire";

type Clock = AdventureView["clocks"][number];

/** This gives the clocks that have begun to run, of those that the party knows of. */
export const runningClocks = (journey: AdventureView) => journey.clocks.filter(({ ticks, secret }) => ticks && !secret);

/** These are the words in which the story tells of a clock's latest tick. */
export const tickWords = ({ name, ticks, segments }: Clock) => `${name}: ${ticks} of ${segments}.`;
