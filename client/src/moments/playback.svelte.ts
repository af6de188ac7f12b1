import type { Line, Replay } from "../wire";

/** A playback is a place in a replay, which a table's stage and the simulator both draw. */
export class Playback {
  at = $state(0);
  playing = $state(false);
  readonly last: number;
  readonly #lines: (Line & { n: number; moment: number })[];

  /** Lines are numbered from `firstNumber`. */
  constructor(
    readonly replay: Replay,
    firstNumber = 0,
  ) {
    this.last = replay.moments.length - 1;
    this.#lines = replay.moments
      .flatMap(({ lines }, moment) => lines.map((line) => ({ ...line, moment })))
      .map((line, index) => ({ ...line, n: firstNumber + index }));
  }

  viewAt(moment: number) {
    const { pieces, moments } = this.replay;
    return Object.fromEntries(
      Object.entries(moments[moment].view).map(([field, piece]) => [
        field,
        Array.isArray(piece) ? piece.map((index) => pieces[index]) : pieces[piece],
      ]),
    );
  }

  /** These are the lines so far. */
  get lines() {
    return this.#lines.filter(({ moment }) => moment <= this.at);
  }

  /** These lines led to the present moment. */
  get latest() {
    return this.#lines.filter(({ moment }) => moment === this.at);
  }

  go(to: number) {
    [this.at, this.playing] = [Math.max(0, Math.min(this.last, to)), false];
  }
}
