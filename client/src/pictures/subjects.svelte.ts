import { getContext, setContext } from "svelte";
import { isReferee, seatOf } from "../table/seats/seats";
import type { Screen } from "../wire";

/** A subject is something in view that can have a picture. Only a Hero has a `role`. */
export type Subject = { id: string; name: string; role?: string };

export const SCENE = "scene";
export const personNamed = (name: string): Subject => ({ id: `person:${name}`, name });
export const actorAsSubject = ({ id, name, hero, role }: Subject & { hero: boolean }): Subject => ({
  id,
  name,
  role: hero ? role : undefined,
});

/** This is the subject whose picture is open, and a file that was dropped or pasted on it. */
export const opened = $state<{ subject?: Subject; file?: File }>({});

export const keepsBook = (screen: Screen) => isReferee(screen) || (screen.host && !seatOf(screen, "referee")?.person);

/** This says whether to offer a change of picture. The server decides. */
export function mayChange(screen: Screen, { role }: Subject) {
  const seat = role ? seatOf(screen, role) : undefined;
  const owner = seat?.lender ?? seat?.person;
  return owner ? owner === screen.me || isReferee(screen) : keepsBook(screen);
}

/** An element with these attributes takes a picture that is dropped or pasted on it. */
export const takesPicture = (subject: Subject) => ({ "data-subject": JSON.stringify(subject) });

export function subjectOf(element?: Element | null): Subject | undefined {
  const written = element?.closest("[data-subject]")?.getAttribute("data-subject");
  return written ? JSON.parse(written) : undefined;
}

type Pictures = () => Record<string, string> | undefined;
const PICTURES = Symbol();

/** This gives the tokens below it their pictures, by id. A simulated fight gives none, though its ids may be a table's. */
export const providePictures = (pictures: Pictures) => void setContext(PICTURES, pictures);
export const usePictures = (): Pictures => getContext(PICTURES) ?? (() => undefined);
