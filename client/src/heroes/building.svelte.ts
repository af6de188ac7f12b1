import type { BuilderMove, BuilderState } from "../wire";
import { attempt, fetched, type AnyHero } from "./api";

type SetAside = BuilderState["set_aside"];
type Saved = { from: string; draft: AnyHero; step: number; texts: Record<string, string>; aside?: SetAside };
const TYPING_MS = 400;
const storageKey = (game: string, id: string) => `delve.draft.${game}.${id}`;

/** This recalls what was half built or half edited here, unless the Hero that it began from has changed since. */
export function halfBuilt(game: string, id = "new", from?: AnyHero): Saved | undefined {
  const saved: Saved | null = JSON.parse(localStorage.getItem(storageKey(game, id)) ?? "null");
  return saved?.from === JSON.stringify(from ?? null) ? saved : undefined;
}

/** This holds a Hero that is being built. Moves go to the server one at a time, so that quick taps all count. */
export class Building {
  builder = $state.raw<BuilderState>();
  dropped = $state<string[]>([]);
  /** This text has been typed, and the server has not yet taken it in. */
  texts = $state<Record<string, string>>({});
  waiting = $state(0);
  #draft?: AnyHero;
  #aside?: SetAside;
  #step = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #timer = 0;

  constructor(
    readonly game: string,
    readonly id = "new",
    readonly from?: AnyHero,
  ) {
    const saved = halfBuilt(game, id, from);
    [this.#draft, this.#step, this.texts] = [saved?.draft ?? from, saved?.step ?? 0, saved?.texts ?? {}];
    this.#aside = saved?.aside;
    this.move().then(() => {
      const due = this.builder?.steps.findIndex(({ todo, faults }) => todo.length + faults.length) ?? -1;
      if (from && !saved && due > 0) this.move({ step: due });
    });
  }

  move(move: BuilderMove = {}): Promise<unknown> {
    clearTimeout(this.#timer);
    this.waiting++;
    this.#queue = this.#queue.then(() => attempt(() => this.#send(move))).finally(() => this.waiting--);
    return this.#queue;
  }

  /** Text of over `most` characters stays in its box, and holds up every move until it is shortened. */
  write(name: string, text: string, most: number) {
    this.texts[name] = text;
    if (text.length <= most) this.#save();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.move(), TYPING_MS);
  }

  async startOver() {
    await this.#queue;
    [this.#draft, this.#aside, this.texts, this.dropped] = [this.from, undefined, {}, []];
    await this.move({ step: 0 });
    this.forget();
  }

  forget() {
    clearTimeout(this.#timer);
    localStorage.removeItem(storageKey(this.game, this.id));
  }

  async #send(move: BuilderMove) {
    const texts = { ...this.texts };
    const body = { draft: this.#draft, set_aside: this.#aside, step: this.#step, texts, ...move };
    const builder = await fetched<BuilderState>(`/heroes/${this.game}/builder`, body);
    for (const name in texts) if (this.texts[name] === texts[name]) delete this.texts[name];
    [this.builder, this.#draft, this.#step] = [builder, builder.draft, builder.step];
    this.#aside = builder.set_aside;
    this.dropped = this.dropped.filter((line) => !builder.returned.some((start) => line.startsWith(start)));
    this.dropped.push(...builder.dropped.filter((line) => !this.dropped.includes(line)));
    if (Object.keys({ ...move, ...texts }).length) this.#save();
  }

  #save() {
    const saved = { from: JSON.stringify(this.from ?? null), draft: this.#draft, step: this.#step, texts: this.texts };
    localStorage.setItem(storageKey(this.game, this.id), JSON.stringify({ ...saved, aside: this.#aside }));
  }
}
