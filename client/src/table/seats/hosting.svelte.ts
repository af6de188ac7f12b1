import { call, Refused } from "../../api";
import { hostKey } from "../../keys";
import type { Sharing } from "../../wire";

export type SharingChange = { network?: boolean; address?: string; public_url?: string };

/** Who can reach the table is known only to the browser that has the host's own key. */
export const hosting = $state<{ sharing?: Sharing }>({});

let changes = 0;

export async function loadSharing() {
  if (!hostKey()) return;
  const before = changes;
  try {
    const sharing = await call<Sharing>("/sharing", hostKey());
    // An answer that a change has overtaken is out of date.
    if (changes === before) hosting.sharing = sharing;
  } catch (error) {
    if (error instanceof Refused) hosting.sharing = undefined;
  }
}

export async function changeSharing(change: SharingChange) {
  hosting.sharing = await call<Sharing>("/sharing", hostKey(), change, "PUT");
  changes++;
}
