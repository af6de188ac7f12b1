import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import { createContext } from "svelte";
import { call, explain, Refused } from "../api";
import { forgetKey, hideSecret, invitation, keyFor } from "../keys";
import { warn } from "../notices.svelte";
import type { Button, Line, Patched, Question, Replay, Screen, Update, Wire } from "../wire";

type WithoutId<T> = T extends { command: string } ? Omit<T, "id"> : never;
type Numbered = Line & { n: number };
type Past = { view: Screen["view"]; lines: Numbered[] };
/** A listener hears lines as they happen. It is told `afresh` when the log has jumped, as after an undo. */
type Listener = (lines: Line[], afresh: boolean) => void;
const NOTHING_ASKED = { questions: [], awaited: [], mooted: [], sketches: [], pings: [], undo: null, may_hurry: false };
const LINES_KEPT = 400;
const RESENDS = 4;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A connection is a seat's line to its table. It reconnects by itself, and a command that it resends applies once. */
export class Connection {
  #live = $state.raw<Screen>();
  liveLines = $state.raw<Numbered[]>([]);
  /** This is being played on the stage, in place of the table as it is. */
  replay = $state.raw<Replay>();
  #past = $state.raw<Past>();
  readonly screen: Screen | undefined = $derived(
    this.#live && this.#past ? { ...this.#live, ...NOTHING_ASKED, view: this.#past.view } : this.#live,
  );
  readonly lines = $derived(this.#past?.lines ?? this.liveLines);
  /** Lines below this number are the past. Of a log sent afresh, as after an undo, only a changed end is news. */
  firstNew = $state(0);
  status = $state<"connecting" | "open" | "lost" | "unseated" | "refused">("connecting");
  reason = $state("");
  /** The answer to this prompt is on its way. */
  sending = $state("");
  /** This answer cannot be taken back, so its player is being asked whether they mean it. */
  confirming = $state.raw<Confirming>();
  #away = false;
  #count = 0;
  #arrived: (Update | Patched)[] = [];
  #socket?: WebSocket;
  #listeners: Listener[] = [];

  constructor(readonly id: string) {
    this.open();
  }

  hangUp() {
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** A page that is away is still sent its screen, but the table does not count its person as there. */
  setAway(away: boolean) {
    if (away === this.#away) return;
    this.#away = away;
    if (this.#socket && this.#socket.readyState <= WebSocket.OPEN) this.open();
  }

  open() {
    this.hangUp();
    const query = this.#away ? "patches&away" : "patches";
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.id}/socket?${query}`);
    this.#socket = socket;
    const key = keyFor(this.id);
    socket.onopen = () => socket.send(key);
    socket.onmessage = ({ data }) => {
      this.#arrived.push(JSON.parse(data));
      // Bots can move faster than a slow device draws, so what has piled up is drawn once. A hidden tab's timers lag.
      if (document.hidden) this.#takeIn();
      else if (this.#arrived.length === 1) setTimeout(() => this.#takeIn(), 20);
    };
    socket.onclose = ({ code, reason }) => {
      this.#takeIn();
      if (code === 4401 && forgetKey(this.id, key)) return this.open();
      this.reason = reason;
      this.status = code === 4401 ? "unseated" : code >= 4000 ? "refused" : "lost";
      if (this.status === "lost") setTimeout(() => this.open(), 700);
    };
  }

  #takeIn() {
    for (const update of this.#arrived.splice(0)) {
      const lines = update.lines.map((line) => ({ ...line, n: this.#count++ }));
      const latest = this.liveLines.at(-1)?.text;
      if (update.reset || lines.length)
        this.liveLines = [...(update.reset ? [] : this.liveLines), ...lines].slice(-LINES_KEPT);
      if (update.reset) this.firstNew = this.#count - Number(!!this.#live && latest !== lines.at(-1)?.text);
      const proposed = this.screen?.proposal;
      this.#live =
        "screen" in update ? update.screen : immutableJSONPatch(this.#live, update.patch as JSONPatchDocument);
      if (!this.#past && (update.reset || lines.length)) this.#tell(update.reset ? undefined : lines);
      // A question whose proposal has fallen is open again under the same id, so another answer to it is no slip.
      if (proposed?.mine && !this.screen?.proposal && this.#isOpen(this.sending)) this.sending = "";
      this.status = "open";
      if (invitation()) hideSecret();
    }
  }

  /** This returns what stops the listening. */
  listen(listener: Listener) {
    this.#listeners.push(listener);
    return () => void (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  #tell(lines?: Line[]) {
    for (const listener of this.#listeners) listener(lines ?? [], !lines);
  }

  /** This has the screen show a moment of a replay, to which the lines `told` have just led. */
  showPast(past: Past, told?: Line[]) {
    if (!this.replay) return;
    this.#past = past;
    this.#tell(told);
  }

  endReplay() {
    this.replay = this.#past = undefined;
    this.#tell();
  }

  #isOpen(prompt: string) {
    return !!this.screen?.questions.some(({ id }) => id === prompt);
  }

  fetch<T>(path: string, body?: object, method?: string) {
    return call<T>(`/tables/${this.id}${path}`, keyFor(this.id), body, method);
  }

  /** This resolves to why the command failed, or to nothing if it was taken. */
  async attempt(command: WithoutId<Wire>): Promise<string> {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    for (let tries = 0; ; tries++) {
      try {
        await this.fetch("/commands", { ...command, id });
        return "";
      } catch (error) {
        if (error instanceof Refused || tries === RESENDS) return explain(error);
        await pause(800);
      }
    }
  }

  async send(command: WithoutId<Wire>): Promise<boolean> {
    const failure = await this.attempt(command);
    if (failure) warn(failure);
    return !failure;
  }

  answer(question: Question, answer: Record<string, unknown>): Promise<boolean> {
    return this.#once(question.id!, { command: "answer", prompt: question.id!, answer });
  }

  pass(role: string): Promise<boolean> {
    return this.#once(role, { command: "pass", role });
  }

  async #once(prompt: string, command: WithoutId<Wire>): Promise<boolean> {
    if (this.sending === prompt) return false;
    this.sending = prompt;
    const taken = await this.send(command);
    // The new screen follows the reply closely. Until then, a second tap is a slip.
    setTimeout(() => this.sending === prompt && (this.sending = ""), taken ? 400 : 0);
    return taken;
  }

  async press({ question, button }: Offer, extra: object = {}): Promise<boolean> {
    if (button.barred) warn(button.barred);
    if (button.barred || (button.warning && !(await this.#confirm({ question, button })))) return false;
    return this.answer(question, { ...button.answer, ...extra });
  }

  #confirm(offer: Offer): Promise<boolean> {
    this.confirming?.settle(false);
    return new Promise((resolve) => {
      const settle = (yes: boolean) => {
        this.confirming = undefined;
        resolve(yes);
      };
      this.confirming = { offer, settle };
    });
  }

  questions(...kinds: string[]): Question[] {
    return this.screen?.questions.filter((question) => kinds.includes(question.kind)) ?? [];
  }
}

export type Offer = { question: Question; button: Button };
export type Confirming = { offer: Offer; settle: (yes: boolean) => void };

/** This returns the buttons of some questions that belong to one group and, if given, one subject. */
export function offers(questions: Question[], group: string, subject?: string): Offer[] {
  return questions.flatMap((question) =>
    question.buttons
      .filter((button) => button.group === group && (subject === undefined || button.subject === subject))
      .map((button) => ({ question, button })),
  );
}

export const [useTable, provideTable] = createContext<Connection>();
