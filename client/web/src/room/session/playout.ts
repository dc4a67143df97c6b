import type { ServerMessage, State } from "../../protocol";
import { ticksPerSecond } from "./clock";
import { applyMessage, withPatches, type Model } from "./model";

const maxDelayMs = 100;
export const maxStates = 128;

const arrivalsKeptForMs = 2000;
// States that are sent one by one vary this much too: by where in its tick each was sent, and by a frame of ours.
const quietSpreadMs = 35;

interface Arrival {
  readonly atMs: number;
  /** When the round began, if this state took no time to come. */
  readonly tickZeroMs: number;
}

const msOf = ({ tick }: State) => Math.floor((tick * 1000) / ticksPerSecond);

function interruptsPlay(message: ServerMessage): boolean {
  if (message.type === "room") return "phase" in message || "paused" in message;
  return message.type === "welcome" || message.type === "result";
}

/**
 * A busy server sends several states in one write, so other players' boards are kept back, by as much as arrivals have
 * lately varied, and each change is shown at its tick. All else, our own board included, passes at once. The console
 * does the same in core/playout.hpp, which a spectator's page does not load.
 */
export class Playout {
  readonly #queue: State[] = [];
  #arrivals: Arrival[] = [];
  /** By the promptest of the arrivals. */
  #tickZeroMs = 0;
  #delayMs = 0;

  /** When `advance` next has something to show. */
  get wakeAtMs(): number | null {
    const [oldest] = this.#queue;
    return oldest ? this.#dueAtMs(oldest) : null;
  }

  receive(model: Model, message: ServerMessage, nowMs: number): Model {
    if (interruptsPlay(message)) return applyMessage(this.flush(model), message, nowMs);
    if (message.type !== "state" || model.clock.runningSinceMs === null) return applyMessage(model, message, nowMs);
    const caughtUp = this.advance(model, nowMs);
    const tickZeroMs = nowMs - msOf(message);
    this.#observe({ atMs: nowMs, tickZeroMs });

    const ours = message.boards.filter(({ seat }) => seat === model.welcome?.seat);
    const theirs = message.boards.filter((patch) => !ours.includes(patch));
    if (theirs.length > 0) this.#queue.push({ ...message, boards: theirs });
    const ageMs = Math.min(tickZeroMs - this.#tickZeroMs, this.#delayMs);
    return this.advance(applyMessage(caughtUp, { ...message, boards: ours }, nowMs - ageMs), nowMs);
  }

  advance(model: Model, nowMs: number): Model {
    // With no delay, rounding must not keep a state back.
    const isDue = (state: State) => this.#delayMs === 0 || this.#dueAtMs(state) <= nowMs;
    const firstKept = this.#queue.findIndex((state, index) => !isDue(state) && this.#queue.length - index < maxStates);
    return this.#queue.splice(0, firstKept < 0 ? Infinity : firstKept).reduce(withPatches, model);
  }

  /** Shows all that is queued, and forgets how states have been arriving. */
  flush(model: Model): Model {
    this.#arrivals = [];
    return this.advance(model, Infinity);
  }

  #dueAtMs(state: State): number {
    return this.#tickZeroMs + msOf(state) + this.#delayMs;
  }

  #observe(arrival: Arrival): void {
    const recent = this.#arrivals.filter(({ atMs }) => arrival.atMs - atMs <= arrivalsKeptForMs);
    this.#arrivals = [...recent, arrival].slice(-maxStates);
    const tickZeros = this.#arrivals.map(({ tickZeroMs }) => tickZeroMs);
    this.#tickZeroMs = Math.min(...tickZeros);
    const spreadMs = Math.max(...tickZeros) - this.#tickZeroMs;
    this.#delayMs = spreadMs > quietSpreadMs ? Math.min(spreadMs, maxDelayMs) : 0;
  }
}
