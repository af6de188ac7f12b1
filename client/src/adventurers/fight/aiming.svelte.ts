import { offers, type Offer } from "../../table/connection.svelte";
import type { Question } from "../../wire";

const chance = ({ button }: Offer) => (button.odds ?? []).reduce((all, { percent }) => (all * percent) / 100, 1);

/** The bands and the question bar share the foe that a person is aiming at. A pick lasts for one turn of one adventurer. */
export class Aiming {
  #picked = $state<{ foe: string; turn: string }>();

  constructor(readonly asked: () => Question | undefined) {}

  get #turn() {
    const question = this.asked();
    return `${question?.kind}/${question?.role}/${question?.subject}`;
  }

  attacksOn(foe?: string): Offer[] {
    const question = this.asked();
    return question && ["plan", "aim"].includes(question.kind) ? offers([question], "attack", foe) : [];
  }

  get picked(): string | undefined {
    const foe = this.#picked?.turn === this.#turn ? this.#picked.foe : undefined;
    return foe && this.attacksOn(foe).length ? foe : undefined;
  }

  /** Until a foe is picked, this is the one that the table suggests. */
  get foe(): string | undefined {
    const all = this.attacksOn();
    return this.picked ?? (all.find(({ button }) => button.suggested) ?? all[0])?.button.subject;
  }

  /** These are the attacks on that foe. On one that was picked, the likeliest to hit for nothing is the likely step. */
  get attacks(): Offer[] {
    const all = this.foe ? this.attacksOn(this.foe) : [];
    if (!this.picked || all.some(({ button }) => button.suggested)) return all;
    const [best] = all
      .filter(({ button }) => !button.barred)
      .sort((a, b) => Number(!!a.button.cost) - Number(!!b.button.cost) || chance(b) - chance(a));
    return all.map((offer) => (offer === best ? { ...offer, button: { ...offer.button, suggested: true } } : offer));
  }

  pick(foe?: string) {
    this.#picked = foe ? { foe, turn: this.#turn } : undefined;
  }
}
