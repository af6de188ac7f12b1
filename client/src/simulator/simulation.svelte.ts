import { call, explain, Refused } from "../api";
import { hostKey, keyFor } from "../keys";
import type { SimOrder, SimProgress } from "../wire";

export type Scope = Pick<SimOrder, "game" | "table" | "pack">;
/** A member of a party has a ready one's id or a whole record, and how to show it. */
export type Member = { record: unknown; name: string; icon?: string };

export const percent = (chance: number, digits = 0) => `${(100 * chance).toFixed(digits)}%`;
export const keyOf = ({ table }: Scope) => (table ? keyFor(table) : hostKey());
const POLL_MS = 400;

/** This holds the latest job that this browser asked for. It goes on while its dialog is closed. */
export class Simulation {
  progress = $state.raw<SimProgress>();
  order = $state.raw<SimOrder>();
  failure = $state("");
  #starting = $state(false);

  get busy() {
    return this.#starting || this.progress?.status === "waiting" || this.progress?.status === "running";
  }

  fetch<T>(path: string, body?: object, method?: string) {
    return call<T>(`/simulations/${this.progress!.id}${path}`, keyOf(this.order!), body, method);
  }

  async start(order: SimOrder) {
    if (this.busy) return;
    [this.order, this.progress, this.failure, this.#starting] = [order, undefined, "", true];
    try {
      this.progress = await call<SimProgress>("/simulations", keyOf(order), order);
      this.#follow(this.progress.id);
    } catch (error) {
      this.failure = explain(error);
    }
    this.#starting = false;
  }

  async #follow(id: string) {
    while (this.busy && this.progress?.id === id) {
      try {
        const now = await this.fetch<SimProgress>("");
        if (this.progress?.id === id) [this.progress, this.failure] = [now, now.status === "failed" ? now.doing : ""];
      } catch (error) {
        this.failure = explain(error);
        if (error instanceof Refused) this.progress = undefined;
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  cancel = () => {
    if (this.busy && this.progress)
      this.fetch("", undefined, "DELETE").catch((error) => (this.failure = explain(error)));
  };
}
