// The C++ client core, as WebAssembly: prediction, key repeat and the clock. client/web/wasm has the other side.
import type { Action, BoardView, ClientMessage } from "../../protocol";
import { instantiate, read, write, type TextExports } from "../../common/wasm";

export interface Handling {
  /** How long a direction is held before it repeats. */
  readonly das_ms: number;
  /** The time between repeats; 0 goes to the wall. */
  readonly arr_ms: number;
  /** How many times faster than gravity a held Down is; 0 goes to the floor. */
  readonly soft_drop_factor: number;
}

export interface Report {
  /** To be sent to the server now, in order. */
  readonly send: readonly ClientMessage[];
  /** The player's own board, to draw in place of the server's; null when it is not predicted. */
  readonly board: BoardView | null;
  readonly ping_ms: number | null;
  readonly misses: number;
  /** The server has left us unanswered for over a second. */
  readonly stalled: boolean;
  /** When to poll again if nothing else happens; null if nothing is due. */
  readonly wake_in_ms: number | null;
}

/** The default, the least and the greatest value of each part of the handling. */
export type HandlingRanges = Record<"usual" | "min" | "max", Handling>;

interface Exports extends TextExports {
  start(): void;
  receive(nowMs: number): void;
  press(nowMs: number): void;
  release(nowMs: number): void;
  release_all(nowMs: number): void;
  set_paused(paused: boolean, nowMs: number): void;
  toggle_pause(nowMs: number): void;
  check_line(): void;
  set_handling(): number;
  handling_ranges(): number;
  poll(nowMs: number): number;
}

/** Every `nowMs` is on the clock of `performance.now()`. Poll after any other call. */
export class GameCore {
  private constructor(private readonly wasm: Exports) {}

  static async load(source: Response | Promise<Response>): Promise<GameCore> {
    return new GameCore((await instantiate(source)) as Exports);
  }

  /** Once for each connection, before the `welcome` that seats the player. The server tells it whether to predict. */
  start(): void {
    this.wasm.start();
  }

  /** Takes every message from the server from that `welcome` on, as it came. */
  receive(text: string, nowMs: number): void {
    write(this.wasm, text);
    this.wasm.receive(nowMs);
  }

  /** A key for this action went down. Repeats of a held key are ignored, as is an action that the rule set lacks. */
  press(action: Action, nowMs: number): void {
    write(this.wasm, action);
    this.wasm.press(nowMs);
  }

  release(action: Action, nowMs: number): void {
    write(this.wasm, action);
    this.wasm.release(nowMs);
  }

  releaseAll(nowMs: number): void {
    this.wasm.release_all(nowMs);
  }

  /** Stops the predicted board at once, and asks the server for the pause. */
  setPaused(paused: boolean, nowMs: number): void {
    this.wasm.set_paused(paused, nowMs);
  }

  /** Counts the requests that are still under way, which the room's `paused` does not. */
  togglePause(nowMs: number): void {
    this.wasm.toggle_pause(nowMs);
  }

  /** Has the next poll send a ping, which shows whether the line is still up. */
  checkLine(): void {
    this.wasm.check_line();
  }

  /** Gives false, and changes nothing, if a value is out of range. It outlasts `start`. */
  setHandling(handling: Handling): boolean {
    write(this.wasm, JSON.stringify(handling));
    return this.wasm.set_handling() !== 0;
  }

  handlingRanges(): HandlingRanges {
    return read(this.wasm, this.wasm.handling_ranges()) as HandlingRanges;
  }

  /** Lets time pass, and gives what came of it and of the calls since the last poll. */
  poll(nowMs: number): Report {
    return read(this.wasm, this.wasm.poll(nowMs)) as Report;
  }
}
