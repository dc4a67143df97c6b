import type { Action, ClientMessage, ServerMessage } from "../../protocol";
import { coreUrl } from "../../common/urls";
import { GameCore, type Handling, type HandlingRanges, type Report } from "./core";
import { handlingWithin } from "./handling";
import { HeldActions, type KeyChange } from "./held";

export type Readings = Pick<Report, "board" | "ping_ms" | "misses" | "stalled">;

export interface PilotListener {
  send(message: ClientMessage): void;
  changed(): void;
}

const noReadings: Readings = { board: null, ping_ms: null, misses: 0, stalled: false };

/** Runs the core: gives it keys, messages and time, and sends what it wants sent. Idle until a seat is taken. */
export class Pilot {
  readings = noReadings;
  /** Null until the core is loaded. */
  handlingRanges: HandlingRanges | null = null;

  #core: GameCore | undefined;
  #isStarted = false;
  /** The core counts from 0 on each connection. */
  #earlierMisses = 0;
  #handling: Partial<Handling> = {};
  #wakeTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #held = new HeldActions();

  constructor(private readonly listener: PilotListener) {}

  /** Must be done before asking for a seat. */
  async load(): Promise<void> {
    if (this.#core) return;
    const core = await GameCore.load(fetch(coreUrl));
    // Of two loads that overlap, the first may be in use by now.
    this.#core ??= core;
    this.handlingRanges = core.handlingRanges();
    this.setHandling(this.#handling);
  }

  setHandling(chosen: Partial<Handling>): void {
    this.#handling = chosen;
    if (this.handlingRanges) this.#core?.setHandling(handlingWithin(this.handlingRanges, chosen));
  }

  receive(message: ServerMessage, text: string): void {
    if (!this.#isStarted && message.type === "welcome" && message.seat !== null) {
      this.#core?.start();
      this.#isStarted = true;
    }
    this.#step((core, nowMs) => core.receive(text, nowMs));
  }

  /** The connection is gone. The next one starts afresh. */
  stop(): void {
    this.releaseAll();
    clearTimeout(this.#wakeTimer);
    this.#isStarted = false;
    this.#earlierMisses = this.readings.misses;
    this.readings = { ...noReadings, misses: this.#earlierMisses };
  }

  /** `source` names the key, button or finger. */
  press(source: string, action: Action): void {
    this.#changeKeys(this.#held.press(source, action));
  }

  release(source: string): void {
    this.#changeKeys(this.#held.release(source));
  }

  releaseAll(): void {
    this.#held.clear();
    this.#step((core, nowMs) => core.releaseAll(nowMs));
  }

  pause(): void {
    this.#step((core, nowMs) => core.setPaused(true, nowMs));
  }

  togglePause(): void {
    this.#step((core, nowMs) => core.togglePause(nowMs));
  }

  checkLine(): void {
    this.#step((core) => core.checkLine());
  }

  #changeKeys(changes: readonly KeyChange[]): void {
    for (const { action, down } of changes) {
      this.#step((core, nowMs) => (down ? core.press(action, nowMs) : core.release(action, nowMs)));
    }
  }

  // A timer wakes the core, and not the next frame, so that a hidden tab keeps its clock and its connection.
  #step(tell?: (core: GameCore, nowMs: number) => void): void {
    if (!this.#core || !this.#isStarted) return;
    const nowMs = performance.now();
    tell?.(this.#core, nowMs);
    const { send, wake_in_ms, ...readings } = this.#core.poll(nowMs);
    this.readings = { ...readings, misses: this.#earlierMisses + readings.misses };
    for (const message of send) this.listener.send(message);
    clearTimeout(this.#wakeTimer);
    if (wake_in_ms !== null) this.#wakeTimer = setTimeout(() => this.#step(), Math.ceil(wake_in_ms));
    this.listener.changed();
  }
}
